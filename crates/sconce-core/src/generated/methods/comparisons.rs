// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Comparisons
///
/// Tests of elements, and of whole tensors.
///
/// [`allclose`](#method.allclose)
/// [`eq_scalar`](#method.eq_scalar)
/// [`eq`](#method.eq)
/// [`equal`](#method.equal)
/// [`ge_scalar`](#method.ge_scalar)
/// [`ge`](#method.ge)
/// [`greater_scalar`](#method.greater_scalar)
/// [`greater`](#method.greater)
/// [`greater_equal_scalar`](#method.greater_equal_scalar)
/// [`greater_equal`](#method.greater_equal)
/// [`gt_scalar`](#method.gt_scalar)
/// [`gt`](#method.gt)
/// [`isclose`](#method.isclose)
/// [`isfinite`](#method.isfinite)
/// [`scalar_isin`](#method.scalar_isin)
/// [`isin_scalar`](#method.isin_scalar)
/// [`isin`](#method.isin)
/// [`isinf`](#method.isinf)
/// [`isnan`](#method.isnan)
/// [`isneginf`](#method.isneginf)
/// [`isposinf`](#method.isposinf)
/// [`isreal`](#method.isreal)
/// [`le_scalar`](#method.le_scalar)
/// [`le`](#method.le)
/// [`less_scalar`](#method.less_scalar)
/// [`less`](#method.less)
/// [`less_equal_scalar`](#method.less_equal_scalar)
/// [`less_equal`](#method.less_equal)
/// [`lt_scalar`](#method.lt_scalar)
/// [`lt`](#method.lt)
/// [`ne_scalar`](#method.ne_scalar)
/// [`ne`](#method.ne)
/// [`not_equal_scalar`](#method.not_equal_scalar)
/// [`not_equal`](#method.not_equal)
impl Tensor {
    /// Tells whether `abs(self - other) <= atol + rtol * abs(other)` holds everywhere, after broadcasting. Two NaNs count as close only with `equal_nan`.
    ///
    /// `allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool`, in every release.
    /// [`allclose_with`](Self::allclose_with) overrides `rtol=1e-05`, `atol=1e-08`, `equal_nan=False`.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let other = Tensor::new([1f32, 2.05])?;
    /// let y = x.allclose_with(&other, |o| o.atol(0.1))?;
    /// assert!(y);
    /// ```
    #[doc(alias("must_allclose"))]
    #[inline]
    pub fn allclose(&self, other: &Tensor) -> Result<bool> {
        self.allclose_with(other, identity)
    }

    /// Like [`allclose`](Self::allclose), but takes a closure that sets its options.
    #[doc(alias("must_allclose_with"))]
    #[inline]
    pub fn allclose_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(AllcloseOptions) -> AllcloseOptions,
    ) -> Result<bool> {
        let options = options(AllcloseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::allclose,
                (self.raw(), other.raw(), options.rtol, options.atol, options.equal_nan),
            )
        }
    }

    /// Tests whether each element equals `other`.
    ///
    /// `eq.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`eq`](Self::eq).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let y = x.eq_scalar(2)?;
    /// assert_eq!(y.to_vec::<bool>()?, [false, true]);
    /// ```
    #[doc(alias("eq", "eq.Scalar", "must_eq_scalar"))]
    #[inline]
    pub fn eq_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: eq
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::eq_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element equals the matching one of `other`, after broadcasting.
    ///
    /// `eq.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`eq_scalar`](Self::eq_scalar).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let other = Tensor::new([1i64, 3])?;
    /// let y = x.eq(&other)?;
    /// assert_eq!(y.to_vec::<bool>()?, [true, false]);
    /// ```
    #[doc(alias("eq.Tensor", "must_eq"))]
    #[inline]
    pub fn eq(&self, other: &Tensor) -> Result<Tensor> { // other overloads: eq_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::eq_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element equals `other`. In place.
    ///
    /// `eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`eq_`](Self::eq_).
    #[doc(alias("eq_", "eq_.Scalar", "must_eq_scalar_"))]
    #[inline]
    pub fn eq_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: eq_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::eq__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Tests whether each element equals the matching one of `other`, after broadcasting. In place.
    ///
    /// `eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`eq_scalar_`](Self::eq_scalar_).
    #[doc(alias("eq_.Tensor", "must_eq_"))]
    #[inline]
    pub fn eq_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: eq_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::eq__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether each element equals `other`. Writes to `out`.
    ///
    /// `eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("eq", "eq.Scalar_out", "must_eq_scalar_out"))]
    #[inline]
    pub fn eq_scalar_out( // other overloads: eq_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::eq_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Tests whether each element equals the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("eq", "eq.Tensor_out", "must_eq_out"))]
    #[inline]
    pub fn eq_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: eq_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::eq_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Tells whether `other` has the same shape and elements as the tensor. NaN equals nothing, itself included.
    ///
    /// `equal(Tensor self, Tensor other) -> bool`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let other = Tensor::new([1i64, 2])?;
    /// let y = x.equal(&other)?;
    /// assert!(y);
    /// ```
    #[doc(alias("must_equal"))]
    #[inline]
    pub fn equal(&self, other: &Tensor) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::equal, (self.raw(), other.raw())) }
    }

    /// Tests whether each element is at least `other`.
    ///
    /// `ge.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`ge`](Self::ge).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3])?;
    /// let y = x.ge_scalar(2)?;
    /// assert_eq!(y.to_vec::<bool>()?, [false, true, true]);
    /// ```
    #[doc(alias("ge", "ge.Scalar", "must_ge_scalar"))]
    #[inline]
    pub fn ge_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: ge
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ge_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element is at least the matching one of `other`, after broadcasting.
    ///
    /// `ge.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`ge_scalar`](Self::ge_scalar).
    #[doc(alias("ge.Tensor", "must_ge"))]
    #[inline]
    pub fn ge(&self, other: &Tensor) -> Result<Tensor> { // other overloads: ge_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ge_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element is at least `other`. In place.
    ///
    /// `ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`ge_`](Self::ge_).
    #[doc(alias("ge_", "ge_.Scalar", "must_ge_scalar_"))]
    #[inline]
    pub fn ge_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: ge_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ge__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Tests whether each element is at least the matching one of `other`, after broadcasting. In place.
    ///
    /// `ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`ge_scalar_`](Self::ge_scalar_).
    #[doc(alias("ge_.Tensor", "must_ge_"))]
    #[inline]
    pub fn ge_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: ge_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ge__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether each element is at least `other`. Writes to `out`.
    ///
    /// `ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("ge", "ge.Scalar_out", "must_ge_scalar_out"))]
    #[inline]
    pub fn ge_scalar_out( // other overloads: ge_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::ge_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Tests whether each element is at least the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("ge", "ge.Tensor_out", "must_ge_out"))]
    #[inline]
    pub fn ge_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: ge_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ge_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Tests whether each element is greater than `other`. Same as `gt`.
    ///
    /// `greater.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`greater`](Self::greater).
    #[doc(alias("greater", "greater.Scalar", "must_greater_scalar"))]
    #[inline]
    pub fn greater_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: greater
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::greater_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element is greater than `other`. Same as `gt`.
    ///
    /// `greater.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`greater_scalar`](Self::greater_scalar).
    #[doc(alias("greater.Tensor", "must_greater"))]
    #[inline]
    pub fn greater(&self, other: &Tensor) -> Result<Tensor> { // other overloads: greater_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::greater_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element is greater than `other`. Same as `gt`. In place.
    ///
    /// `greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`greater_`](Self::greater_).
    #[doc(alias("greater_", "greater_.Scalar", "must_greater_scalar_"))]
    #[inline]
    pub fn greater_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: greater_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::greater__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Tests whether each element is greater than `other`. Same as `gt`. In place.
    ///
    /// `greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`greater_scalar_`](Self::greater_scalar_).
    #[doc(alias("greater_.Tensor", "must_greater_"))]
    #[inline]
    pub fn greater_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: greater_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::greater__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether each element is greater than `other`. Same as `gt`. Writes to `out`.
    ///
    /// `greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("greater", "greater.Scalar_out", "must_greater_scalar_out"))]
    #[inline]
    pub fn greater_scalar_out( // other overloads: greater_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::greater_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Tests whether each element is greater than `other`. Same as `gt`. Writes to `out`.
    ///
    /// `greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("greater", "greater.Tensor_out", "must_greater_out"))]
    #[inline]
    pub fn greater_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: greater_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::greater_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Tests whether each element is at least `other`. Same as `ge`.
    ///
    /// `greater_equal.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`greater_equal`](Self::greater_equal).
    #[doc(alias("greater_equal", "greater_equal.Scalar", "must_greater_equal_scalar"))]
    #[inline]
    pub fn greater_equal_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: greater_equal
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::greater_equal_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element is at least `other`. Same as `ge`.
    ///
    /// `greater_equal.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`greater_equal_scalar`](Self::greater_equal_scalar).
    #[doc(alias("greater_equal.Tensor", "must_greater_equal"))]
    #[inline]
    pub fn greater_equal(&self, other: &Tensor) -> Result<Tensor> { // other overloads: greater_equal_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::greater_equal_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element is at least `other`. Same as `ge`. In place.
    ///
    /// `greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`greater_equal_`](Self::greater_equal_).
    #[doc(
        alias("greater_equal_", "greater_equal_.Scalar", "must_greater_equal_scalar_")
    )]
    #[inline]
    pub fn greater_equal_scalar_( // other overloads: greater_equal_
        &mut self,
        other: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::greater_equal__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Tests whether each element is at least `other`. Same as `ge`. In place.
    ///
    /// `greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`greater_equal_scalar_`](Self::greater_equal_scalar_).
    #[doc(alias("greater_equal_.Tensor", "must_greater_equal_"))]
    #[inline]
    pub fn greater_equal_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: greater_equal_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::greater_equal__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Tests whether each element is at least `other`. Same as `ge`. Writes to `out`.
    ///
    /// `greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "greater_equal",
            "greater_equal.Scalar_out",
            "must_greater_equal_scalar_out"
        )
    )]
    #[inline]
    pub fn greater_equal_scalar_out( // other overloads: greater_equal_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::greater_equal_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Tests whether each element is at least `other`. Same as `ge`. Writes to `out`.
    ///
    /// `greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("greater_equal", "greater_equal.Tensor_out", "must_greater_equal_out"))]
    #[inline]
    pub fn greater_equal_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: greater_equal_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::greater_equal_Tensor_out,
                (self.raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Tests whether each element is greater than `other`.
    ///
    /// `gt.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`gt`](Self::gt).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3])?;
    /// let y = x.gt_scalar(2)?;
    /// assert_eq!(y.to_vec::<bool>()?, [false, false, true]);
    /// ```
    #[doc(alias("gt", "gt.Scalar", "must_gt_scalar"))]
    #[inline]
    pub fn gt_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: gt
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gt_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element is greater than the matching one of `other`, after broadcasting.
    ///
    /// `gt.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`gt_scalar`](Self::gt_scalar).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 5])?;
    /// let other = Tensor::new([2i64, 2])?;
    /// let y = x.gt(&other)?;
    /// assert_eq!(y.to_vec::<bool>()?, [false, true]);
    /// ```
    #[doc(alias("gt.Tensor", "must_gt"))]
    #[inline]
    pub fn gt(&self, other: &Tensor) -> Result<Tensor> { // other overloads: gt_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gt_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element is greater than `other`. In place.
    ///
    /// `gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`gt_`](Self::gt_).
    #[doc(alias("gt_", "gt_.Scalar", "must_gt_scalar_"))]
    #[inline]
    pub fn gt_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: gt_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::gt__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Tests whether each element is greater than the matching one of `other`, after broadcasting. In place.
    ///
    /// `gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`gt_scalar_`](Self::gt_scalar_).
    #[doc(alias("gt_.Tensor", "must_gt_"))]
    #[inline]
    pub fn gt_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: gt_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::gt__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether each element is greater than `other`. Writes to `out`.
    ///
    /// `gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("gt", "gt.Scalar_out", "must_gt_scalar_out"))]
    #[inline]
    pub fn gt_scalar_out( // other overloads: gt_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::gt_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Tests whether each element is greater than the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("gt", "gt.Tensor_out", "must_gt_out"))]
    #[inline]
    pub fn gt_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: gt_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::gt_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Tests `abs(self - other) <= atol + rtol * abs(other)` element by element. Two NaNs count as close only with `equal_nan`.
    ///
    /// `isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor`, in every release.
    /// [`isclose_with`](Self::isclose_with) overrides `rtol=1e-05`, `atol=1e-08`, `equal_nan=False`.
    #[doc(alias("must_isclose"))]
    #[inline]
    pub fn isclose(&self, other: &Tensor) -> Result<Tensor> {
        self.isclose_with(other, identity)
    }

    /// Like [`isclose`](Self::isclose), but takes a closure that sets its options.
    #[doc(alias("must_isclose_with"))]
    #[inline]
    pub fn isclose_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(IscloseOptions) -> IscloseOptions,
    ) -> Result<Tensor> {
        let options = options(IscloseOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isclose,
                (self.raw(), other.raw(), options.rtol, options.atol, options.equal_nan),
            )
        }
    }

    /// Tests whether each element is neither NaN nor infinite.
    ///
    /// `isfinite(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1f32, f32::INFINITY, f32::NAN])?;
    /// let y = x.isfinite()?;
    /// assert_eq!(y.to_vec::<bool>()?, [true, false, false]);
    /// ```
    #[doc(alias("must_isfinite"))]
    #[inline]
    pub fn isfinite(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isfinite, (self.raw(),)) }
    }

    /// Tests whether `element` occurs in `test_elements`, giving a zero-dimensional bool tensor; `invert` flips the answer.
    ///
    /// `isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`, in every release.
    /// [`scalar_isin_with`](Self::scalar_isin_with) overrides `assume_unique=False`, `invert=False`.
    ///
    /// Other overloads: [`isin_scalar`](Self::isin_scalar), [`isin`](Self::isin).
    #[doc(alias("isin", "isin.Scalar_Tensor", "must_scalar_isin"))]
    #[inline]
    pub fn scalar_isin( // other overloads: isin_scalar, isin
        element: impl Into<Scalar>,
        test_elements: &Tensor,
    ) -> Result<Tensor> {
        Self::scalar_isin_with(element, test_elements, identity)
    }

    /// Like [`scalar_isin`](Self::scalar_isin), but takes a closure that sets its options.
    #[doc(alias("must_scalar_isin_with"))]
    #[inline]
    pub fn scalar_isin_with( // other overloads: isin_scalar, isin
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        options: impl FnOnce(ScalarIsinOptions) -> ScalarIsinOptions,
    ) -> Result<Tensor> {
        let options = options(ScalarIsinOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Scalar_Tensor,
                (
                    element.into().raw(),
                    test_elements.raw(),
                    options.assume_unique,
                    options.invert,
                ),
            )
        }
    }

    /// Tests whether each element equals `test_element`; `invert` flips the answers.
    ///
    /// `isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor`, in every release.
    /// [`isin_scalar_with`](Self::isin_scalar_with) overrides `assume_unique=False`, `invert=False`.
    ///
    /// Other overloads: [`scalar_isin`](Self::scalar_isin), [`isin`](Self::isin).
    #[doc(alias("isin", "isin.Tensor_Scalar", "must_isin_scalar"))]
    #[inline]
    pub fn isin_scalar(&self, test_element: impl Into<Scalar>) -> Result<Tensor> { // other overloads: scalar_isin, isin
        self.isin_scalar_with(test_element, identity)
    }

    /// Like [`isin_scalar`](Self::isin_scalar), but takes a closure that sets its options.
    #[doc(alias("must_isin_scalar_with"))]
    #[inline]
    pub fn isin_scalar_with( // other overloads: scalar_isin, isin
        &self,
        test_element: impl Into<Scalar>,
        options: impl FnOnce(IsinScalarOptions) -> IsinScalarOptions,
    ) -> Result<Tensor> {
        let options = options(IsinScalarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Tensor_Scalar,
                (
                    self.raw(),
                    test_element.into().raw(),
                    options.assume_unique,
                    options.invert,
                ),
            )
        }
    }

    /// Tests whether each element occurs anywhere in `test_elements`; `invert` flips the answers. `assume_unique` promises that neither side has duplicates.
    ///
    /// `isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`, in every release.
    /// [`isin_with`](Self::isin_with) overrides `assume_unique=False`, `invert=False`.
    ///
    /// Other overloads: [`scalar_isin`](Self::scalar_isin), [`isin_scalar`](Self::isin_scalar).
    #[doc(alias("isin.Tensor_Tensor", "must_isin"))]
    #[inline]
    pub fn isin(&self, test_elements: &Tensor) -> Result<Tensor> { // other overloads: scalar_isin, isin_scalar
        self.isin_with(test_elements, identity)
    }

    /// Like [`isin`](Self::isin), but takes a closure that sets its options.
    #[doc(alias("must_isin_with"))]
    #[inline]
    pub fn isin_with( // other overloads: scalar_isin, isin_scalar
        &self,
        test_elements: &Tensor,
        options: impl FnOnce(IsinOptions) -> IsinOptions,
    ) -> Result<Tensor> {
        let options = options(IsinOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Tensor_Tensor,
                (self.raw(), test_elements.raw(), options.assume_unique, options.invert),
            )
        }
    }

    /// Tests whether `element` occurs in `test_elements`, giving a zero-dimensional bool tensor; `invert` flips the answer. Writes to `out`.
    ///
    /// `isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`scalar_isin_out_with`](Self::scalar_isin_out_with) overrides `assume_unique=False`, `invert=False`.
    #[doc(alias("isin", "isin.Scalar_Tensor_out", "must_scalar_isin_out"))]
    #[inline]
    pub fn scalar_isin_out( // other overloads: isin_scalar_out, isin_out
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::scalar_isin_out_with(element, test_elements, out, identity)
    }

    /// Like [`scalar_isin_out`](Self::scalar_isin_out), but takes a closure that sets its options.
    #[doc(alias("must_scalar_isin_out_with"))]
    #[inline]
    pub fn scalar_isin_out_with( // other overloads: isin_scalar_out, isin_out
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(ScalarIsinOutOptions) -> ScalarIsinOutOptions,
    ) -> Result<()> {
        let options = options(ScalarIsinOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Scalar_Tensor_out,
                (
                    element.into().raw(),
                    test_elements.raw(),
                    options.assume_unique,
                    options.invert,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Tests whether each element equals `test_element`; `invert` flips the answers. Writes to `out`.
    ///
    /// `isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`isin_scalar_out_with`](Self::isin_scalar_out_with) overrides `assume_unique=False`, `invert=False`.
    #[doc(alias("isin", "isin.Tensor_Scalar_out", "must_isin_scalar_out"))]
    #[inline]
    pub fn isin_scalar_out( // other overloads: scalar_isin_out, isin_out
        &self,
        test_element: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        self.isin_scalar_out_with(test_element, out, identity)
    }

    /// Like [`isin_scalar_out`](Self::isin_scalar_out), but takes a closure that sets its options.
    #[doc(alias("must_isin_scalar_out_with"))]
    #[inline]
    pub fn isin_scalar_out_with( // other overloads: scalar_isin_out, isin_out
        &self,
        test_element: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(IsinScalarOutOptions) -> IsinScalarOutOptions,
    ) -> Result<()> {
        let options = options(IsinScalarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Tensor_Scalar_out,
                (
                    self.raw(),
                    test_element.into().raw(),
                    options.assume_unique,
                    options.invert,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Tests whether each element occurs anywhere in `test_elements`; `invert` flips the answers. `assume_unique` promises that neither side has duplicates. Writes to `out`.
    ///
    /// `isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`isin_out_with`](Self::isin_out_with) overrides `assume_unique=False`, `invert=False`.
    #[doc(alias("isin", "isin.Tensor_Tensor_out", "must_isin_out"))]
    #[inline]
    pub fn isin_out(&self, test_elements: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: scalar_isin_out, isin_scalar_out
        self.isin_out_with(test_elements, out, identity)
    }

    /// Like [`isin_out`](Self::isin_out), but takes a closure that sets its options.
    #[doc(alias("must_isin_out_with"))]
    #[inline]
    pub fn isin_out_with( // other overloads: scalar_isin_out, isin_scalar_out
        &self,
        test_elements: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(IsinOutOptions) -> IsinOutOptions,
    ) -> Result<()> {
        let options = options(IsinOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::isin_Tensor_Tensor_out,
                (
                    self.raw(),
                    test_elements.raw(),
                    options.assume_unique,
                    options.invert,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Tests whether each element is an infinity of either sign.
    ///
    /// `isinf(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_isinf"))]
    #[inline]
    pub fn isinf(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isinf, (self.raw(),)) }
    }

    /// Tests whether each element is an infinity of either sign. Writes to `out`.
    ///
    /// `isinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("isinf", "isinf.out", "must_isinf_out"))]
    #[inline]
    pub fn isinf_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isinf_out, (self.raw(), out.raw_mut())) }
    }

    /// Tests whether each element is NaN.
    ///
    /// `isnan(Tensor self) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1f32, f32::NAN])?;
    /// let y = x.isnan()?;
    /// assert_eq!(y.to_vec::<bool>()?, [false, true]);
    /// ```
    #[doc(alias("must_isnan"))]
    #[inline]
    pub fn isnan(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isnan, (self.raw(),)) }
    }

    /// Tests whether each element is NaN. Writes to `out`.
    ///
    /// `isnan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("isnan", "isnan.out", "must_isnan_out"))]
    #[inline]
    pub fn isnan_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isnan_out, (self.raw(), out.raw_mut())) }
    }

    /// Tests whether each element is negative infinity.
    ///
    /// `isneginf(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_isneginf"))]
    #[inline]
    pub fn isneginf(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isneginf, (self.raw(),)) }
    }

    /// Tests whether each element is negative infinity. Writes to `out`.
    ///
    /// `isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("isneginf", "isneginf.out", "must_isneginf_out"))]
    #[inline]
    pub fn isneginf_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isneginf_out, (self.raw(), out.raw_mut())) }
    }

    /// Tests whether each element is positive infinity.
    ///
    /// `isposinf(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_isposinf"))]
    #[inline]
    pub fn isposinf(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isposinf, (self.raw(),)) }
    }

    /// Tests whether each element is positive infinity. Writes to `out`.
    ///
    /// `isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("isposinf", "isposinf.out", "must_isposinf_out"))]
    #[inline]
    pub fn isposinf_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isposinf_out, (self.raw(), out.raw_mut())) }
    }

    /// Tests whether each element has an imaginary part of zero.
    ///
    /// `isreal(Tensor self) -> Tensor`, in every release.
    #[doc(alias("must_isreal"))]
    #[inline]
    pub fn isreal(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::isreal, (self.raw(),)) }
    }

    /// Tests whether each element is at most `other`.
    ///
    /// `le.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`le`](Self::le).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3])?;
    /// let y = x.le_scalar(2)?;
    /// assert_eq!(y.to_vec::<bool>()?, [true, true, false]);
    /// ```
    #[doc(alias("le", "le.Scalar", "must_le_scalar"))]
    #[inline]
    pub fn le_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: le
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::le_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element is at most the matching one of `other`, after broadcasting.
    ///
    /// `le.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`le_scalar`](Self::le_scalar).
    #[doc(alias("le.Tensor", "must_le"))]
    #[inline]
    pub fn le(&self, other: &Tensor) -> Result<Tensor> { // other overloads: le_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::le_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element is at most `other`. In place.
    ///
    /// `le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`le_`](Self::le_).
    #[doc(alias("le_", "le_.Scalar", "must_le_scalar_"))]
    #[inline]
    pub fn le_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: le_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::le__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Tests whether each element is at most the matching one of `other`, after broadcasting. In place.
    ///
    /// `le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`le_scalar_`](Self::le_scalar_).
    #[doc(alias("le_.Tensor", "must_le_"))]
    #[inline]
    pub fn le_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: le_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::le__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether each element is at most `other`. Writes to `out`.
    ///
    /// `le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("le", "le.Scalar_out", "must_le_scalar_out"))]
    #[inline]
    pub fn le_scalar_out( // other overloads: le_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::le_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Tests whether each element is at most the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("le", "le.Tensor_out", "must_le_out"))]
    #[inline]
    pub fn le_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: le_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::le_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Tests whether each element is less than `other`. Same as `lt`.
    ///
    /// `less.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`less`](Self::less).
    #[doc(alias("less", "less.Scalar", "must_less_scalar"))]
    #[inline]
    pub fn less_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: less
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::less_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element is less than `other`. Same as `lt`.
    ///
    /// `less.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`less_scalar`](Self::less_scalar).
    #[doc(alias("less.Tensor", "must_less"))]
    #[inline]
    pub fn less(&self, other: &Tensor) -> Result<Tensor> { // other overloads: less_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::less_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element is less than `other`. Same as `lt`. In place.
    ///
    /// `less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`less_`](Self::less_).
    #[doc(alias("less_", "less_.Scalar", "must_less_scalar_"))]
    #[inline]
    pub fn less_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: less_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::less__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Tests whether each element is less than `other`. Same as `lt`. In place.
    ///
    /// `less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`less_scalar_`](Self::less_scalar_).
    #[doc(alias("less_.Tensor", "must_less_"))]
    #[inline]
    pub fn less_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: less_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::less__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether each element is less than `other`. Same as `lt`. Writes to `out`.
    ///
    /// `less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("less", "less.Scalar_out", "must_less_scalar_out"))]
    #[inline]
    pub fn less_scalar_out( // other overloads: less_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::less_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Tests whether each element is less than `other`. Same as `lt`. Writes to `out`.
    ///
    /// `less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("less", "less.Tensor_out", "must_less_out"))]
    #[inline]
    pub fn less_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: less_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::less_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Tests whether each element is at most `other`. Same as `le`.
    ///
    /// `less_equal.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`less_equal`](Self::less_equal).
    #[doc(alias("less_equal", "less_equal.Scalar", "must_less_equal_scalar"))]
    #[inline]
    pub fn less_equal_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: less_equal
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::less_equal_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element is at most `other`. Same as `le`.
    ///
    /// `less_equal.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`less_equal_scalar`](Self::less_equal_scalar).
    #[doc(alias("less_equal.Tensor", "must_less_equal"))]
    #[inline]
    pub fn less_equal(&self, other: &Tensor) -> Result<Tensor> { // other overloads: less_equal_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::less_equal_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element is at most `other`. Same as `le`. In place.
    ///
    /// `less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`less_equal_`](Self::less_equal_).
    #[doc(alias("less_equal_", "less_equal_.Scalar", "must_less_equal_scalar_"))]
    #[inline]
    pub fn less_equal_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: less_equal_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::less_equal__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Tests whether each element is at most `other`. Same as `le`. In place.
    ///
    /// `less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`less_equal_scalar_`](Self::less_equal_scalar_).
    #[doc(alias("less_equal_.Tensor", "must_less_equal_"))]
    #[inline]
    pub fn less_equal_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: less_equal_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::less_equal__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Tests whether each element is at most `other`. Same as `le`. Writes to `out`.
    ///
    /// `less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("less_equal", "less_equal.Scalar_out", "must_less_equal_scalar_out"))]
    #[inline]
    pub fn less_equal_scalar_out( // other overloads: less_equal_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::less_equal_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Tests whether each element is at most `other`. Same as `le`. Writes to `out`.
    ///
    /// `less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("less_equal", "less_equal.Tensor_out", "must_less_equal_out"))]
    #[inline]
    pub fn less_equal_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: less_equal_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::less_equal_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Tests whether each element is less than `other`.
    ///
    /// `lt.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`lt`](Self::lt).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2, 3])?;
    /// let y = x.lt_scalar(2)?;
    /// assert_eq!(y.to_vec::<bool>()?, [true, false, false]);
    /// ```
    #[doc(alias("lt", "lt.Scalar", "must_lt_scalar"))]
    #[inline]
    pub fn lt_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: lt
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lt_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element is less than the matching one of `other`, after broadcasting.
    ///
    /// `lt.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`lt_scalar`](Self::lt_scalar).
    #[doc(alias("lt.Tensor", "must_lt"))]
    #[inline]
    pub fn lt(&self, other: &Tensor) -> Result<Tensor> { // other overloads: lt_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lt_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element is less than `other`. In place.
    ///
    /// `lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`lt_`](Self::lt_).
    #[doc(alias("lt_", "lt_.Scalar", "must_lt_scalar_"))]
    #[inline]
    pub fn lt_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: lt_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::lt__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Tests whether each element is less than the matching one of `other`, after broadcasting. In place.
    ///
    /// `lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`lt_scalar_`](Self::lt_scalar_).
    #[doc(alias("lt_.Tensor", "must_lt_"))]
    #[inline]
    pub fn lt_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: lt_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::lt__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether each element is less than `other`. Writes to `out`.
    ///
    /// `lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("lt", "lt.Scalar_out", "must_lt_scalar_out"))]
    #[inline]
    pub fn lt_scalar_out( // other overloads: lt_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::lt_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Tests whether each element is less than the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("lt", "lt.Tensor_out", "must_lt_out"))]
    #[inline]
    pub fn lt_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: lt_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::lt_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Tests whether each element differs from `other`.
    ///
    /// `ne.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`ne`](Self::ne).
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let y = x.ne_scalar(2)?;
    /// assert_eq!(y.to_vec::<bool>()?, [true, false]);
    /// ```
    #[doc(alias("ne", "ne.Scalar", "must_ne_scalar"))]
    #[inline]
    pub fn ne_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: ne
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ne_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element differs from the matching one of `other`, after broadcasting.
    ///
    /// `ne.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`ne_scalar`](Self::ne_scalar).
    #[doc(alias("ne.Tensor", "must_ne"))]
    #[inline]
    pub fn ne(&self, other: &Tensor) -> Result<Tensor> { // other overloads: ne_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ne_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element differs from `other`. In place.
    ///
    /// `ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`ne_`](Self::ne_).
    #[doc(alias("ne_", "ne_.Scalar", "must_ne_scalar_"))]
    #[inline]
    pub fn ne_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: ne_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ne__Scalar, (self.raw_mut(), other.into().raw())) }?;
        Ok(self)
    }

    /// Tests whether each element differs from the matching one of `other`, after broadcasting. In place.
    ///
    /// `ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`ne_scalar_`](Self::ne_scalar_).
    #[doc(alias("ne_.Tensor", "must_ne_"))]
    #[inline]
    pub fn ne_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: ne_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::ne__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether each element differs from `other`. Writes to `out`.
    ///
    /// `ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("ne", "ne.Scalar_out", "must_ne_scalar_out"))]
    #[inline]
    pub fn ne_scalar_out( // other overloads: ne_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::ne_Scalar_out, (self.raw(), other.into().raw(), out.raw_mut()))
        }
    }

    /// Tests whether each element differs from the matching one of `other`, after broadcasting. Writes to `out`.
    ///
    /// `ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("ne", "ne.Tensor_out", "must_ne_out"))]
    #[inline]
    pub fn ne_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: ne_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ne_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Tests whether each element differs from `other`. Same as `ne`.
    ///
    /// `not_equal.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`not_equal`](Self::not_equal).
    #[doc(alias("not_equal", "not_equal.Scalar", "must_not_equal_scalar"))]
    #[inline]
    pub fn not_equal_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> { // other overloads: not_equal
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::not_equal_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Tests whether each element differs from `other`. Same as `ne`.
    ///
    /// `not_equal.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// Other overloads: [`not_equal_scalar`](Self::not_equal_scalar).
    #[doc(alias("not_equal.Tensor", "must_not_equal"))]
    #[inline]
    pub fn not_equal(&self, other: &Tensor) -> Result<Tensor> { // other overloads: not_equal_scalar
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::not_equal_Tensor, (self.raw(), other.raw())) }
    }

    /// Tests whether each element differs from `other`. Same as `ne`. In place.
    ///
    /// `not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`not_equal_`](Self::not_equal_).
    #[doc(alias("not_equal_", "not_equal_.Scalar", "must_not_equal_scalar_"))]
    #[inline]
    pub fn not_equal_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> { // other overloads: not_equal_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::not_equal__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Tests whether each element differs from `other`. Same as `ne`. In place.
    ///
    /// `not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    ///
    /// Other overloads: [`not_equal_scalar_`](Self::not_equal_scalar_).
    #[doc(alias("not_equal_.Tensor", "must_not_equal_"))]
    #[inline]
    pub fn not_equal_(&mut self, other: &Tensor) -> Result<&mut Self> { // other overloads: not_equal_scalar_
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::not_equal__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Tests whether each element differs from `other`. Same as `ne`. Writes to `out`.
    ///
    /// `not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("not_equal", "not_equal.Scalar_out", "must_not_equal_scalar_out"))]
    #[inline]
    pub fn not_equal_scalar_out( // other overloads: not_equal_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::not_equal_Scalar_out,
                (self.raw(), other.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Tests whether each element differs from `other`. Same as `ne`. Writes to `out`.
    ///
    /// `not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("not_equal", "not_equal.Tensor_out", "must_not_equal_out"))]
    #[inline]
    pub fn not_equal_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: not_equal_scalar_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::not_equal_Tensor_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `allclose`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_allclose(&self, other: &Tensor) -> bool {
        must(self.allclose(other))
    }

    /// Like `allclose_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_allclose_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(AllcloseOptions) -> AllcloseOptions,
    ) -> bool {
        must(self.allclose_with(other, options))
    }

    /// Like `eq_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: eq
        must(self.eq_scalar(other))
    }

    /// Like `eq`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq(&self, other: &Tensor) -> Tensor { // other overloads: eq_scalar
        must(self.eq(other))
    }

    /// Like `eq_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: eq_
        must(self.eq_scalar_(other))
    }

    /// Like `eq_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_(&mut self, other: &Tensor) -> &mut Self { // other overloads: eq_scalar_
        must(self.eq_(other))
    }

    /// Like `eq_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: eq_out
        must(self.eq_scalar_out(other, out))
    }

    /// Like `eq_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_eq_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: eq_scalar_out
        must(self.eq_out(other, out))
    }

    /// Like `equal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_equal(&self, other: &Tensor) -> bool {
        must(self.equal(other))
    }

    /// Like `ge_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: ge
        must(self.ge_scalar(other))
    }

    /// Like `ge`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge(&self, other: &Tensor) -> Tensor { // other overloads: ge_scalar
        must(self.ge(other))
    }

    /// Like `ge_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: ge_
        must(self.ge_scalar_(other))
    }

    /// Like `ge_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_(&mut self, other: &Tensor) -> &mut Self { // other overloads: ge_scalar_
        must(self.ge_(other))
    }

    /// Like `ge_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: ge_out
        must(self.ge_scalar_out(other, out))
    }

    /// Like `ge_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ge_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: ge_scalar_out
        must(self.ge_out(other, out))
    }

    /// Like `greater_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: greater
        must(self.greater_scalar(other))
    }

    /// Like `greater`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater(&self, other: &Tensor) -> Tensor { // other overloads: greater_scalar
        must(self.greater(other))
    }

    /// Like `greater_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: greater_
        must(self.greater_scalar_(other))
    }

    /// Like `greater_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_(&mut self, other: &Tensor) -> &mut Self { // other overloads: greater_scalar_
        must(self.greater_(other))
    }

    /// Like `greater_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: greater_out
        must(self.greater_scalar_out(other, out))
    }

    /// Like `greater_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: greater_scalar_out
        must(self.greater_out(other, out))
    }

    /// Like `greater_equal_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: greater_equal
        must(self.greater_equal_scalar(other))
    }

    /// Like `greater_equal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal(&self, other: &Tensor) -> Tensor { // other overloads: greater_equal_scalar
        must(self.greater_equal(other))
    }

    /// Like `greater_equal_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: greater_equal_
        must(self.greater_equal_scalar_(other))
    }

    /// Like `greater_equal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_(&mut self, other: &Tensor) -> &mut Self { // other overloads: greater_equal_scalar_
        must(self.greater_equal_(other))
    }

    /// Like `greater_equal_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_scalar_out( // other overloads: greater_equal_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.greater_equal_scalar_out(other, out))
    }

    /// Like `greater_equal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_greater_equal_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: greater_equal_scalar_out
        must(self.greater_equal_out(other, out))
    }

    /// Like `gt_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: gt
        must(self.gt_scalar(other))
    }

    /// Like `gt`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt(&self, other: &Tensor) -> Tensor { // other overloads: gt_scalar
        must(self.gt(other))
    }

    /// Like `gt_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: gt_
        must(self.gt_scalar_(other))
    }

    /// Like `gt_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_(&mut self, other: &Tensor) -> &mut Self { // other overloads: gt_scalar_
        must(self.gt_(other))
    }

    /// Like `gt_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: gt_out
        must(self.gt_scalar_out(other, out))
    }

    /// Like `gt_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gt_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: gt_scalar_out
        must(self.gt_out(other, out))
    }

    /// Like `isclose`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isclose(&self, other: &Tensor) -> Tensor {
        must(self.isclose(other))
    }

    /// Like `isclose_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isclose_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(IscloseOptions) -> IscloseOptions,
    ) -> Tensor {
        must(self.isclose_with(other, options))
    }

    /// Like `isfinite`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isfinite(&self) -> Tensor {
        must(self.isfinite())
    }

    /// Like `scalar_isin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin( // other overloads: isin_scalar, isin
        element: impl Into<Scalar>,
        test_elements: &Tensor,
    ) -> Tensor {
        must(Self::scalar_isin(element, test_elements))
    }

    /// Like `scalar_isin_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin_with( // other overloads: isin_scalar, isin
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        options: impl FnOnce(ScalarIsinOptions) -> ScalarIsinOptions,
    ) -> Tensor {
        must(Self::scalar_isin_with(element, test_elements, options))
    }

    /// Like `isin_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar(&self, test_element: impl Into<Scalar>) -> Tensor { // other overloads: scalar_isin, isin
        must(self.isin_scalar(test_element))
    }

    /// Like `isin_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar_with( // other overloads: scalar_isin, isin
        &self,
        test_element: impl Into<Scalar>,
        options: impl FnOnce(IsinScalarOptions) -> IsinScalarOptions,
    ) -> Tensor {
        must(self.isin_scalar_with(test_element, options))
    }

    /// Like `isin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin(&self, test_elements: &Tensor) -> Tensor { // other overloads: scalar_isin, isin_scalar
        must(self.isin(test_elements))
    }

    /// Like `isin_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_with( // other overloads: scalar_isin, isin_scalar
        &self,
        test_elements: &Tensor,
        options: impl FnOnce(IsinOptions) -> IsinOptions,
    ) -> Tensor {
        must(self.isin_with(test_elements, options))
    }

    /// Like `scalar_isin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin_out( // other overloads: isin_scalar_out, isin_out
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_isin_out(element, test_elements, out))
    }

    /// Like `scalar_isin_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_isin_out_with( // other overloads: isin_scalar_out, isin_out
        element: impl Into<Scalar>,
        test_elements: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(ScalarIsinOutOptions) -> ScalarIsinOutOptions,
    ) {
        must(Self::scalar_isin_out_with(element, test_elements, out, options))
    }

    /// Like `isin_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar_out( // other overloads: scalar_isin_out, isin_out
        &self,
        test_element: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.isin_scalar_out(test_element, out))
    }

    /// Like `isin_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_scalar_out_with( // other overloads: scalar_isin_out, isin_out
        &self,
        test_element: impl Into<Scalar>,
        out: &mut Tensor,
        options: impl FnOnce(IsinScalarOutOptions) -> IsinScalarOutOptions,
    ) {
        must(self.isin_scalar_out_with(test_element, out, options))
    }

    /// Like `isin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_out(&self, test_elements: &Tensor, out: &mut Tensor) { // other overloads: scalar_isin_out, isin_scalar_out
        must(self.isin_out(test_elements, out))
    }

    /// Like `isin_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isin_out_with( // other overloads: scalar_isin_out, isin_scalar_out
        &self,
        test_elements: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(IsinOutOptions) -> IsinOutOptions,
    ) {
        must(self.isin_out_with(test_elements, out, options))
    }

    /// Like `isinf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isinf(&self) -> Tensor {
        must(self.isinf())
    }

    /// Like `isinf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isinf_out(&self, out: &mut Tensor) {
        must(self.isinf_out(out))
    }

    /// Like `isnan`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isnan(&self) -> Tensor {
        must(self.isnan())
    }

    /// Like `isnan_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isnan_out(&self, out: &mut Tensor) {
        must(self.isnan_out(out))
    }

    /// Like `isneginf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isneginf(&self) -> Tensor {
        must(self.isneginf())
    }

    /// Like `isneginf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isneginf_out(&self, out: &mut Tensor) {
        must(self.isneginf_out(out))
    }

    /// Like `isposinf`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isposinf(&self) -> Tensor {
        must(self.isposinf())
    }

    /// Like `isposinf_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isposinf_out(&self, out: &mut Tensor) {
        must(self.isposinf_out(out))
    }

    /// Like `isreal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_isreal(&self) -> Tensor {
        must(self.isreal())
    }

    /// Like `le_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: le
        must(self.le_scalar(other))
    }

    /// Like `le`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le(&self, other: &Tensor) -> Tensor { // other overloads: le_scalar
        must(self.le(other))
    }

    /// Like `le_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: le_
        must(self.le_scalar_(other))
    }

    /// Like `le_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_(&mut self, other: &Tensor) -> &mut Self { // other overloads: le_scalar_
        must(self.le_(other))
    }

    /// Like `le_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: le_out
        must(self.le_scalar_out(other, out))
    }

    /// Like `le_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_le_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: le_scalar_out
        must(self.le_out(other, out))
    }

    /// Like `less_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: less
        must(self.less_scalar(other))
    }

    /// Like `less`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less(&self, other: &Tensor) -> Tensor { // other overloads: less_scalar
        must(self.less(other))
    }

    /// Like `less_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: less_
        must(self.less_scalar_(other))
    }

    /// Like `less_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_(&mut self, other: &Tensor) -> &mut Self { // other overloads: less_scalar_
        must(self.less_(other))
    }

    /// Like `less_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: less_out
        must(self.less_scalar_out(other, out))
    }

    /// Like `less_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: less_scalar_out
        must(self.less_out(other, out))
    }

    /// Like `less_equal_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: less_equal
        must(self.less_equal_scalar(other))
    }

    /// Like `less_equal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal(&self, other: &Tensor) -> Tensor { // other overloads: less_equal_scalar
        must(self.less_equal(other))
    }

    /// Like `less_equal_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: less_equal_
        must(self.less_equal_scalar_(other))
    }

    /// Like `less_equal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_(&mut self, other: &Tensor) -> &mut Self { // other overloads: less_equal_scalar_
        must(self.less_equal_(other))
    }

    /// Like `less_equal_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_scalar_out( // other overloads: less_equal_out
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.less_equal_scalar_out(other, out))
    }

    /// Like `less_equal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_less_equal_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: less_equal_scalar_out
        must(self.less_equal_out(other, out))
    }

    /// Like `lt_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: lt
        must(self.lt_scalar(other))
    }

    /// Like `lt`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt(&self, other: &Tensor) -> Tensor { // other overloads: lt_scalar
        must(self.lt(other))
    }

    /// Like `lt_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: lt_
        must(self.lt_scalar_(other))
    }

    /// Like `lt_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_(&mut self, other: &Tensor) -> &mut Self { // other overloads: lt_scalar_
        must(self.lt_(other))
    }

    /// Like `lt_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: lt_out
        must(self.lt_scalar_out(other, out))
    }

    /// Like `lt_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lt_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: lt_scalar_out
        must(self.lt_out(other, out))
    }

    /// Like `ne_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: ne
        must(self.ne_scalar(other))
    }

    /// Like `ne`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne(&self, other: &Tensor) -> Tensor { // other overloads: ne_scalar
        must(self.ne(other))
    }

    /// Like `ne_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: ne_
        must(self.ne_scalar_(other))
    }

    /// Like `ne_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_(&mut self, other: &Tensor) -> &mut Self { // other overloads: ne_scalar_
        must(self.ne_(other))
    }

    /// Like `ne_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: ne_out
        must(self.ne_scalar_out(other, out))
    }

    /// Like `ne_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ne_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: ne_scalar_out
        must(self.ne_out(other, out))
    }

    /// Like `not_equal_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_scalar(&self, other: impl Into<Scalar>) -> Tensor { // other overloads: not_equal
        must(self.not_equal_scalar(other))
    }

    /// Like `not_equal`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal(&self, other: &Tensor) -> Tensor { // other overloads: not_equal_scalar
        must(self.not_equal(other))
    }

    /// Like `not_equal_scalar_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self { // other overloads: not_equal_
        must(self.not_equal_scalar_(other))
    }

    /// Like `not_equal_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_(&mut self, other: &Tensor) -> &mut Self { // other overloads: not_equal_scalar_
        must(self.not_equal_(other))
    }

    /// Like `not_equal_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) { // other overloads: not_equal_out
        must(self.not_equal_scalar_out(other, out))
    }

    /// Like `not_equal_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_not_equal_out(&self, other: &Tensor, out: &mut Tensor) { // other overloads: not_equal_scalar_out
        must(self.not_equal_out(other, out))
    }
}

/// The options of [`Tensor::allclose_with`].
#[must_use]
#[non_exhaustive]
pub struct AllcloseOptions {
    pub(crate) rtol: f64,
    pub(crate) atol: f64,
    pub(crate) equal_nan: bool,
}

impl Default for AllcloseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            rtol: 1e-5,
            atol: 1e-8,
            equal_nan: false,
        }
    }
}

impl AllcloseOptions {
    /// Sets `rtol`, which is `1e-05` by default.
    #[inline]
    pub fn rtol(mut self, rtol: f64) -> Self {
        self.rtol = rtol;
        self
    }

    /// Sets `atol`, which is `1e-08` by default.
    #[inline]
    pub fn atol(mut self, atol: f64) -> Self {
        self.atol = atol;
        self
    }

    /// Sets `equal_nan`, which is `False` by default.
    #[inline]
    pub fn equal_nan(mut self, equal_nan: bool) -> Self {
        self.equal_nan = equal_nan;
        self
    }
}

/// The options of [`Tensor::isclose_with`].
#[must_use]
#[non_exhaustive]
pub struct IscloseOptions {
    pub(crate) rtol: f64,
    pub(crate) atol: f64,
    pub(crate) equal_nan: bool,
}

impl Default for IscloseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            rtol: 1e-5,
            atol: 1e-8,
            equal_nan: false,
        }
    }
}

impl IscloseOptions {
    /// Sets `rtol`, which is `1e-05` by default.
    #[inline]
    pub fn rtol(mut self, rtol: f64) -> Self {
        self.rtol = rtol;
        self
    }

    /// Sets `atol`, which is `1e-08` by default.
    #[inline]
    pub fn atol(mut self, atol: f64) -> Self {
        self.atol = atol;
        self
    }

    /// Sets `equal_nan`, which is `False` by default.
    #[inline]
    pub fn equal_nan(mut self, equal_nan: bool) -> Self {
        self.equal_nan = equal_nan;
        self
    }
}

/// The options of [`Tensor::scalar_isin_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarIsinOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for ScalarIsinOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl ScalarIsinOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::isin_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct IsinScalarOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for IsinScalarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl IsinScalarOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::isin_with`].
#[must_use]
#[non_exhaustive]
pub struct IsinOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for IsinOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl IsinOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::scalar_isin_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ScalarIsinOutOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for ScalarIsinOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl ScalarIsinOutOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::isin_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct IsinScalarOutOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for IsinScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl IsinScalarOutOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}

/// The options of [`Tensor::isin_out_with`].
#[must_use]
#[non_exhaustive]
pub struct IsinOutOptions {
    pub(crate) assume_unique: bool,
    pub(crate) invert: bool,
}

impl Default for IsinOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            assume_unique: false,
            invert: false,
        }
    }
}

impl IsinOutOptions {
    /// Sets `assume_unique`, which is `False` by default.
    #[inline]
    pub fn assume_unique(mut self, assume_unique: bool) -> Self {
        self.assume_unique = assume_unique;
        self
    }

    /// Sets `invert`, which is `False` by default.
    #[inline]
    pub fn invert(mut self, invert: bool) -> Self {
        self.invert = invert;
        self
    }
}
