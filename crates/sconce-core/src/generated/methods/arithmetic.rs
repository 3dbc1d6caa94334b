// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Arithmetic
///
/// Sums, products, quotients and signs of elements.
///
/// [`abs`](#method.abs)
/// [`absolute`](#method.absolute)
/// [`add_scalar`](#method.add_scalar)
/// [`add`](#method.add)
/// [`addcdiv`](#method.addcdiv)
/// [`addcmul`](#method.addcmul)
/// [`copysign_scalar`](#method.copysign_scalar)
/// [`copysign`](#method.copysign)
/// [`div_scalar`](#method.div_scalar)
/// [`div`](#method.div)
/// [`divide_scalar`](#method.divide_scalar)
/// [`divide`](#method.divide)
/// [`floor_divide`](#method.floor_divide)
/// [`floor_divide_scalar`](#method.floor_divide_scalar)
/// [`fmod_scalar`](#method.fmod_scalar)
/// [`fmod`](#method.fmod)
/// [`gcd`](#method.gcd)
/// [`lcm`](#method.lcm)
/// [`lerp_scalar`](#method.lerp_scalar)
/// [`lerp`](#method.lerp)
/// [`mul_scalar`](#method.mul_scalar)
/// [`mul`](#method.mul)
/// [`multiply_scalar`](#method.multiply_scalar)
/// [`multiply`](#method.multiply)
/// [`neg`](#method.neg)
/// [`negative`](#method.negative)
/// [`positive`](#method.positive)
/// [`reciprocal`](#method.reciprocal)
/// [`remainder_scalar`](#method.remainder_scalar)
/// [`scalar_remainder`](#method.scalar_remainder)
/// [`remainder`](#method.remainder)
/// [`rsub_scalar`](#method.rsub_scalar)
/// [`rsub`](#method.rsub)
/// [`sgn`](#method.sgn)
/// [`sign`](#method.sign)
/// [`signbit`](#method.signbit)
/// [`sub_scalar`](#method.sub_scalar)
/// [`sub`](#method.sub)
/// [`subtract_scalar`](#method.subtract_scalar)
/// [`subtract`](#method.subtract)
/// [`true_divide_scalar`](#method.true_divide_scalar)
/// [`true_divide`](#method.true_divide)
impl Tensor {
    /// Takes the absolute value of each element, which for a complex one is its magnitude.
    ///
    /// `abs(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_abs"))]
    #[inline]
    pub fn abs(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::abs, (self.raw(),)) }
    }

    /// Takes the absolute value of each element, which for a complex one is its magnitude. In place.
    ///
    /// `abs_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_abs_"))]
    #[inline]
    pub fn abs_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::abs_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the absolute value of each element, which for a complex one is its magnitude. Writes to `out`.
    ///
    /// `abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("abs", "abs.out", "must_abs_out"))]
    #[inline]
    pub fn abs_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::abs_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the absolute value of each element. Same as `abs`.
    ///
    /// `absolute(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_absolute"))]
    #[inline]
    pub fn absolute(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::absolute, (self.raw(),)) }
    }

    /// Takes the absolute value of each element. Same as `abs`. In place.
    ///
    /// `absolute_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_absolute_"))]
    #[inline]
    pub fn absolute_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::absolute_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the absolute value of each element. Same as `abs`. Writes to `out`.
    ///
    /// `absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("absolute", "absolute.out", "must_absolute_out"))]
    #[inline]
    pub fn absolute_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::absolute_out, (self.raw(), out.raw_mut())) }
    }

    /// Adds `other`, scaled by `alpha`, to each element.
    ///
    /// `add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`add_scalar_with`](Self::add_scalar_with) overrides `alpha=1`.
    #[doc(alias("add", "add.Scalar", "must_add_scalar"))]
    #[inline]
    pub fn add_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.add_scalar_with(other, identity)
    }

    /// Like [`add_scalar`](Self::add_scalar), but takes a closure that sets its options.
    #[doc(alias("must_add_scalar_with"))]
    #[inline]
    pub fn add_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::AddScalarOptions) -> options::AddScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::add_Scalar, (self.raw(), other.into().raw(), options.alpha.raw()))
        }
    }

    /// Adds `other`, scaled by `alpha`, element by element.
    ///
    /// `add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`add_with`](Self::add_with) overrides `alpha=1`.
    #[doc(alias("add.Tensor", "must_add"))]
    #[inline]
    pub fn add(&self, other: &Tensor) -> Result<Tensor> {
        self.add_with(other, identity)
    }

    /// Like [`add`](Self::add), but takes a closure that sets its options.
    #[doc(alias("must_add_with"))]
    #[inline]
    pub fn add_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::AddOptions) -> options::AddOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::add_Tensor, (self.raw(), other.raw(), options.alpha.raw())) }
    }

    /// Adds `other`, scaled by `alpha`, to each element. In place.
    ///
    /// `add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`add_scalar_with_`](Self::add_scalar_with_) overrides `alpha=1`.
    #[doc(alias("add_", "add_.Scalar", "must_add_scalar_"))]
    #[inline]
    pub fn add_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        self.add_scalar_with_(other, identity)
    }

    /// Like [`add_scalar_`](Self::add_scalar_), but takes a closure that sets its options.
    #[doc(alias("must_add_scalar_with_"))]
    #[inline]
    pub fn add_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::AddScalarInPlaceOptions,
        ) -> options::AddScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::add__Scalar,
                (self.raw_mut(), other.into().raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Adds `other`, scaled by `alpha`, element by element. In place.
    ///
    /// `add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`add_with_`](Self::add_with_) overrides `alpha=1`.
    #[doc(alias("add_.Tensor", "must_add_"))]
    #[inline]
    pub fn add_(&mut self, other: &Tensor) -> Result<&mut Self> {
        self.add_with_(other, identity)
    }

    /// Like [`add_`](Self::add_), but takes a closure that sets its options.
    #[doc(alias("must_add_with_"))]
    #[inline]
    pub fn add_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::AddInPlaceOptions) -> options::AddInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::add__Tensor, (self.raw_mut(), other.raw(), options.alpha.raw()))
        }?;
        Ok(self)
    }

    /// Adds `other`, scaled by `alpha`, to each element. Writes to `out`.
    ///
    /// `add.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`add_scalar_out_with`](Self::add_scalar_out_with) overrides `alpha=1`.
    #[doc(alias("add", "add.Scalar_out", "must_add_scalar_out"))]
    #[inline]
    pub fn add_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.add_scalar_out_with(other, out, identity)
    }

    /// Like [`add_scalar_out`](Self::add_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_add_scalar_out_with"))]
    #[inline]
    pub fn add_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::AddScalarOutOptions,
        ) -> options::AddScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::AddScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::add_Scalar_out,
                (self.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Adds `other`, scaled by `alpha`, element by element. Writes to `out`.
    ///
    /// `add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`add_out_with`](Self::add_out_with) overrides `alpha=1`.
    #[doc(alias("add", "add.out", "must_add_out"))]
    #[inline]
    pub fn add_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.add_out_with(other, out, identity)
    }

    /// Like [`add_out`](Self::add_out), but takes a closure that sets its options.
    #[doc(alias("must_add_out_with"))]
    #[inline]
    pub fn add_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddOutOptions) -> options::AddOutOptions,
    ) -> Result<()> {
        let options = options(options::AddOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::add_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Adds `value * tensor1 / tensor2`, element by element. It refuses to divide two integer tensors.
    ///
    /// `addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`, in every release.
    /// [`addcdiv_with`](Self::addcdiv_with) overrides `value=1`.
    #[doc(alias("must_addcdiv"))]
    #[inline]
    pub fn addcdiv(&self, tensor1: &Tensor, tensor2: &Tensor) -> Result<Tensor> {
        self.addcdiv_with(tensor1, tensor2, identity)
    }

    /// Like [`addcdiv`](Self::addcdiv), but takes a closure that sets its options.
    #[doc(alias("must_addcdiv_with"))]
    #[inline]
    pub fn addcdiv_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(options::AddcdivOptions) -> options::AddcdivOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddcdivOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addcdiv,
                (self.raw(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }
    }

    /// Adds `value * tensor1 / tensor2`, element by element. It refuses to divide two integer tensors. In place.
    ///
    /// `addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`, in every release.
    /// [`addcdiv_with_`](Self::addcdiv_with_) overrides `value=1`.
    #[doc(alias("must_addcdiv_"))]
    #[inline]
    pub fn addcdiv_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> Result<&mut Self> {
        self.addcdiv_with_(tensor1, tensor2, identity)
    }

    /// Like [`addcdiv_`](Self::addcdiv_), but takes a closure that sets its options.
    #[doc(alias("must_addcdiv_with_"))]
    #[inline]
    pub fn addcdiv_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(
            options::AddcdivInPlaceOptions,
        ) -> options::AddcdivInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddcdivInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addcdiv_,
                (self.raw_mut(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }?;
        Ok(self)
    }

    /// Adds `value * tensor1 / tensor2`, element by element. It refuses to divide two integer tensors. Writes to `out`.
    ///
    /// `addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addcdiv_out_with`](Self::addcdiv_out_with) overrides `value=1`.
    #[doc(alias("addcdiv", "addcdiv.out", "must_addcdiv_out"))]
    #[inline]
    pub fn addcdiv_out(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addcdiv_out_with(tensor1, tensor2, out, identity)
    }

    /// Like [`addcdiv_out`](Self::addcdiv_out), but takes a closure that sets its options.
    #[doc(alias("must_addcdiv_out_with"))]
    #[inline]
    pub fn addcdiv_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddcdivOutOptions) -> options::AddcdivOutOptions,
    ) -> Result<()> {
        let options = options(options::AddcdivOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addcdiv_out,
                (
                    self.raw(),
                    tensor1.raw(),
                    tensor2.raw(),
                    options.value.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Adds `value * tensor1 * tensor2`, element by element.
    ///
    /// `addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`, in every release.
    /// [`addcmul_with`](Self::addcmul_with) overrides `value=1`.
    #[doc(alias("must_addcmul"))]
    #[inline]
    pub fn addcmul(&self, tensor1: &Tensor, tensor2: &Tensor) -> Result<Tensor> {
        self.addcmul_with(tensor1, tensor2, identity)
    }

    /// Like [`addcmul`](Self::addcmul), but takes a closure that sets its options.
    #[doc(alias("must_addcmul_with"))]
    #[inline]
    pub fn addcmul_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(options::AddcmulOptions) -> options::AddcmulOptions,
    ) -> Result<Tensor> {
        let options = options(options::AddcmulOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addcmul,
                (self.raw(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }
    }

    /// Adds `value * tensor1 * tensor2`, element by element. In place.
    ///
    /// `addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`, in every release.
    /// [`addcmul_with_`](Self::addcmul_with_) overrides `value=1`.
    #[doc(alias("must_addcmul_"))]
    #[inline]
    pub fn addcmul_(&mut self, tensor1: &Tensor, tensor2: &Tensor) -> Result<&mut Self> {
        self.addcmul_with_(tensor1, tensor2, identity)
    }

    /// Like [`addcmul_`](Self::addcmul_), but takes a closure that sets its options.
    #[doc(alias("must_addcmul_with_"))]
    #[inline]
    pub fn addcmul_with_(
        &mut self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        options: impl FnOnce(
            options::AddcmulInPlaceOptions,
        ) -> options::AddcmulInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::AddcmulInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addcmul_,
                (self.raw_mut(), tensor1.raw(), tensor2.raw(), options.value.raw()),
            )
        }?;
        Ok(self)
    }

    /// Adds `value * tensor1 * tensor2`, element by element. Writes to `out`.
    ///
    /// `addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addcmul_out_with`](Self::addcmul_out_with) overrides `value=1`.
    #[doc(alias("addcmul", "addcmul.out", "must_addcmul_out"))]
    #[inline]
    pub fn addcmul_out(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addcmul_out_with(tensor1, tensor2, out, identity)
    }

    /// Like [`addcmul_out`](Self::addcmul_out), but takes a closure that sets its options.
    #[doc(alias("must_addcmul_out_with"))]
    #[inline]
    pub fn addcmul_out_with(
        &self,
        tensor1: &Tensor,
        tensor2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::AddcmulOutOptions) -> options::AddcmulOutOptions,
    ) -> Result<()> {
        let options = options(options::AddcmulOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addcmul_out,
                (
                    self.raw(),
                    tensor1.raw(),
                    tensor2.raw(),
                    options.value.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Gives each element the sign of `other`, keeping its magnitude.
    ///
    /// `copysign.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias("copysign", "copysign.Scalar", "must_copysign_scalar"))]
    #[inline]
    pub fn copysign_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::copysign_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Gives each element the sign of `other`, keeping its magnitude.
    ///
    /// `copysign.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("copysign.Tensor", "must_copysign"))]
    #[inline]
    pub fn copysign(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::copysign_Tensor, (self.raw(), other.raw())) }
    }

    /// Gives each element the sign of `other`, keeping its magnitude. In place.
    ///
    /// `copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias("copysign_", "copysign_.Scalar", "must_copysign_scalar_"))]
    #[inline]
    pub fn copysign_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::copysign__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Gives each element the sign of `other`, keeping its magnitude. In place.
    ///
    /// `copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("copysign_.Tensor", "must_copysign_"))]
    #[inline]
    pub fn copysign_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::copysign__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Gives each element the sign of `other`, keeping its magnitude. Writes to `out`.
    ///
    /// `copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("copysign", "copysign.Scalar_out", "must_copysign_scalar_out"))]
    #[inline]
    pub fn copysign_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::copysign_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Gives each element the sign of `other`, keeping its magnitude. Writes to `out`.
    ///
    /// `copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("copysign", "copysign.out", "must_copysign_out"))]
    #[inline]
    pub fn copysign_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::copysign_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Divides each element by `other`. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards).
    ///
    /// `div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`div_scalar_with`](Self::div_scalar_with) overrides `rounding_mode=None`.
    #[doc(alias("div", "div.Scalar_mode", "must_div_scalar"))]
    #[inline]
    pub fn div_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.div_scalar_with(other, identity)
    }

    /// Like [`div_scalar`](Self::div_scalar), but takes a closure that sets its options.
    #[doc(alias("must_div_scalar_with"))]
    #[inline]
    pub fn div_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::DivScalarOptions) -> options::DivScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::DivScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_Scalar_mode,
                (self.raw(), other.into().raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Divides by `other`, element by element. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards).
    ///
    /// `div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`div_with`](Self::div_with) overrides `rounding_mode=None`.
    #[doc(alias("div.Tensor_mode", "must_div"))]
    #[inline]
    pub fn div(&self, other: &Tensor) -> Result<Tensor> {
        self.div_with(other, identity)
    }

    /// Like [`div`](Self::div), but takes a closure that sets its options.
    #[doc(alias("must_div_with"))]
    #[inline]
    pub fn div_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DivOptions) -> options::DivOptions,
    ) -> Result<Tensor> {
        let options = options(options::DivOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_Tensor_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Divides each element by `other`. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards). In place.
    ///
    /// `div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`div_scalar_with_`](Self::div_scalar_with_) overrides `rounding_mode=None`.
    #[doc(alias("div_", "div_.Scalar_mode", "must_div_scalar_"))]
    #[inline]
    pub fn div_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        self.div_scalar_with_(other, identity)
    }

    /// Like [`div_scalar_`](Self::div_scalar_), but takes a closure that sets its options.
    #[doc(alias("must_div_scalar_with_"))]
    #[inline]
    pub fn div_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivScalarInPlaceOptions,
        ) -> options::DivScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::DivScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::div__Scalar_mode,
                (self.raw_mut(), other.into().raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Divides by `other`, element by element. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards). In place.
    ///
    /// `div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`div_with_`](Self::div_with_) overrides `rounding_mode=None`.
    #[doc(alias("div_.Tensor_mode", "must_div_"))]
    #[inline]
    pub fn div_(&mut self, other: &Tensor) -> Result<&mut Self> {
        self.div_with_(other, identity)
    }

    /// Like [`div_`](Self::div_), but takes a closure that sets its options.
    #[doc(alias("must_div_with_"))]
    #[inline]
    pub fn div_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::DivInPlaceOptions) -> options::DivInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::DivInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::div__Tensor_mode,
                (self.raw_mut(), other.raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Divides each element by `other`. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards). Writes to `out`.
    ///
    /// `div.Scalar_mode_out(Tensor self, Scalar other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`div_scalar_out_with`](Self::div_scalar_out_with) overrides `rounding_mode=None`.
    #[doc(alias("div", "div.Scalar_mode_out", "must_div_scalar_out"))]
    #[inline]
    pub fn div_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.div_scalar_out_with(other, out, identity)
    }

    /// Like [`div_scalar_out`](Self::div_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_div_scalar_out_with"))]
    #[inline]
    pub fn div_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::DivScalarOutOptions,
        ) -> options::DivScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::DivScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_Scalar_mode_out,
                (
                    self.raw(),
                    other.into().raw(),
                    options.rounding_mode.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Divides by `other`, element by element. Integer inputs give floats unless `rounding_mode` is `trunc` (towards zero) or `floor` (downwards). Writes to `out`.
    ///
    /// `div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`div_out_with`](Self::div_out_with) overrides `rounding_mode=None`.
    #[doc(alias("div", "div.out_mode", "must_div_out"))]
    #[inline]
    pub fn div_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.div_out_with(other, out, identity)
    }

    /// Like [`div_out`](Self::div_out), but takes a closure that sets its options.
    #[doc(alias("must_div_out_with"))]
    #[inline]
    pub fn div_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DivOutOptions) -> options::DivOutOptions,
    ) -> Result<()> {
        let options = options(options::DivOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::div_out_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw(), out.raw_mut()),
            )
        }
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `trunc` or `floor`. Same as `div`.
    ///
    /// `divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`divide_scalar_with`](Self::divide_scalar_with) overrides `rounding_mode=None`.
    #[doc(alias("divide", "divide.Scalar_mode", "must_divide_scalar"))]
    #[inline]
    pub fn divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.divide_scalar_with(other, identity)
    }

    /// Like [`divide_scalar`](Self::divide_scalar), but takes a closure that sets its options.
    #[doc(alias("must_divide_scalar_with"))]
    #[inline]
    pub fn divide_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivideScalarOptions,
        ) -> options::DivideScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::DivideScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::divide_Scalar_mode,
                (self.raw(), other.into().raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `trunc` or `floor`. Same as `div`.
    ///
    /// `divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`, in every release.
    /// [`divide_with`](Self::divide_with) overrides `rounding_mode=None`.
    #[doc(alias("divide.Tensor_mode", "must_divide"))]
    #[inline]
    pub fn divide(&self, other: &Tensor) -> Result<Tensor> {
        self.divide_with(other, identity)
    }

    /// Like [`divide`](Self::divide), but takes a closure that sets its options.
    #[doc(alias("must_divide_with"))]
    #[inline]
    pub fn divide_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::DivideOptions) -> options::DivideOptions,
    ) -> Result<Tensor> {
        let options = options(options::DivideOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::divide_Tensor_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw()),
            )
        }
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `trunc` or `floor`. Same as `div`. In place.
    ///
    /// `divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`divide_scalar_with_`](Self::divide_scalar_with_) overrides `rounding_mode=None`.
    #[doc(alias("divide_", "divide_.Scalar_mode", "must_divide_scalar_"))]
    #[inline]
    pub fn divide_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        self.divide_scalar_with_(other, identity)
    }

    /// Like [`divide_scalar_`](Self::divide_scalar_), but takes a closure that sets its options.
    #[doc(alias("must_divide_scalar_with_"))]
    #[inline]
    pub fn divide_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::DivideScalarInPlaceOptions,
        ) -> options::DivideScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::DivideScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::divide__Scalar_mode,
                (self.raw_mut(), other.into().raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `trunc` or `floor`. Same as `div`. In place.
    ///
    /// `divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`, in every release.
    /// [`divide_with_`](Self::divide_with_) overrides `rounding_mode=None`.
    #[doc(alias("divide_.Tensor_mode", "must_divide_"))]
    #[inline]
    pub fn divide_(&mut self, other: &Tensor) -> Result<&mut Self> {
        self.divide_with_(other, identity)
    }

    /// Like [`divide_`](Self::divide_), but takes a closure that sets its options.
    #[doc(alias("must_divide_with_"))]
    #[inline]
    pub fn divide_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(
            options::DivideInPlaceOptions,
        ) -> options::DivideInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::DivideInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::divide__Tensor_mode,
                (self.raw_mut(), other.raw(), options.rounding_mode.raw()),
            )
        }?;
        Ok(self)
    }

    /// Divides each element by `other`, rounding if `rounding_mode` is `trunc` or `floor`. Same as `div`. Writes to `out`.
    ///
    /// `divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`divide_out_with`](Self::divide_out_with) overrides `rounding_mode=None`.
    #[doc(alias("divide", "divide.out_mode", "must_divide_out"))]
    #[inline]
    pub fn divide_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.divide_out_with(other, out, identity)
    }

    /// Like [`divide_out`](Self::divide_out), but takes a closure that sets its options.
    #[doc(alias("must_divide_out_with"))]
    #[inline]
    pub fn divide_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::DivideOutOptions) -> options::DivideOutOptions,
    ) -> Result<()> {
        let options = options(options::DivideOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::divide_out_mode,
                (self.raw(), other.raw(), options.rounding_mode.raw(), out.raw_mut()),
            )
        }
    }

    /// Divides each element by `other` and rounds towards negative infinity.
    ///
    /// `floor_divide(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_floor_divide"))]
    #[inline]
    pub fn floor_divide(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_divide, (self.raw(), other.raw())) }
    }

    /// Divides each element by `other` and rounds towards negative infinity.
    ///
    /// `floor_divide.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias("floor_divide", "floor_divide.Scalar", "must_floor_divide_scalar"))]
    #[inline]
    pub fn floor_divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_divide_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Divides each element by `other` and rounds towards negative infinity. In place.
    ///
    /// `floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias("floor_divide_", "floor_divide_.Scalar", "must_floor_divide_scalar_"))]
    #[inline]
    pub fn floor_divide_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::floor_divide__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Divides each element by `other` and rounds towards negative infinity. In place.
    ///
    /// `floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("floor_divide_.Tensor", "must_floor_divide_"))]
    #[inline]
    pub fn floor_divide_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::floor_divide__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Divides each element by `other` and rounds towards negative infinity. Writes to `out`.
    ///
    /// `floor_divide.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("floor_divide", "floor_divide.Scalar_out", "must_floor_divide_scalar_out")
    )]
    #[inline]
    pub fn floor_divide_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::floor_divide_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Divides each element by `other` and rounds towards negative infinity. Writes to `out`.
    ///
    /// `floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("floor_divide", "floor_divide.out", "must_floor_divide_out"))]
    #[inline]
    pub fn floor_divide_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_divide_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`.
    ///
    /// `fmod.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias("fmod", "fmod.Scalar", "must_fmod_scalar"))]
    #[inline]
    pub fn fmod_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmod_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`.
    ///
    /// `fmod.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("fmod.Tensor", "must_fmod"))]
    #[inline]
    pub fn fmod(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmod_Tensor, (self.raw(), other.raw())) }
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. In place.
    ///
    /// `fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias("fmod_", "fmod_.Scalar", "must_fmod_scalar_"))]
    #[inline]
    pub fn fmod_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::fmod__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. In place.
    ///
    /// `fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("fmod_.Tensor", "must_fmod_"))]
    #[inline]
    pub fn fmod_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::fmod__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. Writes to `out`.
    ///
    /// `fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("fmod", "fmod.Scalar_out", "must_fmod_scalar_out"))]
    #[inline]
    pub fn fmod_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::fmod_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. Writes to `out`.
    ///
    /// `fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("fmod", "fmod.Tensor_out", "must_fmod_out"))]
    #[inline]
    pub fn fmod_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmod_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Finds the greatest common divisor with `other`, element by element, for integer tensors.
    ///
    /// `gcd(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_gcd"))]
    #[inline]
    pub fn gcd(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gcd, (self.raw(), other.raw())) }
    }

    /// Finds the greatest common divisor with `other`, element by element, for integer tensors. In place.
    ///
    /// `gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_gcd_"))]
    #[inline]
    pub fn gcd_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::gcd_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Finds the greatest common divisor with `other`, element by element, for integer tensors. Writes to `out`.
    ///
    /// `gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("gcd", "gcd.out", "must_gcd_out"))]
    #[inline]
    pub fn gcd_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gcd_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Finds the least common multiple with `other`, element by element, for integer tensors.
    ///
    /// `lcm(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_lcm"))]
    #[inline]
    pub fn lcm(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lcm, (self.raw(), other.raw())) }
    }

    /// Finds the least common multiple with `other`, element by element, for integer tensors. In place.
    ///
    /// `lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_lcm_"))]
    #[inline]
    pub fn lcm_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::lcm_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Finds the least common multiple with `other`, element by element, for integer tensors. Writes to `out`.
    ///
    /// `lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("lcm", "lcm.out", "must_lcm_out"))]
    #[inline]
    pub fn lcm_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lcm_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`.
    ///
    /// `lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor`, in every release.
    #[doc(alias("lerp", "lerp.Scalar", "must_lerp_scalar"))]
    #[inline]
    pub fn lerp_scalar(
        &self,
        end: &Tensor,
        weight: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lerp_Scalar, (self.raw(), end.raw(), weight.into().raw())) }
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`.
    ///
    /// `lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor`, in every release.
    #[doc(alias("lerp.Tensor", "must_lerp"))]
    #[inline]
    pub fn lerp(&self, end: &Tensor, weight: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lerp_Tensor, (self.raw(), end.raw(), weight.raw())) }
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. In place.
    ///
    /// `lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)`, in every release.
    #[doc(alias("lerp_", "lerp_.Scalar", "must_lerp_scalar_"))]
    #[inline]
    pub fn lerp_scalar_(
        &mut self,
        end: &Tensor,
        weight: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::lerp__Scalar, (self.raw_mut(), end.raw(), weight.into().raw()))
        }?;
        Ok(self)
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. In place.
    ///
    /// `lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)`, in every release.
    #[doc(alias("lerp_.Tensor", "must_lerp_"))]
    #[inline]
    pub fn lerp_(&mut self, end: &Tensor, weight: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::lerp__Tensor, (self.raw_mut(), end.raw(), weight.raw()))
        }?;
        Ok(self)
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. Writes to `out`.
    ///
    /// `lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("lerp", "lerp.Scalar_out", "must_lerp_scalar_out"))]
    #[inline]
    pub fn lerp_scalar_out(
        &self,
        end: &Tensor,
        weight: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lerp_Scalar_out,
                (self.raw(), end.raw(), weight.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Interpolates linearly towards `end`, computing `self + weight * (end - self)`. Writes to `out`.
    ///
    /// `lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("lerp", "lerp.Tensor_out", "must_lerp_out"))]
    #[inline]
    pub fn lerp_out(
        &self,
        end: &Tensor,
        weight: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lerp_Tensor_out,
                (self.raw(), end.raw(), weight.raw(), out.raw_mut()),
            )
        }
    }

    /// Multiplies each element by `other`.
    ///
    /// `mul.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias("mul", "mul.Scalar", "must_mul_scalar"))]
    #[inline]
    pub fn mul_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mul_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Multiplies by `other`, element by element.
    ///
    /// `mul.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("mul.Tensor", "must_mul"))]
    #[inline]
    pub fn mul(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mul_Tensor, (self.raw(), other.raw())) }
    }

    /// Multiplies each element by `other`. In place.
    ///
    /// `mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias("mul_", "mul_.Scalar", "must_mul_scalar_"))]
    #[inline]
    pub fn mul_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::mul__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Multiplies by `other`, element by element. In place.
    ///
    /// `mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("mul_.Tensor", "must_mul_"))]
    #[inline]
    pub fn mul_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::mul__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Multiplies each element by `other`. Writes to `out`.
    ///
    /// `mul.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("mul", "mul.Scalar_out", "must_mul_scalar_out"))]
    #[inline]
    pub fn mul_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::mul_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Multiplies by `other`, element by element. Writes to `out`.
    ///
    /// `mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("mul", "mul.out", "must_mul_out"))]
    #[inline]
    pub fn mul_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mul_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Multiplies each element by `other`. Same as `mul`.
    ///
    /// `multiply.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias("multiply", "multiply.Scalar", "must_multiply_scalar"))]
    #[inline]
    pub fn multiply_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::multiply_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Multiplies each element by `other`. Same as `mul`.
    ///
    /// `multiply.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("multiply.Tensor", "must_multiply"))]
    #[inline]
    pub fn multiply(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::multiply_Tensor, (self.raw(), other.raw())) }
    }

    /// Multiplies each element by `other`. Same as `mul`. In place.
    ///
    /// `multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias("multiply_", "multiply_.Scalar", "must_multiply_scalar_"))]
    #[inline]
    pub fn multiply_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::multiply__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Multiplies each element by `other`. Same as `mul`. In place.
    ///
    /// `multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("multiply_.Tensor", "must_multiply_"))]
    #[inline]
    pub fn multiply_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::multiply__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Multiplies each element by `other`. Same as `mul`. Writes to `out`.
    ///
    /// `multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("multiply", "multiply.out", "must_multiply_out"))]
    #[inline]
    pub fn multiply_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::multiply_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Negates each element.
    ///
    /// `neg(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_neg"))]
    #[inline]
    pub fn neg(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::neg, (self.raw(),)) }
    }

    /// Negates each element. In place.
    ///
    /// `neg_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_neg_"))]
    #[inline]
    pub fn neg_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::neg_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Negates each element. Writes to `out`.
    ///
    /// `neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("neg", "neg.out", "must_neg_out"))]
    #[inline]
    pub fn neg_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::neg_out, (self.raw(), out.raw_mut())) }
    }

    /// Negates each element. Same as `neg`.
    ///
    /// `negative(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_negative"))]
    #[inline]
    pub fn negative(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::negative, (self.raw(),)) }
    }

    /// Negates each element. Same as `neg`. In place.
    ///
    /// `negative_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_negative_"))]
    #[inline]
    pub fn negative_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::negative_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Negates each element. Same as `neg`. Writes to `out`.
    ///
    /// `negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("negative", "negative.out", "must_negative_out"))]
    #[inline]
    pub fn negative_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::negative_out, (self.raw(), out.raw_mut())) }
    }

    /// Gives back the same tensor, as a unary plus would. It refuses bool tensors.
    ///
    /// `positive(Tensor(a) self) -> Tensor(a)`, in every release.
    #[doc(alias("must_positive"))]
    #[inline]
    pub fn positive(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::positive, (self.raw(),)) }
    }

    /// Takes `1 / x` of each element. Integer inputs give floats.
    ///
    /// `reciprocal(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_reciprocal"))]
    #[inline]
    pub fn reciprocal(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reciprocal, (self.raw(),)) }
    }

    /// Takes `1 / x` of each element. Integer inputs give floats. In place.
    ///
    /// `reciprocal_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_reciprocal_"))]
    #[inline]
    pub fn reciprocal_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::reciprocal_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `1 / x` of each element. Integer inputs give floats. Writes to `out`.
    ///
    /// `reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("reciprocal", "reciprocal.out", "must_reciprocal_out"))]
    #[inline]
    pub fn reciprocal_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::reciprocal_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`.
    ///
    /// `remainder.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias("remainder", "remainder.Scalar", "must_remainder_scalar"))]
    #[inline]
    pub fn remainder_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::remainder_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Takes a number modulo each element of `other`. The result has the sign of the divisor.
    ///
    /// `remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("remainder", "remainder.Scalar_Tensor", "must_scalar_remainder"))]
    #[inline]
    pub fn scalar_remainder(input: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::remainder_Scalar_Tensor, (input.into().raw(), other.raw())) }
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`.
    ///
    /// `remainder.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("remainder.Tensor", "must_remainder"))]
    #[inline]
    pub fn remainder(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::remainder_Tensor, (self.raw(), other.raw())) }
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. In place.
    ///
    /// `remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias("remainder_", "remainder_.Scalar", "must_remainder_scalar_"))]
    #[inline]
    pub fn remainder_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::remainder__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. In place.
    ///
    /// `remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("remainder_.Tensor", "must_remainder_"))]
    #[inline]
    pub fn remainder_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::remainder__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Takes a number modulo each element of `other`. The result has the sign of the divisor. Writes to `out`.
    ///
    /// `remainder.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("remainder", "remainder.Scalar_Tensor_out", "must_scalar_remainder_out")
    )]
    #[inline]
    pub fn scalar_remainder_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::remainder_Scalar_Tensor_out,
                (input.into().raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. Writes to `out`.
    ///
    /// `remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("remainder", "remainder.Scalar_out", "must_remainder_scalar_out"))]
    #[inline]
    pub fn remainder_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::remainder_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`. Writes to `out`.
    ///
    /// `remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("remainder", "remainder.Tensor_out", "must_remainder_out"))]
    #[inline]
    pub fn remainder_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::remainder_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`.
    ///
    /// `rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`rsub_scalar_with`](Self::rsub_scalar_with) overrides `alpha=1`.
    #[doc(alias("rsub", "rsub.Scalar", "must_rsub_scalar"))]
    #[inline]
    pub fn rsub_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.rsub_scalar_with(other, identity)
    }

    /// Like [`rsub_scalar`](Self::rsub_scalar), but takes a closure that sets its options.
    #[doc(alias("must_rsub_scalar_with"))]
    #[inline]
    pub fn rsub_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::RsubScalarOptions) -> options::RsubScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::RsubScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rsub_Scalar,
                (self.raw(), other.into().raw(), options.alpha.raw()),
            )
        }
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`.
    ///
    /// `rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`rsub_with`](Self::rsub_with) overrides `alpha=1`.
    #[doc(alias("rsub.Tensor", "must_rsub"))]
    #[inline]
    pub fn rsub(&self, other: &Tensor) -> Result<Tensor> {
        self.rsub_with(other, identity)
    }

    /// Like [`rsub`](Self::rsub), but takes a closure that sets its options.
    #[doc(alias("must_rsub_with"))]
    #[inline]
    pub fn rsub_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::RsubOptions) -> options::RsubOptions,
    ) -> Result<Tensor> {
        let options = options(options::RsubOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::rsub_Tensor, (self.raw(), other.raw(), options.alpha.raw()))
        }
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`. Writes to `out`.
    ///
    /// `rsub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rsub_scalar_out_with`](Self::rsub_scalar_out_with) overrides `alpha=1`.
    #[doc(alias("rsub", "rsub.Scalar_out", "must_rsub_scalar_out"))]
    #[inline]
    pub fn rsub_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.rsub_scalar_out_with(other, out, identity)
    }

    /// Like [`rsub_scalar_out`](Self::rsub_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_rsub_scalar_out_with"))]
    #[inline]
    pub fn rsub_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RsubScalarOutOptions,
        ) -> options::RsubScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::RsubScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rsub_Scalar_out,
                (self.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Subtracts the tensor from `other`, computing `other - alpha * self`. Writes to `out`.
    ///
    /// `rsub.Tensor_out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rsub_out_with`](Self::rsub_out_with) overrides `alpha=1`.
    #[doc(alias("rsub", "rsub.Tensor_out", "must_rsub_out"))]
    #[inline]
    pub fn rsub_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.rsub_out_with(other, out, identity)
    }

    /// Like [`rsub_out`](Self::rsub_out), but takes a closure that sets its options.
    #[doc(alias("must_rsub_out_with"))]
    #[inline]
    pub fn rsub_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::RsubOutOptions) -> options::RsubOutOptions,
    ) -> Result<()> {
        let options = options(options::RsubOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rsub_Tensor_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Scales each element to magnitude 1, leaving zeros as they are. It extends `sign` to complex numbers.
    ///
    /// `sgn(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_sgn"))]
    #[inline]
    pub fn sgn(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sgn, (self.raw(),)) }
    }

    /// Scales each element to magnitude 1, leaving zeros as they are. It extends `sign` to complex numbers. In place.
    ///
    /// `sgn_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sgn_"))]
    #[inline]
    pub fn sgn_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sgn_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Scales each element to magnitude 1, leaving zeros as they are. It extends `sign` to complex numbers. Writes to `out`.
    ///
    /// `sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("sgn", "sgn.out", "must_sgn_out"))]
    #[inline]
    pub fn sgn_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sgn_out, (self.raw(), out.raw_mut())) }
    }

    /// Maps each real element to -1, 0 or 1 by its sign. NaN gives 0.
    ///
    /// `sign(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_sign"))]
    #[inline]
    pub fn sign(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sign, (self.raw(),)) }
    }

    /// Maps each real element to -1, 0 or 1 by its sign. NaN gives 0. In place.
    ///
    /// `sign_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sign_"))]
    #[inline]
    pub fn sign_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sign_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Maps each real element to -1, 0 or 1 by its sign. NaN gives 0. Writes to `out`.
    ///
    /// `sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("sign", "sign.out", "must_sign_out"))]
    #[inline]
    pub fn sign_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sign_out, (self.raw(), out.raw_mut())) }
    }

    /// Tests whether each element has its sign bit set, as negative zero does.
    ///
    /// `signbit(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_signbit"))]
    #[inline]
    pub fn signbit(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::signbit, (self.raw(),)) }
    }

    /// Tests whether each element has its sign bit set, as negative zero does. Writes to `out`.
    ///
    /// `signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("signbit", "signbit.out", "must_signbit_out"))]
    #[inline]
    pub fn signbit_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::signbit_out, (self.raw(), out.raw_mut())) }
    }

    /// Subtracts `other`, scaled by `alpha`, from each element.
    ///
    /// `sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`sub_scalar_with`](Self::sub_scalar_with) overrides `alpha=1`.
    #[doc(alias("sub", "sub.Scalar", "must_sub_scalar"))]
    #[inline]
    pub fn sub_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.sub_scalar_with(other, identity)
    }

    /// Like [`sub_scalar`](Self::sub_scalar), but takes a closure that sets its options.
    #[doc(alias("must_sub_scalar_with"))]
    #[inline]
    pub fn sub_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(options::SubScalarOptions) -> options::SubScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::SubScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::sub_Scalar, (self.raw(), other.into().raw(), options.alpha.raw()))
        }
    }

    /// Subtracts `other`, scaled by `alpha`, element by element.
    ///
    /// `sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`sub_with`](Self::sub_with) overrides `alpha=1`.
    #[doc(alias("sub.Tensor", "must_sub"))]
    #[inline]
    pub fn sub(&self, other: &Tensor) -> Result<Tensor> {
        self.sub_with(other, identity)
    }

    /// Like [`sub`](Self::sub), but takes a closure that sets its options.
    #[doc(alias("must_sub_with"))]
    #[inline]
    pub fn sub_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::SubOptions) -> options::SubOptions,
    ) -> Result<Tensor> {
        let options = options(options::SubOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sub_Tensor, (self.raw(), other.raw(), options.alpha.raw())) }
    }

    /// Subtracts `other`, scaled by `alpha`, from each element. In place.
    ///
    /// `sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`sub_scalar_with_`](Self::sub_scalar_with_) overrides `alpha=1`.
    #[doc(alias("sub_", "sub_.Scalar", "must_sub_scalar_"))]
    #[inline]
    pub fn sub_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        self.sub_scalar_with_(other, identity)
    }

    /// Like [`sub_scalar_`](Self::sub_scalar_), but takes a closure that sets its options.
    #[doc(alias("must_sub_scalar_with_"))]
    #[inline]
    pub fn sub_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubScalarInPlaceOptions,
        ) -> options::SubScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::SubScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::sub__Scalar,
                (self.raw_mut(), other.into().raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Subtracts `other`, scaled by `alpha`, element by element. In place.
    ///
    /// `sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`sub_with_`](Self::sub_with_) overrides `alpha=1`.
    #[doc(alias("sub_.Tensor", "must_sub_"))]
    #[inline]
    pub fn sub_(&mut self, other: &Tensor) -> Result<&mut Self> {
        self.sub_with_(other, identity)
    }

    /// Like [`sub_`](Self::sub_), but takes a closure that sets its options.
    #[doc(alias("must_sub_with_"))]
    #[inline]
    pub fn sub_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(options::SubInPlaceOptions) -> options::SubInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::SubInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::sub__Tensor, (self.raw_mut(), other.raw(), options.alpha.raw()))
        }?;
        Ok(self)
    }

    /// Subtracts `other`, scaled by `alpha`, from each element. Writes to `out`.
    ///
    /// `sub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sub_scalar_out_with`](Self::sub_scalar_out_with) overrides `alpha=1`.
    #[doc(alias("sub", "sub.Scalar_out", "must_sub_scalar_out"))]
    #[inline]
    pub fn sub_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.sub_scalar_out_with(other, out, identity)
    }

    /// Like [`sub_scalar_out`](Self::sub_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_sub_scalar_out_with"))]
    #[inline]
    pub fn sub_scalar_out_with(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(
            options::SubScalarOutOptions,
        ) -> options::SubScalarOutOptions,
    ) -> Result<()> {
        let options = options(options::SubScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sub_Scalar_out,
                (self.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Subtracts `other`, scaled by `alpha`, element by element. Writes to `out`.
    ///
    /// `sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`sub_out_with`](Self::sub_out_with) overrides `alpha=1`.
    #[doc(alias("sub", "sub.out", "must_sub_out"))]
    #[inline]
    pub fn sub_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.sub_out_with(other, out, identity)
    }

    /// Like [`sub_out`](Self::sub_out), but takes a closure that sets its options.
    #[doc(alias("must_sub_out_with"))]
    #[inline]
    pub fn sub_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SubOutOptions) -> options::SubOutOptions,
    ) -> Result<()> {
        let options = options(options::SubOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::sub_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`.
    ///
    /// `subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
    /// [`subtract_scalar_with`](Self::subtract_scalar_with) overrides `alpha=1`.
    #[doc(alias("subtract", "subtract.Scalar", "must_subtract_scalar"))]
    #[inline]
    pub fn subtract_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        self.subtract_scalar_with(other, identity)
    }

    /// Like [`subtract_scalar`](Self::subtract_scalar), but takes a closure that sets its options.
    #[doc(alias("must_subtract_scalar_with"))]
    #[inline]
    pub fn subtract_scalar_with(
        &self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubtractScalarOptions,
        ) -> options::SubtractScalarOptions,
    ) -> Result<Tensor> {
        let options = options(options::SubtractScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::subtract_Scalar,
                (self.raw(), other.into().raw(), options.alpha.raw()),
            )
        }
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`.
    ///
    /// `subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
    /// [`subtract_with`](Self::subtract_with) overrides `alpha=1`.
    #[doc(alias("subtract.Tensor", "must_subtract"))]
    #[inline]
    pub fn subtract(&self, other: &Tensor) -> Result<Tensor> {
        self.subtract_with(other, identity)
    }

    /// Like [`subtract`](Self::subtract), but takes a closure that sets its options.
    #[doc(alias("must_subtract_with"))]
    #[inline]
    pub fn subtract_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(options::SubtractOptions) -> options::SubtractOptions,
    ) -> Result<Tensor> {
        let options = options(options::SubtractOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::subtract_Tensor, (self.raw(), other.raw(), options.alpha.raw()))
        }
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`. In place.
    ///
    /// `subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`subtract_scalar_with_`](Self::subtract_scalar_with_) overrides `alpha=1`.
    #[doc(alias("subtract_", "subtract_.Scalar", "must_subtract_scalar_"))]
    #[inline]
    pub fn subtract_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        self.subtract_scalar_with_(other, identity)
    }

    /// Like [`subtract_scalar_`](Self::subtract_scalar_), but takes a closure that sets its options.
    #[doc(alias("must_subtract_scalar_with_"))]
    #[inline]
    pub fn subtract_scalar_with_(
        &mut self,
        other: impl Into<Scalar>,
        options: impl FnOnce(
            options::SubtractScalarInPlaceOptions,
        ) -> options::SubtractScalarInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::SubtractScalarInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::subtract__Scalar,
                (self.raw_mut(), other.into().raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`. In place.
    ///
    /// `subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`subtract_with_`](Self::subtract_with_) overrides `alpha=1`.
    #[doc(alias("subtract_.Tensor", "must_subtract_"))]
    #[inline]
    pub fn subtract_(&mut self, other: &Tensor) -> Result<&mut Self> {
        self.subtract_with_(other, identity)
    }

    /// Like [`subtract_`](Self::subtract_), but takes a closure that sets its options.
    #[doc(alias("must_subtract_with_"))]
    #[inline]
    pub fn subtract_with_(
        &mut self,
        other: &Tensor,
        options: impl FnOnce(
            options::SubtractInPlaceOptions,
        ) -> options::SubtractInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::SubtractInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::subtract__Tensor,
                (self.raw_mut(), other.raw(), options.alpha.raw()),
            )
        }?;
        Ok(self)
    }

    /// Subtracts `other`, scaled by `alpha`. Same as `sub`. Writes to `out`.
    ///
    /// `subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`subtract_out_with`](Self::subtract_out_with) overrides `alpha=1`.
    #[doc(alias("subtract", "subtract.out", "must_subtract_out"))]
    #[inline]
    pub fn subtract_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.subtract_out_with(other, out, identity)
    }

    /// Like [`subtract_out`](Self::subtract_out), but takes a closure that sets its options.
    #[doc(alias("must_subtract_out_with"))]
    #[inline]
    pub fn subtract_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(options::SubtractOutOptions) -> options::SubtractOutOptions,
    ) -> Result<()> {
        let options = options(options::SubtractOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::subtract_out,
                (self.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
            )
        }
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode.
    ///
    /// `true_divide.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias("true_divide", "true_divide.Scalar", "must_true_divide_scalar"))]
    #[inline]
    pub fn true_divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::true_divide_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode.
    ///
    /// `true_divide.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("true_divide.Tensor", "must_true_divide"))]
    #[inline]
    pub fn true_divide(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::true_divide_Tensor, (self.raw(), other.raw())) }
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode. In place.
    ///
    /// `true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias("true_divide_", "true_divide_.Scalar", "must_true_divide_scalar_"))]
    #[inline]
    pub fn true_divide_scalar_(
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::true_divide__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode. In place.
    ///
    /// `true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("true_divide_.Tensor", "must_true_divide_"))]
    #[inline]
    pub fn true_divide_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::true_divide__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode. Writes to `out`.
    ///
    /// `true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("true_divide", "true_divide.out", "must_true_divide_out"))]
    #[inline]
    pub fn true_divide_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::true_divide_out, (self.raw(), other.raw(), out.raw_mut())) }
    }
}
