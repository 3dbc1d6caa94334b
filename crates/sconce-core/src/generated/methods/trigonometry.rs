// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Trigonometry
///
/// Circular and hyperbolic functions, and their inverses.
///
/// [`acos`](#method.acos)
/// [`acosh`](#method.acosh)
/// [`arccos`](#method.arccos)
/// [`arccosh`](#method.arccosh)
/// [`arcsin`](#method.arcsin)
/// [`arcsinh`](#method.arcsinh)
/// [`arctan`](#method.arctan)
/// [`arctan2`](#method.arctan2)
/// [`arctanh`](#method.arctanh)
/// [`asin`](#method.asin)
/// [`asinh`](#method.asinh)
/// [`atan`](#method.atan)
/// [`atan2`](#method.atan2)
/// [`atanh`](#method.atanh)
/// [`cos`](#method.cos)
/// [`cosh`](#method.cosh)
/// [`deg2rad`](#method.deg2rad)
/// [`rad2deg`](#method.rad2deg)
/// [`sin`](#method.sin)
/// [`sinc`](#method.sinc)
/// [`sinh`](#method.sinh)
/// [`tan`](#method.tan)
/// [`tanh`](#method.tanh)
impl Tensor {
    /// Takes the inverse cosine of each element, in radians. Reals outside `[-1, 1]` give NaN.
    ///
    /// `acos(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_acos"))]
    #[inline]
    pub fn acos(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::acos, (self.raw(),)) }
    }

    /// Takes the inverse cosine of each element, in radians. Reals outside `[-1, 1]` give NaN. In place.
    ///
    /// `acos_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_acos_"))]
    #[inline]
    pub fn acos_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::acos_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse cosine of each element, in radians. Reals outside `[-1, 1]` give NaN. Writes to `out`.
    ///
    /// `acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("acos", "acos.out", "must_acos_out"))]
    #[inline]
    pub fn acos_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::acos_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse hyperbolic cosine of each element. Reals below 1 give NaN.
    ///
    /// `acosh(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_acosh"))]
    #[inline]
    pub fn acosh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::acosh, (self.raw(),)) }
    }

    /// Takes the inverse hyperbolic cosine of each element. Reals below 1 give NaN. In place.
    ///
    /// `acosh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_acosh_"))]
    #[inline]
    pub fn acosh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::acosh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse hyperbolic cosine of each element. Reals below 1 give NaN. Writes to `out`.
    ///
    /// `acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("acosh", "acosh.out", "must_acosh_out"))]
    #[inline]
    pub fn acosh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::acosh_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse cosine of each element. Same as `acos`.
    ///
    /// `arccos(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_arccos"))]
    #[inline]
    pub fn arccos(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arccos, (self.raw(),)) }
    }

    /// Takes the inverse cosine of each element. Same as `acos`. In place.
    ///
    /// `arccos_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_arccos_"))]
    #[inline]
    pub fn arccos_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arccos_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse cosine of each element. Same as `acos`. Writes to `out`.
    ///
    /// `arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("arccos", "arccos.out", "must_arccos_out"))]
    #[inline]
    pub fn arccos_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arccos_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse hyperbolic cosine of each element. Same as `acosh`.
    ///
    /// `arccosh(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_arccosh"))]
    #[inline]
    pub fn arccosh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arccosh, (self.raw(),)) }
    }

    /// Takes the inverse hyperbolic cosine of each element. Same as `acosh`. In place.
    ///
    /// `arccosh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_arccosh_"))]
    #[inline]
    pub fn arccosh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arccosh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse hyperbolic cosine of each element. Same as `acosh`. Writes to `out`.
    ///
    /// `arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("arccosh", "arccosh.out", "must_arccosh_out"))]
    #[inline]
    pub fn arccosh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arccosh_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse sine of each element. Same as `asin`.
    ///
    /// `arcsin(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_arcsin"))]
    #[inline]
    pub fn arcsin(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arcsin, (self.raw(),)) }
    }

    /// Takes the inverse sine of each element. Same as `asin`. In place.
    ///
    /// `arcsin_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_arcsin_"))]
    #[inline]
    pub fn arcsin_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arcsin_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse sine of each element. Same as `asin`. Writes to `out`.
    ///
    /// `arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("arcsin", "arcsin.out", "must_arcsin_out"))]
    #[inline]
    pub fn arcsin_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arcsin_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse hyperbolic sine of each element. Same as `asinh`.
    ///
    /// `arcsinh(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_arcsinh"))]
    #[inline]
    pub fn arcsinh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arcsinh, (self.raw(),)) }
    }

    /// Takes the inverse hyperbolic sine of each element. Same as `asinh`. In place.
    ///
    /// `arcsinh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_arcsinh_"))]
    #[inline]
    pub fn arcsinh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arcsinh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse hyperbolic sine of each element. Same as `asinh`. Writes to `out`.
    ///
    /// `arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("arcsinh", "arcsinh.out", "must_arcsinh_out"))]
    #[inline]
    pub fn arcsinh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arcsinh_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse tangent of each element. Same as `atan`.
    ///
    /// `arctan(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_arctan"))]
    #[inline]
    pub fn arctan(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctan, (self.raw(),)) }
    }

    /// Takes the inverse tangent of each element. Same as `atan`. In place.
    ///
    /// `arctan_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_arctan_"))]
    #[inline]
    pub fn arctan_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arctan_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse tangent of each element. Same as `atan`. Writes to `out`.
    ///
    /// `arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("arctan", "arctan.out", "must_arctan_out"))]
    #[inline]
    pub fn arctan_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctan_out, (self.raw(), out.raw_mut())) }
    }

    /// Finds the angle of each point whose y is in the tensor and whose x is in `other`. Same as `atan2`.
    ///
    /// `arctan2(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_arctan2"))]
    #[inline]
    pub fn arctan2(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctan2, (self.raw(), other.raw())) }
    }

    /// Finds the angle of each point whose y is in the tensor and whose x is in `other`. Same as `atan2`. In place.
    ///
    /// `arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_arctan2_"))]
    #[inline]
    pub fn arctan2_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arctan2_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Finds the angle of each point whose y is in the tensor and whose x is in `other`. Same as `atan2`. Writes to `out`.
    ///
    /// `arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("arctan2", "arctan2.out", "must_arctan2_out"))]
    #[inline]
    pub fn arctan2_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctan2_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes the inverse hyperbolic tangent of each element. Same as `atanh`.
    ///
    /// `arctanh(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_arctanh"))]
    #[inline]
    pub fn arctanh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctanh, (self.raw(),)) }
    }

    /// Takes the inverse hyperbolic tangent of each element. Same as `atanh`. In place.
    ///
    /// `arctanh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_arctanh_"))]
    #[inline]
    pub fn arctanh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::arctanh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse hyperbolic tangent of each element. Same as `atanh`. Writes to `out`.
    ///
    /// `arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("arctanh", "arctanh.out", "must_arctanh_out"))]
    #[inline]
    pub fn arctanh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::arctanh_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse sine of each element, in radians. Reals outside `[-1, 1]` give NaN.
    ///
    /// `asin(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_asin"))]
    #[inline]
    pub fn asin(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::asin, (self.raw(),)) }
    }

    /// Takes the inverse sine of each element, in radians. Reals outside `[-1, 1]` give NaN. In place.
    ///
    /// `asin_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_asin_"))]
    #[inline]
    pub fn asin_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::asin_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse sine of each element, in radians. Reals outside `[-1, 1]` give NaN. Writes to `out`.
    ///
    /// `asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("asin", "asin.out", "must_asin_out"))]
    #[inline]
    pub fn asin_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::asin_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse hyperbolic sine of each element.
    ///
    /// `asinh(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_asinh"))]
    #[inline]
    pub fn asinh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::asinh, (self.raw(),)) }
    }

    /// Takes the inverse hyperbolic sine of each element. In place.
    ///
    /// `asinh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_asinh_"))]
    #[inline]
    pub fn asinh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::asinh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse hyperbolic sine of each element. Writes to `out`.
    ///
    /// `asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("asinh", "asinh.out", "must_asinh_out"))]
    #[inline]
    pub fn asinh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::asinh_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the inverse tangent of each element, in radians.
    ///
    /// `atan(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_atan"))]
    #[inline]
    pub fn atan(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atan, (self.raw(),)) }
    }

    /// Takes the inverse tangent of each element, in radians. In place.
    ///
    /// `atan_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_atan_"))]
    #[inline]
    pub fn atan_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::atan_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse tangent of each element, in radians. Writes to `out`.
    ///
    /// `atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("atan", "atan.out", "must_atan_out"))]
    #[inline]
    pub fn atan_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atan_out, (self.raw(), out.raw_mut())) }
    }

    /// Finds the angle in `[-pi, pi]` of each point whose y is in the tensor and whose x is in `other`.
    ///
    /// `atan2(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 1.])?;
    /// let other = Tensor::new([1f32, -1.])?;
    /// let y = x.atan2(&other)?;
    /// let expected = Tensor::new([0.7854f32, 2.3562])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_atan2"))]
    #[inline]
    pub fn atan2(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atan2, (self.raw(), other.raw())) }
    }

    /// Finds the angle in `[-pi, pi]` of each point whose y is in the tensor and whose x is in `other`. In place.
    ///
    /// `atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias("must_atan2_"))]
    #[inline]
    pub fn atan2_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::atan2_, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Finds the angle in `[-pi, pi]` of each point whose y is in the tensor and whose x is in `other`. Writes to `out`.
    ///
    /// `atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("atan2", "atan2.out", "must_atan2_out"))]
    #[inline]
    pub fn atan2_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atan2_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes the inverse hyperbolic tangent of each element. Reals outside `[-1, 1]` give NaN.
    ///
    /// `atanh(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_atanh"))]
    #[inline]
    pub fn atanh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atanh, (self.raw(),)) }
    }

    /// Takes the inverse hyperbolic tangent of each element. Reals outside `[-1, 1]` give NaN. In place.
    ///
    /// `atanh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_atanh_"))]
    #[inline]
    pub fn atanh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::atanh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the inverse hyperbolic tangent of each element. Reals outside `[-1, 1]` give NaN. Writes to `out`.
    ///
    /// `atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("atanh", "atanh.out", "must_atanh_out"))]
    #[inline]
    pub fn atanh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::atanh_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the cosine of each element, given in radians.
    ///
    /// `cos(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([0f32, 1.])?;
    /// let y = x.cos()?;
    /// let expected = Tensor::new([1f32, 0.5403])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_cos"))]
    #[inline]
    pub fn cos(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cos, (self.raw(),)) }
    }

    /// Takes the cosine of each element, given in radians. In place.
    ///
    /// `cos_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_cos_"))]
    #[inline]
    pub fn cos_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::cos_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the cosine of each element, given in radians. Writes to `out`.
    ///
    /// `cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("cos", "cos.out", "must_cos_out"))]
    #[inline]
    pub fn cos_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cos_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the hyperbolic cosine of each element.
    ///
    /// `cosh(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_cosh"))]
    #[inline]
    pub fn cosh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cosh, (self.raw(),)) }
    }

    /// Takes the hyperbolic cosine of each element. In place.
    ///
    /// `cosh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_cosh_"))]
    #[inline]
    pub fn cosh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::cosh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the hyperbolic cosine of each element. Writes to `out`.
    ///
    /// `cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("cosh", "cosh.out", "must_cosh_out"))]
    #[inline]
    pub fn cosh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cosh_out, (self.raw(), out.raw_mut())) }
    }

    /// Converts each element from degrees to radians.
    ///
    /// `deg2rad(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_deg2rad"))]
    #[inline]
    pub fn deg2rad(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::deg2rad, (self.raw(),)) }
    }

    /// Converts each element from degrees to radians. In place.
    ///
    /// `deg2rad_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_deg2rad_"))]
    #[inline]
    pub fn deg2rad_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::deg2rad_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Converts each element from degrees to radians. Writes to `out`.
    ///
    /// `deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("deg2rad", "deg2rad.out", "must_deg2rad_out"))]
    #[inline]
    pub fn deg2rad_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::deg2rad_out, (self.raw(), out.raw_mut())) }
    }

    /// Converts each element from radians to degrees.
    ///
    /// `rad2deg(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_rad2deg"))]
    #[inline]
    pub fn rad2deg(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::rad2deg, (self.raw(),)) }
    }

    /// Converts each element from radians to degrees. In place.
    ///
    /// `rad2deg_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_rad2deg_"))]
    #[inline]
    pub fn rad2deg_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::rad2deg_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Converts each element from radians to degrees. Writes to `out`.
    ///
    /// `rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("rad2deg", "rad2deg.out", "must_rad2deg_out"))]
    #[inline]
    pub fn rad2deg_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::rad2deg_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the sine of each element, given in radians.
    ///
    /// `sin(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([0f32, 1.])?;
    /// let y = x.sin()?;
    /// let expected = Tensor::new([0f32, 0.8415])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_sin"))]
    #[inline]
    pub fn sin(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sin, (self.raw(),)) }
    }

    /// Takes the sine of each element, given in radians. In place.
    ///
    /// `sin_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sin_"))]
    #[inline]
    pub fn sin_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sin_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the sine of each element, given in radians. Writes to `out`.
    ///
    /// `sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("sin", "sin.out", "must_sin_out"))]
    #[inline]
    pub fn sin_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sin_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes `sin(pi * x) / (pi * x)` of each element, which is 1 at zero.
    ///
    /// `sinc(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_sinc"))]
    #[inline]
    pub fn sinc(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sinc, (self.raw(),)) }
    }

    /// Takes `sin(pi * x) / (pi * x)` of each element, which is 1 at zero. In place.
    ///
    /// `sinc_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sinc_"))]
    #[inline]
    pub fn sinc_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sinc_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes `sin(pi * x) / (pi * x)` of each element, which is 1 at zero. Writes to `out`.
    ///
    /// `sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("sinc", "sinc.out", "must_sinc_out"))]
    #[inline]
    pub fn sinc_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sinc_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the hyperbolic sine of each element.
    ///
    /// `sinh(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_sinh"))]
    #[inline]
    pub fn sinh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sinh, (self.raw(),)) }
    }

    /// Takes the hyperbolic sine of each element. In place.
    ///
    /// `sinh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_sinh_"))]
    #[inline]
    pub fn sinh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::sinh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the hyperbolic sine of each element. Writes to `out`.
    ///
    /// `sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("sinh", "sinh.out", "must_sinh_out"))]
    #[inline]
    pub fn sinh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::sinh_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the tangent of each element, given in radians.
    ///
    /// `tan(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_tan"))]
    #[inline]
    pub fn tan(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tan, (self.raw(),)) }
    }

    /// Takes the tangent of each element, given in radians. In place.
    ///
    /// `tan_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_tan_"))]
    #[inline]
    pub fn tan_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::tan_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the tangent of each element, given in radians. Writes to `out`.
    ///
    /// `tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("tan", "tan.out", "must_tan_out"))]
    #[inline]
    pub fn tan_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tan_out, (self.raw(), out.raw_mut())) }
    }

    /// Takes the hyperbolic tangent of each element.
    ///
    /// `tanh(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([-1f32, 0., 2.])?;
    /// let y = x.tanh()?;
    /// let expected = Tensor::new([-0.7616f32, 0., 0.964])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_tanh"))]
    #[inline]
    pub fn tanh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tanh, (self.raw(),)) }
    }

    /// Takes the hyperbolic tangent of each element. In place.
    ///
    /// `tanh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[doc(alias("must_tanh_"))]
    #[inline]
    pub fn tanh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::tanh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Takes the hyperbolic tangent of each element. Writes to `out`.
    ///
    /// `tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("tanh", "tanh.out", "must_tanh_out"))]
    #[inline]
    pub fn tanh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tanh_out, (self.raw(), out.raw_mut())) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `acos`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acos(&self) -> Tensor {
        must(self.acos())
    }

    /// Like `acos_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acos_(&mut self) -> &mut Self {
        must(self.acos_())
    }

    /// Like `acos_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acos_out(&self, out: &mut Tensor) {
        must(self.acos_out(out))
    }

    /// Like `acosh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acosh(&self) -> Tensor {
        must(self.acosh())
    }

    /// Like `acosh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acosh_(&mut self) -> &mut Self {
        must(self.acosh_())
    }

    /// Like `acosh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_acosh_out(&self, out: &mut Tensor) {
        must(self.acosh_out(out))
    }

    /// Like `arccos`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccos(&self) -> Tensor {
        must(self.arccos())
    }

    /// Like `arccos_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccos_(&mut self) -> &mut Self {
        must(self.arccos_())
    }

    /// Like `arccos_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccos_out(&self, out: &mut Tensor) {
        must(self.arccos_out(out))
    }

    /// Like `arccosh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccosh(&self) -> Tensor {
        must(self.arccosh())
    }

    /// Like `arccosh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccosh_(&mut self) -> &mut Self {
        must(self.arccosh_())
    }

    /// Like `arccosh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arccosh_out(&self, out: &mut Tensor) {
        must(self.arccosh_out(out))
    }

    /// Like `arcsin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsin(&self) -> Tensor {
        must(self.arcsin())
    }

    /// Like `arcsin_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsin_(&mut self) -> &mut Self {
        must(self.arcsin_())
    }

    /// Like `arcsin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsin_out(&self, out: &mut Tensor) {
        must(self.arcsin_out(out))
    }

    /// Like `arcsinh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsinh(&self) -> Tensor {
        must(self.arcsinh())
    }

    /// Like `arcsinh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsinh_(&mut self) -> &mut Self {
        must(self.arcsinh_())
    }

    /// Like `arcsinh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arcsinh_out(&self, out: &mut Tensor) {
        must(self.arcsinh_out(out))
    }

    /// Like `arctan`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan(&self) -> Tensor {
        must(self.arctan())
    }

    /// Like `arctan_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan_(&mut self) -> &mut Self {
        must(self.arctan_())
    }

    /// Like `arctan_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan_out(&self, out: &mut Tensor) {
        must(self.arctan_out(out))
    }

    /// Like `arctan2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan2(&self, other: &Tensor) -> Tensor {
        must(self.arctan2(other))
    }

    /// Like `arctan2_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan2_(&mut self, other: &Tensor) -> &mut Self {
        must(self.arctan2_(other))
    }

    /// Like `arctan2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctan2_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.arctan2_out(other, out))
    }

    /// Like `arctanh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctanh(&self) -> Tensor {
        must(self.arctanh())
    }

    /// Like `arctanh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctanh_(&mut self) -> &mut Self {
        must(self.arctanh_())
    }

    /// Like `arctanh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_arctanh_out(&self, out: &mut Tensor) {
        must(self.arctanh_out(out))
    }

    /// Like `asin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asin(&self) -> Tensor {
        must(self.asin())
    }

    /// Like `asin_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asin_(&mut self) -> &mut Self {
        must(self.asin_())
    }

    /// Like `asin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asin_out(&self, out: &mut Tensor) {
        must(self.asin_out(out))
    }

    /// Like `asinh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asinh(&self) -> Tensor {
        must(self.asinh())
    }

    /// Like `asinh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asinh_(&mut self) -> &mut Self {
        must(self.asinh_())
    }

    /// Like `asinh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_asinh_out(&self, out: &mut Tensor) {
        must(self.asinh_out(out))
    }

    /// Like `atan`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan(&self) -> Tensor {
        must(self.atan())
    }

    /// Like `atan_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan_(&mut self) -> &mut Self {
        must(self.atan_())
    }

    /// Like `atan_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan_out(&self, out: &mut Tensor) {
        must(self.atan_out(out))
    }

    /// Like `atan2`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan2(&self, other: &Tensor) -> Tensor {
        must(self.atan2(other))
    }

    /// Like `atan2_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan2_(&mut self, other: &Tensor) -> &mut Self {
        must(self.atan2_(other))
    }

    /// Like `atan2_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atan2_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.atan2_out(other, out))
    }

    /// Like `atanh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atanh(&self) -> Tensor {
        must(self.atanh())
    }

    /// Like `atanh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atanh_(&mut self) -> &mut Self {
        must(self.atanh_())
    }

    /// Like `atanh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_atanh_out(&self, out: &mut Tensor) {
        must(self.atanh_out(out))
    }

    /// Like `cos`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cos(&self) -> Tensor {
        must(self.cos())
    }

    /// Like `cos_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cos_(&mut self) -> &mut Self {
        must(self.cos_())
    }

    /// Like `cos_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cos_out(&self, out: &mut Tensor) {
        must(self.cos_out(out))
    }

    /// Like `cosh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosh(&self) -> Tensor {
        must(self.cosh())
    }

    /// Like `cosh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosh_(&mut self) -> &mut Self {
        must(self.cosh_())
    }

    /// Like `cosh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cosh_out(&self, out: &mut Tensor) {
        must(self.cosh_out(out))
    }

    /// Like `deg2rad`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_deg2rad(&self) -> Tensor {
        must(self.deg2rad())
    }

    /// Like `deg2rad_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_deg2rad_(&mut self) -> &mut Self {
        must(self.deg2rad_())
    }

    /// Like `deg2rad_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_deg2rad_out(&self, out: &mut Tensor) {
        must(self.deg2rad_out(out))
    }

    /// Like `rad2deg`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rad2deg(&self) -> Tensor {
        must(self.rad2deg())
    }

    /// Like `rad2deg_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rad2deg_(&mut self) -> &mut Self {
        must(self.rad2deg_())
    }

    /// Like `rad2deg_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rad2deg_out(&self, out: &mut Tensor) {
        must(self.rad2deg_out(out))
    }

    /// Like `sin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sin(&self) -> Tensor {
        must(self.sin())
    }

    /// Like `sin_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sin_(&mut self) -> &mut Self {
        must(self.sin_())
    }

    /// Like `sin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sin_out(&self, out: &mut Tensor) {
        must(self.sin_out(out))
    }

    /// Like `sinc`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinc(&self) -> Tensor {
        must(self.sinc())
    }

    /// Like `sinc_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinc_(&mut self) -> &mut Self {
        must(self.sinc_())
    }

    /// Like `sinc_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinc_out(&self, out: &mut Tensor) {
        must(self.sinc_out(out))
    }

    /// Like `sinh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinh(&self) -> Tensor {
        must(self.sinh())
    }

    /// Like `sinh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinh_(&mut self) -> &mut Self {
        must(self.sinh_())
    }

    /// Like `sinh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_sinh_out(&self, out: &mut Tensor) {
        must(self.sinh_out(out))
    }

    /// Like `tan`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tan(&self) -> Tensor {
        must(self.tan())
    }

    /// Like `tan_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tan_(&mut self) -> &mut Self {
        must(self.tan_())
    }

    /// Like `tan_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tan_out(&self, out: &mut Tensor) {
        must(self.tan_out(out))
    }

    /// Like `tanh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tanh(&self) -> Tensor {
        must(self.tanh())
    }

    /// Like `tanh_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tanh_(&mut self) -> &mut Self {
        must(self.tanh_())
    }

    /// Like `tanh_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tanh_out(&self, out: &mut Tensor) {
        must(self.tanh_out(out))
    }
}
