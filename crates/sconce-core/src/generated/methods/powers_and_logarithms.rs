// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Powers and logarithms
///
/// Roots, exponentials and their inverses.
///
/// [`exp`](#method.exp)
/// [`exp2`](#method.exp2)
/// [`expm1`](#method.expm1)
/// [`scalar_float_power`](#method.scalar_float_power)
/// [`float_power_scalar`](#method.float_power_scalar)
/// [`float_power`](#method.float_power)
/// [`frexp`](#method.frexp)
/// [`hypot`](#method.hypot)
/// [`ldexp`](#method.ldexp)
/// [`log`](#method.log)
/// [`log10`](#method.log10)
/// [`log1p`](#method.log1p)
/// [`log2`](#method.log2)
/// [`logaddexp`](#method.logaddexp)
/// [`logaddexp2`](#method.logaddexp2)
/// [`logit`](#method.logit)
/// [`scalar_pow`](#method.scalar_pow)
/// [`pow_scalar`](#method.pow_scalar)
/// [`pow`](#method.pow)
/// [`rsqrt`](#method.rsqrt)
/// [`sqrt`](#method.sqrt)
/// [`square`](#method.square)
/// [`xlogy_scalar`](#method.xlogy_scalar)
/// [`scalar_xlogy`](#method.scalar_xlogy)
/// [`xlogy`](#method.xlogy)
impl Tensor {
    /// Raises e to the power of each element.
    ///
    /// `exp(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([0f32, 1.])?;
    /// let y = x.exp()?;
    /// let expected = Tensor::new([1f32, 2.7183])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_exp"))]
    #[inline]
    pub fn exp(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::exp, (self.raw(),)) }
    }

    /// Raises e to the power of each element. In place.
    ///
    /// `exp_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_exp_"))]
    #[inline]
    pub fn exp_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::exp_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Raises e to the power of each element. Writes to `out`.
    ///
    /// `exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("exp", "exp.out", "must_exp_out"))]
    #[inline]
    pub fn exp_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::exp_out, (self.raw(), out.raw_mut())) }
    }

    /// Raises 2 to the power of each element.
    ///
    /// `exp2(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_exp2"))]
    #[inline]
    pub fn exp2(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::exp2, (self.raw(),)) }
    }

    /// Raises 2 to the power of each element. In place.
    ///
    /// `exp2_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_exp2_"))]
    #[inline]
    pub fn exp2_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::exp2_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Raises 2 to the power of each element. Writes to `out`.
    ///
    /// `exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("exp2", "exp2.out", "must_exp2_out"))]
    #[inline]
    pub fn exp2_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::exp2_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `exp(x) - 1` of each element, staying accurate near zero.
    ///
    /// `expm1(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_expm1"))]
    #[inline]
    pub fn expm1(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::expm1, (self.raw(),)) }
    }

    /// Takes `exp(x) - 1` of each element, staying accurate near zero. In place.
    ///
    /// `expm1_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_expm1_"))]
    #[inline]
    pub fn expm1_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::expm1_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `exp(x) - 1` of each element, staying accurate near zero. Writes to `out`.
    ///
    /// `expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("expm1", "expm1.out", "must_expm1_out"))]
    #[inline]
    pub fn expm1_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::expm1_out, (self.raw(), out.raw_mut())) }
    }

    /// Raises a number to the power of each element of `exponent` in double precision, giving float64 or complex128.
    ///
    /// `float_power.Scalar(Scalar self, Tensor exponent) -> Tensor`, in every release.
    ///
    /// Other overloads: [`float_power_scalar`](Self::float_power_scalar), [`float_power`](Self::float_power).
    #[doc(alias("float_power", "float_power.Scalar", "must_scalar_float_power"))]
    #[inline]
    pub fn scalar_float_power( // other overloads: float_power_scalar, float_power
        input: impl Into<Scalar>,
        exponent: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::float_power_Scalar, (input.into().raw(), exponent.raw())) }
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128.
    ///
    /// `float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_float_power`](Self::scalar_float_power), [`float_power`](Self::float_power).
    #[doc(alias("float_power", "float_power.Tensor_Scalar", "must_float_power_scalar"))]
    #[inline]
    pub fn float_power_scalar(&self, exponent: impl Into<Scalar>) -> Result<Tensor> { // other overloads: scalar_float_power, float_power
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::float_power_Tensor_Scalar, (self.raw(), exponent.into().raw()))
        }
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128.
    ///
    /// `float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_float_power`](Self::scalar_float_power), [`float_power_scalar`](Self::float_power_scalar).
    #[doc(alias("float_power.Tensor_Tensor", "must_float_power"))]
    #[inline]
    pub fn float_power(&self, exponent: &Tensor) -> Result<Tensor> { // other overloads: scalar_float_power, float_power_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::float_power_Tensor_Tensor, (self.raw(), exponent.raw())) }
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128. In place.
    ///
    /// `float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`float_power_`](Self::float_power_).
    #[doc(alias("float_power_", "float_power_.Scalar", "must_float_power_scalar_"))]
    #[inline]
    pub fn float_power_scalar_( // other overloads: float_power_
        &mut self,
        exponent: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::float_power__Scalar, (self.raw_mut(), exponent.into().raw()))
        }?;
        Ok(self)
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128. In place.
    ///
    /// `float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`float_power_scalar_`](Self::float_power_scalar_).
    #[doc(alias("float_power_.Tensor", "must_float_power_"))]
    #[inline]
    pub fn float_power_(&mut self, exponent: &Tensor) -> Result<&mut Self> { // other overloads: float_power_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::float_power__Tensor, (self.raw_mut(), exponent.raw()))
        }?;
        Ok(self)
    }

    /// Raises a number to the power of each element of `exponent` in double precision, giving float64 or complex128. Writes to `out`.
    ///
    /// `float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("float_power", "float_power.Scalar_out", "must_scalar_float_power_out"))]
    #[inline]
    pub fn scalar_float_power_out( // other overloads: float_power_scalar_out, float_power_out
        input: impl Into<Scalar>,
        exponent: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::float_power_Scalar_out,
                (input.into().raw(), exponent.raw(), out.raw_mut()),
            )
        }
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128. Writes to `out`.
    ///
    /// `float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "float_power",
            "float_power.Tensor_Scalar_out",
            "must_float_power_scalar_out"
        )
    )]
    #[inline]
    pub fn float_power_scalar_out( // other overloads: scalar_float_power_out, float_power_out
        &self,
        exponent: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::float_power_Tensor_Scalar_out,
                (self.raw(), exponent.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128. Writes to `out`.
    ///
    /// `float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("float_power", "float_power.Tensor_Tensor_out", "must_float_power_out"))]
    #[inline]
    pub fn float_power_out(&self, exponent: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: scalar_float_power_out, float_power_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::float_power_Tensor_Tensor_out,
                (self.raw(), exponent.raw(), out.raw_mut()),
            )
        }
    }

    /// Splits each float into `(mantissa, exponent)` with `x = mantissa * 2^exponent`. Exponents are int32, and nonzero finite mantissas have a magnitude in `[0.5, 1)`.
    ///
    /// `frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)`, in every release.
    #[doc(alias("frexp.Tensor", "must_frexp"))]
    #[inline]
    pub fn frexp(&self) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::frexp_Tensor, (self.raw(),)) }
    }

    /// Splits each float into `(mantissa, exponent)` with `x = mantissa * 2^exponent`. Exponents are int32, and nonzero finite mantissas have a magnitude in `[0.5, 1)`. Writes to `mantissa`, `exponent`.
    ///
    /// `frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!) mantissa, Tensor(b!) exponent)`, in every release.
    #[doc(alias("frexp", "frexp.Tensor_out", "must_frexp_out"))]
    #[inline]
    pub fn frexp_out(&self, mantissa: &mut Tensor, exponent: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::frexp_Tensor_out,
                (self.raw(), mantissa.raw_mut(), exponent.raw_mut()),
            )
        }
    }

    /// Computes `sqrt(self^2 + other^2)` element by element.
    ///
    /// `hypot(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_hypot"))]
    #[inline]
    pub fn hypot(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hypot, (self.raw(), other.raw())) }
    }

    /// Computes `sqrt(self^2 + other^2)` element by element. In place.
    ///
    /// `hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_hypot_"))]
    #[inline]
    pub fn hypot_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::hypot_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Computes `sqrt(self^2 + other^2)` element by element. Writes to `out`.
    ///
    /// `hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("hypot", "hypot.out", "must_hypot_out"))]
    #[inline]
    pub fn hypot_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hypot_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Multiplies each element by 2 to the power `other`.
    ///
    /// `ldexp.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("ldexp.Tensor", "must_ldexp"))]
    #[inline]
    pub fn ldexp(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ldexp_Tensor, (self.raw(), other.raw())) }
    }

    /// Multiplies each element by 2 to the power `other`. In place.
    ///
    /// `ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_ldexp_"))]
    #[inline]
    pub fn ldexp_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ldexp_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Multiplies each element by 2 to the power `other`. Writes to `out`.
    ///
    /// `ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("ldexp", "ldexp.out", "must_ldexp_out"))]
    #[inline]
    pub fn ldexp_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ldexp_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes the natural logarithm of each element.
    ///
    /// `log(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 10.])?;
    /// let y = x.log()?;
    /// let expected = Tensor::new([0f32, 2.3026])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_log"))]
    #[inline]
    pub fn log(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log, (self.raw(),)) }
    }

    /// Takes the natural logarithm of each element. In place.
    ///
    /// `log_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_log_"))]
    #[inline]
    pub fn log_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::log_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the natural logarithm of each element. Writes to `out`.
    ///
    /// `log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("log", "log.out", "must_log_out"))]
    #[inline]
    pub fn log_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the base-10 logarithm of each element.
    ///
    /// `log10(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_log10"))]
    #[inline]
    pub fn log10(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log10, (self.raw(),)) }
    }

    /// Takes the base-10 logarithm of each element. In place.
    ///
    /// `log10_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_log10_"))]
    #[inline]
    pub fn log10_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::log10_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the base-10 logarithm of each element. Writes to `out`.
    ///
    /// `log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("log10", "log10.out", "must_log10_out"))]
    #[inline]
    pub fn log10_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log10_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `log(1 + x)` of each element, staying accurate near zero.
    ///
    /// `log1p(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([0f32, 1.])?;
    /// let y = x.log1p()?;
    /// let expected = Tensor::new([0f32, 0.6931])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_log1p"))]
    #[inline]
    pub fn log1p(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log1p, (self.raw(),)) }
    }

    /// Takes `log(1 + x)` of each element, staying accurate near zero. In place.
    ///
    /// `log1p_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_log1p_"))]
    #[inline]
    pub fn log1p_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::log1p_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `log(1 + x)` of each element, staying accurate near zero. Writes to `out`.
    ///
    /// `log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("log1p", "log1p.out", "must_log1p_out"))]
    #[inline]
    pub fn log1p_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log1p_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the base-2 logarithm of each element.
    ///
    /// `log2(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_log2"))]
    #[inline]
    pub fn log2(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log2, (self.raw(),)) }
    }

    /// Takes the base-2 logarithm of each element. In place.
    ///
    /// `log2_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_log2_"))]
    #[inline]
    pub fn log2_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::log2_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the base-2 logarithm of each element. Writes to `out`.
    ///
    /// `log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("log2", "log2.out", "must_log2_out"))]
    #[inline]
    pub fn log2_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::log2_out, (self.raw(), out.raw_mut())) }
    }

    /// Computes `log(exp(self) + exp(other))` element by element, without overflow.
    ///
    /// `logaddexp(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_logaddexp"))]
    #[inline]
    pub fn logaddexp(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logaddexp, (self.raw(), other.raw())) }
    }

    /// Computes `log(exp(self) + exp(other))` element by element, without overflow. Writes to `out`.
    ///
    /// `logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("logaddexp", "logaddexp.out", "must_logaddexp_out"))]
    #[inline]
    pub fn logaddexp_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logaddexp_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Computes `log2(2^self + 2^other)` element by element, without overflow.
    ///
    /// `logaddexp2(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_logaddexp2"))]
    #[inline]
    pub fn logaddexp2(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logaddexp2, (self.raw(), other.raw())) }
    }

    /// Computes `log2(2^self + 2^other)` element by element, without overflow. Writes to `out`.
    ///
    /// `logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("logaddexp2", "logaddexp2.out", "must_logaddexp2_out"))]
    #[inline]
    pub fn logaddexp2_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logaddexp2_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes `log(x / (1 - x))` of each element, the inverse of `sigmoid`. With `eps`, elements are first clamped to `[eps, 1 - eps]`.
    ///
    /// `logit(Tensor self, float? eps=None) -> Tensor`, in every release.
    /// [`logit_with`](Self::logit_with) overrides `eps=None`.
    #[doc(alias("must_logit"))]
    #[inline]
    pub fn logit(&self) -> Result<Tensor> {
        self.logit_with(identity)
    }

    /// Like [`logit`](Self::logit), but takes a closure that sets its options.
    #[doc(alias("must_logit_with"))]
    #[inline]
    pub fn logit_with(
        &self,
        options: impl FnOnce(LogitOptions) -> LogitOptions,
    ) -> Result<Tensor> {
        let options = options(LogitOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logit, (self.raw(), options.eps.raw())) }
    }

    /// Takes `log(x / (1 - x))` of each element, the inverse of `sigmoid`. With `eps`, elements are first clamped to `[eps, 1 - eps]`. In place.
    ///
    /// `logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)`, in every release.
    /// [`logit_with_`](Self::logit_with_) overrides `eps=None`.
    #[doc(alias("must_logit_"))]
    #[inline]
    pub fn logit_(&mut self) -> Result<&mut Self> {
        self.logit_with_(identity)
    }

    /// Like [`logit_`](Self::logit_), but takes a closure that sets its options.
    #[doc(alias("must_logit_with_"))]
    #[inline]
    pub fn logit_with_(
        &mut self,
        options: impl FnOnce(LogitInPlaceOptions) -> LogitInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(LogitInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::logit_, (self.raw_mut(), options.eps.raw())) }?;
        Ok(self)
    }

    /// Takes `log(x / (1 - x))` of each element, the inverse of `sigmoid`. With `eps`, elements are first clamped to `[eps, 1 - eps]`. Writes to `out`.
    ///
    /// `logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`logit_out_with`](Self::logit_out_with) overrides `eps=None`.
    #[doc(alias("logit", "logit.out", "must_logit_out"))]
    #[inline]
    pub fn logit_out(&self, out: &mut Tensor) -> Result<()> {
        self.logit_out_with(out, identity)
    }

    /// Like [`logit_out`](Self::logit_out), but takes a closure that sets its options.
    #[doc(alias("must_logit_out_with"))]
    #[inline]
    pub fn logit_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LogitOutOptions) -> LogitOutOptions,
    ) -> Result<()> {
        let options = options(LogitOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::logit_out, (self.raw(), options.eps.raw(), out.raw_mut())) }
    }

    /// Raises a number to the power of each element of `exponent`.
    ///
    /// `pow.Scalar(Scalar self, Tensor exponent) -> Tensor`, in every release.
    ///
    /// Other overloads: [`pow_scalar`](Self::pow_scalar), [`pow`](Self::pow).
    #[doc(alias("pow", "pow.Scalar", "must_scalar_pow"))]
    #[inline]
    pub fn scalar_pow(input: impl Into<Scalar>, exponent: &Tensor) -> Result<Tensor> { // other overloads: pow_scalar, pow
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pow_Scalar, (input.into().raw(), exponent.raw())) }
    }

    /// Raises each element to the power `exponent`. An integer tensor refuses a negative integer exponent.
    ///
    /// `pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_pow`](Self::scalar_pow), [`pow`](Self::pow).
    ///
    /// ```
    /// let x = Tensor::new([2f32, 3.])?;
    /// let y = x.pow_scalar(2)?;
    /// assert_eq!(y.to_vec::<f32>()?, [4., 9.]);
    /// ```
    #[doc(alias("pow", "pow.Tensor_Scalar", "must_pow_scalar"))]
    #[inline]
    pub fn pow_scalar(&self, exponent: impl Into<Scalar>) -> Result<Tensor> { // other overloads: scalar_pow, pow
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pow_Tensor_Scalar, (self.raw(), exponent.into().raw())) }
    }

    /// Raises each element to the power of the matching element of `exponent`.
    ///
    /// `pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_pow`](Self::scalar_pow), [`pow_scalar`](Self::pow_scalar).
    ///
    /// ```
    /// let x = Tensor::new([2f32, 3.])?;
    /// let exponent = Tensor::new([3f32, 2.])?;
    /// let y = x.pow(&exponent)?;
    /// assert_eq!(y.to_vec::<f32>()?, [8., 9.]);
    /// ```
    #[doc(alias("pow.Tensor_Tensor", "must_pow"))]
    #[inline]
    pub fn pow(&self, exponent: &Tensor) -> Result<Tensor> { // other overloads: scalar_pow, pow_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::pow_Tensor_Tensor, (self.raw(), exponent.raw())) }
    }

    /// Raises each element to the power `exponent`. An integer tensor refuses a negative integer exponent. In place.
    ///
    /// `pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`pow_`](Self::pow_).
    #[doc(alias("pow_", "pow_.Scalar", "must_pow_scalar_"))]
    #[inline]
    pub fn pow_scalar_(&mut self, exponent: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: pow_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::pow__Scalar, (self.raw_mut(), exponent.into().raw()))
        }?;
        Ok(self)
    }

    /// Raises each element to the power of the matching element of `exponent`. In place.
    ///
    /// `pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`pow_scalar_`](Self::pow_scalar_).
    #[doc(alias("pow_.Tensor", "must_pow_"))]
    #[inline]
    pub fn pow_(&mut self, exponent: &Tensor) -> Result<&mut Self> { // other overloads: pow_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::pow__Tensor, (self.raw_mut(), exponent.raw())) }?;
        Ok(self)
    }

    /// Raises a number to the power of each element of `exponent`. Writes to `out`.
    ///
    /// `pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("pow", "pow.Scalar_out", "must_scalar_pow_out"))]
    #[inline]
    pub fn scalar_pow_out( // other overloads: pow_scalar_out, pow_out
        input: impl Into<Scalar>,
        exponent: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pow_Scalar_out,
                (input.into().raw(), exponent.raw(), out.raw_mut()),
            )
        }
    }

    /// Raises each element to the power `exponent`. An integer tensor refuses a negative integer exponent. Writes to `out`.
    ///
    /// `pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("pow", "pow.Tensor_Scalar_out", "must_pow_scalar_out"))]
    #[inline]
    pub fn pow_scalar_out( // other overloads: scalar_pow_out, pow_out
        &self,
        exponent: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pow_Tensor_Scalar_out,
                (self.raw(), exponent.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Raises each element to the power of the matching element of `exponent`. Writes to `out`.
    ///
    /// `pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("pow", "pow.Tensor_Tensor_out", "must_pow_out"))]
    #[inline]
    pub fn pow_out(&self, exponent: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: scalar_pow_out, pow_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::pow_Tensor_Tensor_out,
                (self.raw(), exponent.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes `1 / sqrt(x)` of each element.
    ///
    /// `rsqrt(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([4f32, 16.])?;
    /// let y = x.rsqrt()?;
    /// assert_eq!(y.to_vec::<f32>()?, [0.5, 0.25]);
    /// ```
    #[doc(alias("must_rsqrt"))]
    #[inline]
    pub fn rsqrt(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::rsqrt, (self.raw(),)) }
    }

    /// Takes `1 / sqrt(x)` of each element. In place.
    ///
    /// `rsqrt_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_rsqrt_"))]
    #[inline]
    pub fn rsqrt_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::rsqrt_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `1 / sqrt(x)` of each element. Writes to `out`.
    ///
    /// `rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("rsqrt", "rsqrt.out", "must_rsqrt_out"))]
    #[inline]
    pub fn rsqrt_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::rsqrt_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the square root of each element. Negative reals give NaN.
    ///
    /// `sqrt(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([4f32, 9.])?;
    /// let y = x.sqrt()?;
    /// assert_eq!(y.to_vec::<f32>()?, [2., 3.]);
    /// ```
    #[doc(alias("must_sqrt"))]
    #[inline]
    pub fn sqrt(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sqrt, (self.raw(),)) }
    }

    /// Takes the square root of each element. Negative reals give NaN. In place.
    ///
    /// `sqrt_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sqrt_"))]
    #[inline]
    pub fn sqrt_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sqrt_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the square root of each element. Negative reals give NaN. Writes to `out`.
    ///
    /// `sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("sqrt", "sqrt.out", "must_sqrt_out"))]
    #[inline]
    pub fn sqrt_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sqrt_out, (self.raw(), out.raw_mut())) }
    }

    /// Multiplies each element by itself.
    ///
    /// `square(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([-2i64, 3])?;
    /// let y = x.square()?;
    /// assert_eq!(y.to_vec::<i64>()?, [4, 9]);
    /// ```
    #[doc(alias("must_square"))]
    #[inline]
    pub fn square(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::square, (self.raw(),)) }
    }

    /// Multiplies each element by itself. In place.
    ///
    /// `square_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_square_"))]
    #[inline]
    pub fn square_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::square_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Multiplies each element by itself. Writes to `out`.
    ///
    /// `square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("square", "square.out", "must_square_out"))]
    #[inline]
    pub fn square_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::square_out, (self.raw(), out.raw_mut())) }
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    ///
    /// `xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`scalar_xlogy`](Self::scalar_xlogy), [`xlogy`](Self::xlogy).
    #[doc(alias("xlogy", "xlogy.Scalar_Other", "must_xlogy_scalar"))]
    #[inline]
    pub fn xlogy_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: scalar_xlogy, xlogy
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::xlogy_Scalar_Other, (self.raw(), other.into().raw())) }
    }

    /// Multiplies a number by the logarithm of each element of `other`. A factor of 0 gives 0, except where `other` is NaN.
    ///
    /// `xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`xlogy_scalar`](Self::xlogy_scalar), [`xlogy`](Self::xlogy).
    #[doc(alias("xlogy", "xlogy.Scalar_Self", "must_scalar_xlogy"))]
    #[inline]
    pub fn scalar_xlogy(input: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> { // other overloads: xlogy_scalar, xlogy
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::xlogy_Scalar_Self, (input.into().raw(), other.raw())) }
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    ///
    /// `xlogy.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`xlogy_scalar`](Self::xlogy_scalar), [`scalar_xlogy`](Self::scalar_xlogy).
    #[doc(alias("xlogy.Tensor", "must_xlogy"))]
    #[inline]
    pub fn xlogy(&self, other: &Tensor) -> Result<Tensor> { // other overloads: xlogy_scalar, scalar_xlogy
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::xlogy_Tensor, (self.raw(), other.raw())) }
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. In place.
    ///
    /// `xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`xlogy_`](Self::xlogy_).
    #[doc(alias("xlogy_", "xlogy_.Scalar_Other", "must_xlogy_scalar_"))]
    #[inline]
    pub fn xlogy_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: xlogy_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::xlogy__Scalar_Other, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. In place.
    ///
    /// `xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`xlogy_scalar_`](Self::xlogy_scalar_).
    #[doc(alias("xlogy_.Tensor", "must_xlogy_"))]
    #[inline]
    pub fn xlogy_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: xlogy_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::xlogy__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. Writes to `out`.
    ///
    /// `xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("xlogy", "xlogy.OutScalar_Other", "must_xlogy_scalar_out"))]
    #[inline]
    pub fn xlogy_scalar_out( // other overloads: scalar_xlogy_out, xlogy_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::xlogy_OutScalar_Other,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Multiplies a number by the logarithm of each element of `other`. A factor of 0 gives 0, except where `other` is NaN. Writes to `out`.
    ///
    /// `xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("xlogy", "xlogy.OutScalar_Self", "must_scalar_xlogy_out"))]
    #[inline]
    pub fn scalar_xlogy_out( // other overloads: xlogy_scalar_out, xlogy_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::xlogy_OutScalar_Self,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. Writes to `out`.
    ///
    /// `xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("xlogy", "xlogy.OutTensor", "must_xlogy_out"))]
    #[inline]
    pub fn xlogy_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: xlogy_scalar_out, scalar_xlogy_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::xlogy_OutTensor, (self.raw(), other.raw(), out.raw_mut())) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `exp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp(&self) -> Tensor {
        must(self.exp())
    }

    /// Like `exp_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp_(&mut self) -> &mut Self {
        must(self.exp_())
    }

    /// Like `exp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp_out(&self, out: &mut Tensor) {
        must(self.exp_out(out))
    }

    /// Like `exp2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp2(&self) -> Tensor {
        must(self.exp2())
    }

    /// Like `exp2_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp2_(&mut self) -> &mut Self {
        must(self.exp2_())
    }

    /// Like `exp2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_exp2_out(&self, out: &mut Tensor) {
        must(self.exp2_out(out))
    }

    /// Like `expm1`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expm1(&self) -> Tensor {
        must(self.expm1())
    }

    /// Like `expm1_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expm1_(&mut self) -> &mut Self {
        must(self.expm1_())
    }

    /// Like `expm1_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_expm1_out(&self, out: &mut Tensor) {
        must(self.expm1_out(out))
    }

    /// Like `scalar_float_power`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_float_power( // other overloads: float_power_scalar, float_power
        input: impl Into<Scalar>,
        exponent: &Tensor,
    ) -> Tensor {
        must(Self::scalar_float_power(input, exponent))
    }

    /// Like `float_power_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_scalar(&self, exponent: impl Into<Scalar>) -> Tensor { // other overloads: scalar_float_power, float_power
        must(self.float_power_scalar(exponent))
    }

    /// Like `float_power`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power(&self, exponent: &Tensor) -> Tensor { // other overloads: scalar_float_power, float_power_scalar
        must(self.float_power(exponent))
    }

    /// Like `float_power_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_scalar_( // other overloads: float_power_
        &mut self,
        exponent: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.float_power_scalar_(exponent))
    }

    /// Like `float_power_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_(&mut self, exponent: &Tensor) -> &mut Self { // other overloads: float_power_scalar_
        must(self.float_power_(exponent))
    }

    /// Like `scalar_float_power_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_float_power_out( // other overloads: float_power_scalar_out, float_power_out
        input: impl Into<Scalar>,
        exponent: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_float_power_out(input, exponent, out))
    }

    /// Like `float_power_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_scalar_out( // other overloads: scalar_float_power_out, float_power_out
        &self,
        exponent: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.float_power_scalar_out(exponent, out))
    }

    /// Like `float_power_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_out(&self, exponent: &Tensor, out: &mut Tensor) { // other overloads: scalar_float_power_out, float_power_scalar_out
        must(self.float_power_out(exponent, out))
    }

    /// Like `frexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frexp(&self) -> (Tensor, Tensor) {
        must(self.frexp())
    }

    /// Like `frexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_frexp_out(&self, mantissa: &mut Tensor, exponent: &mut Tensor) {
        must(self.frexp_out(mantissa, exponent))
    }

    /// Like `hypot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hypot(&self, other: &Tensor) -> Tensor {
        must(self.hypot(other))
    }

    /// Like `hypot_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hypot_(&mut self, other: &Tensor) -> &mut Self {
        must(self.hypot_(other))
    }

    /// Like `hypot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_hypot_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.hypot_out(other, out))
    }

    /// Like `ldexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ldexp(&self, other: &Tensor) -> Tensor {
        must(self.ldexp(other))
    }

    /// Like `ldexp_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ldexp_(&mut self, other: &Tensor) -> &mut Self {
        must(self.ldexp_(other))
    }

    /// Like `ldexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ldexp_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.ldexp_out(other, out))
    }

    /// Like `log`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log(&self) -> Tensor {
        must(self.log())
    }

    /// Like `log_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_(&mut self) -> &mut Self {
        must(self.log_())
    }

    /// Like `log_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log_out(&self, out: &mut Tensor) {
        must(self.log_out(out))
    }

    /// Like `log10`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log10(&self) -> Tensor {
        must(self.log10())
    }

    /// Like `log10_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log10_(&mut self) -> &mut Self {
        must(self.log10_())
    }

    /// Like `log10_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log10_out(&self, out: &mut Tensor) {
        must(self.log10_out(out))
    }

    /// Like `log1p`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log1p(&self) -> Tensor {
        must(self.log1p())
    }

    /// Like `log1p_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log1p_(&mut self) -> &mut Self {
        must(self.log1p_())
    }

    /// Like `log1p_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log1p_out(&self, out: &mut Tensor) {
        must(self.log1p_out(out))
    }

    /// Like `log2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log2(&self) -> Tensor {
        must(self.log2())
    }

    /// Like `log2_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log2_(&mut self) -> &mut Self {
        must(self.log2_())
    }

    /// Like `log2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_log2_out(&self, out: &mut Tensor) {
        must(self.log2_out(out))
    }

    /// Like `logaddexp`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp(&self, other: &Tensor) -> Tensor {
        must(self.logaddexp(other))
    }

    /// Like `logaddexp_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logaddexp_out(other, out))
    }

    /// Like `logaddexp2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp2(&self, other: &Tensor) -> Tensor {
        must(self.logaddexp2(other))
    }

    /// Like `logaddexp2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logaddexp2_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.logaddexp2_out(other, out))
    }

    /// Like `logit`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit(&self) -> Tensor {
        must(self.logit())
    }

    /// Like `logit_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_with(
        &self,
        options: impl FnOnce(LogitOptions) -> LogitOptions,
    ) -> Tensor {
        must(self.logit_with(options))
    }

    /// Like `logit_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_(&mut self) -> &mut Self {
        must(self.logit_())
    }

    /// Like `logit_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_with_(
        &mut self,
        options: impl FnOnce(LogitInPlaceOptions) -> LogitInPlaceOptions,
    ) -> &mut Self {
        must(self.logit_with_(options))
    }

    /// Like `logit_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_out(&self, out: &mut Tensor) {
        must(self.logit_out(out))
    }

    /// Like `logit_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_logit_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(LogitOutOptions) -> LogitOutOptions,
    ) {
        must(self.logit_out_with(out, options))
    }

    /// Like `scalar_pow`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_pow(input: impl Into<Scalar>, exponent: &Tensor) -> Tensor { // other overloads: pow_scalar, pow
        must(Self::scalar_pow(input, exponent))
    }

    /// Like `pow_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_scalar(&self, exponent: impl Into<Scalar>) -> Tensor { // other overloads: scalar_pow, pow
        must(self.pow_scalar(exponent))
    }

    /// Like `pow`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow(&self, exponent: &Tensor) -> Tensor { // other overloads: scalar_pow, pow_scalar
        must(self.pow(exponent))
    }

    /// Like `pow_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_scalar_(&mut self, exponent: impl Into<Scalar>) -> &mut Self { // other overloads: pow_
        must(self.pow_scalar_(exponent))
    }

    /// Like `pow_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_(&mut self, exponent: &Tensor) -> &mut Self { // other overloads: pow_scalar_
        must(self.pow_(exponent))
    }

    /// Like `scalar_pow_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_pow_out( // other overloads: pow_scalar_out, pow_out
        input: impl Into<Scalar>,
        exponent: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_pow_out(input, exponent, out))
    }

    /// Like `pow_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_scalar_out(&self, exponent: impl Into<Scalar>, out: &mut Tensor) { // other overloads: scalar_pow_out, pow_out
        must(self.pow_scalar_out(exponent, out))
    }

    /// Like `pow_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_pow_out(&self, exponent: &Tensor, out: &mut Tensor) { // other overloads: scalar_pow_out, pow_scalar_out
        must(self.pow_out(exponent, out))
    }

    /// Like `rsqrt`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsqrt(&self) -> Tensor {
        must(self.rsqrt())
    }

    /// Like `rsqrt_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsqrt_(&mut self) -> &mut Self {
        must(self.rsqrt_())
    }

    /// Like `rsqrt_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rsqrt_out(&self, out: &mut Tensor) {
        must(self.rsqrt_out(out))
    }

    /// Like `sqrt`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sqrt(&self) -> Tensor {
        must(self.sqrt())
    }

    /// Like `sqrt_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sqrt_(&mut self) -> &mut Self {
        must(self.sqrt_())
    }

    /// Like `sqrt_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sqrt_out(&self, out: &mut Tensor) {
        must(self.sqrt_out(out))
    }

    /// Like `square`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_square(&self) -> Tensor {
        must(self.square())
    }

    /// Like `square_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_square_(&mut self) -> &mut Self {
        must(self.square_())
    }

    /// Like `square_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_square_out(&self, out: &mut Tensor) {
        must(self.square_out(out))
    }

    /// Like `xlogy_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: scalar_xlogy, xlogy
        must(self.xlogy_scalar(other))
    }

    /// Like `scalar_xlogy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_xlogy(input: impl Into<Scalar>, other: &Tensor) -> Tensor { // other overloads: xlogy_scalar, xlogy
        must(Self::scalar_xlogy(input, other))
    }

    /// Like `xlogy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy(&self, other: &Tensor) -> Tensor { // other overloads: xlogy_scalar, scalar_xlogy
        must(self.xlogy(other))
    }

    /// Like `xlogy_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: xlogy_
        must(self.xlogy_scalar_(other))
    }

    /// Like `xlogy_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_(&mut self, other: &Tensor) -> &mut Self { // other overloads: xlogy_scalar_
        must(self.xlogy_(other))
    }

    /// Like `xlogy_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: scalar_xlogy_out, xlogy_out
        must(self.xlogy_scalar_out(other, out))
    }

    /// Like `scalar_xlogy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_xlogy_out( // other overloads: xlogy_scalar_out, xlogy_out
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_xlogy_out(input, other, out))
    }

    /// Like `xlogy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: xlogy_scalar_out, scalar_xlogy_out
        must(self.xlogy_out(other, out))
    }
}

/// The options of [`Tensor::logit_with`].
#[must_use]
#[non_exhaustive]
pub struct LogitOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for LogitOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl LogitOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::logit_with_`].
#[must_use]
#[non_exhaustive]
pub struct LogitInPlaceOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for LogitInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl LogitInPlaceOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::logit_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogitOutOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for LogitOutOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl LogitOutOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}
