// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Sets every element to `value`.
    ///
    /// `fill.Scalar(Tensor self, Scalar value) -> Tensor`, in every release.
    #[doc(alias = "fill.Scalar")]
    #[inline]
    pub fn fill(&self, value: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fill_Scalar, (self.raw(), value.into().raw())) }
    }

    /// Like [`fill`](Self::fill), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill(&self, value: impl Into<Scalar>) -> Tensor {
        must(self.fill(value))
    }

    /// Sets every element to `value`, which must be zero-dimensional.
    ///
    /// `fill.Tensor(Tensor self, Tensor value) -> Tensor`, in every release.
    #[doc(alias = "fill")]
    #[doc(alias = "fill.Tensor")]
    #[inline]
    pub fn fill_tensor(&self, value: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fill_Tensor, (self.raw(), value.raw())) }
    }

    /// Like [`fill_tensor`](Self::fill_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_tensor(&self, value: &Tensor) -> Tensor {
        must(self.fill_tensor(value))
    }

    /// Sets every element to `value`. In place.
    ///
    /// `fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)`, in every release.
    #[doc(alias = "fill_.Scalar")]
    #[inline]
    pub fn fill_(&mut self, value: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::fill__Scalar, (self.raw_mut(), value.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`fill_`](Self::fill_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_(&mut self, value: impl Into<Scalar>) -> &mut Self {
        must(self.fill_(value))
    }

    /// Sets every element to `value`, which must be zero-dimensional. In place.
    ///
    /// `fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)`, in every release.
    #[doc(alias = "fill_")]
    #[doc(alias = "fill_.Tensor")]
    #[inline]
    pub fn fill_tensor_(&mut self, value: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::fill__Tensor, (self.raw_mut(), value.raw())) }?;
        Ok(self)
    }

    /// Like [`fill_tensor_`](Self::fill_tensor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_tensor_(&mut self, value: &Tensor) -> &mut Self {
        must(self.fill_tensor_(value))
    }

    /// Sets every element to `value`. Writes to `out`.
    ///
    /// `fill.Scalar_out(Tensor self, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "fill")]
    #[doc(alias = "fill.Scalar_out")]
    #[inline]
    pub fn fill_out(&self, value: impl Into<Scalar>, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::fill_Scalar_out, (self.raw(), value.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`fill_out`](Self::fill_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_out(&self, value: impl Into<Scalar>, out: &mut Tensor) {
        must(self.fill_out(value, out))
    }

    /// Sets every element to `value`, which must be zero-dimensional. Writes to `out`.
    ///
    /// `fill.Tensor_out(Tensor self, Tensor value, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "fill")]
    #[doc(alias = "fill.Tensor_out")]
    #[inline]
    pub fn fill_tensor_out(&self, value: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fill_Tensor_out, (self.raw(), value.raw(), out.raw_mut())) }
    }

    /// Like [`fill_tensor_out`](Self::fill_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_tensor_out(&self, value: &Tensor, out: &mut Tensor) {
        must(self.fill_tensor_out(value, out))
    }

    /// Sets the main diagonal to `fill_value`; beyond two dimensions, all sizes must be equal. With `wrap`, the diagonal of a tall matrix starts over after skipping one row. In place.
    ///
    /// `fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)`, in every release.
    /// [`fill_diagonal_with_`](Self::fill_diagonal_with_) overrides `wrap=False`.
    #[inline]
    pub fn fill_diagonal_(
        &mut self,
        fill_value: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        self.fill_diagonal_with_(fill_value, identity)
    }

    /// Like [`fill_diagonal_`](Self::fill_diagonal_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_diagonal_(&mut self, fill_value: impl Into<Scalar>) -> &mut Self {
        must(self.fill_diagonal_(fill_value))
    }

    /// Like [`fill_diagonal_`](Self::fill_diagonal_), but takes a closure that sets its options.
    #[inline]
    pub fn fill_diagonal_with_(
        &mut self,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(
            options::FillDiagonalInPlaceOptions,
        ) -> options::FillDiagonalInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::FillDiagonalInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::fill_diagonal_,
                (self.raw_mut(), fill_value.into().raw(), options.wrap),
            )
        }?;
        Ok(self)
    }

    /// Like [`fill_diagonal_with_`](Self::fill_diagonal_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fill_diagonal_with_(
        &mut self,
        fill_value: impl Into<Scalar>,
        options: impl FnOnce(
            options::FillDiagonalInPlaceOptions,
        ) -> options::FillDiagonalInPlaceOptions,
    ) -> &mut Self {
        must(self.fill_diagonal_with_(fill_value, options))
    }

    /// Rounds each element towards zero. Same as `trunc`.
    ///
    /// `fix(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn fix(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fix, (self.raw(),)) }
    }

    /// Like [`fix`](Self::fix), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fix(&self) -> Tensor {
        must(self.fix())
    }

    /// Rounds each element towards zero. Same as `trunc`. In place.
    ///
    /// `fix_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn fix_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::fix_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`fix_`](Self::fix_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fix_(&mut self) -> &mut Self {
        must(self.fix_())
    }

    /// Rounds each element towards zero. Same as `trunc`. Writes to `out`.
    ///
    /// `fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "fix")]
    #[doc(alias = "fix.out")]
    #[inline]
    pub fn fix_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fix_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`fix_out`](Self::fix_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fix_out(&self, out: &mut Tensor) {
        must(self.fix_out(out))
    }

    /// Merges the dimensions from `start_dim` to `end_dim` inclusive into one. The result may be the same tensor, a view or a copy.
    ///
    /// `flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)`, in every release.
    #[doc(alias = "flatten.using_ints")]
    #[inline]
    pub fn flatten(&self, start_dim: i64, end_dim: i64) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::flatten_using_ints, (self.raw(), start_dim, end_dim)) }
    }

    /// Like [`flatten`](Self::flatten), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flatten(&self, start_dim: i64, end_dim: i64) -> Tensor {
        must(self.flatten(start_dim, end_dim))
    }

    /// Flattens each of `tensors` and joins them into one 1-D tensor. With a single input the result may be a view of it.
    ///
    /// `flatten_dense_tensors(Tensor[] tensors) -> Tensor`, in every release.
    #[inline]
    pub fn flatten_dense_tensors(tensors: impl TensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::flatten_dense_tensors, (tensors.tensors().raw(),)) }
    }

    /// Like [`flatten_dense_tensors`](Self::flatten_dense_tensors), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flatten_dense_tensors(tensors: impl TensorList) -> Tensor {
        must(Self::flatten_dense_tensors(tensors))
    }

    /// Reverses the order of elements along each of `dims`. The result is a copy, not a view.
    ///
    /// `flip(Tensor self, int[] dims) -> Tensor`, in every release.
    #[inline]
    pub fn flip(&self, dims: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::flip, (self.raw(), dims.ints().raw())) }
    }

    /// Like [`flip`](Self::flip), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flip(&self, dims: impl IntList) -> Tensor {
        must(self.flip(dims))
    }

    /// Reverses the order of elements along each of `dims`. The result is a copy, not a view. Writes to `out`.
    ///
    /// `flip.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "flip")]
    #[doc(alias = "flip.out")]
    #[inline]
    pub fn flip_out(&self, dims: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::flip_out, (self.raw(), dims.ints().raw(), out.raw_mut())) }
    }

    /// Like [`flip_out`](Self::flip_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flip_out(&self, dims: impl IntList, out: &mut Tensor) {
        must(self.flip_out(dims, out))
    }

    /// Reverses the order of elements along dimension 1, as a copy.
    ///
    /// `fliplr(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn fliplr(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fliplr, (self.raw(),)) }
    }

    /// Like [`fliplr`](Self::fliplr), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fliplr(&self) -> Tensor {
        must(self.fliplr())
    }

    /// Reverses the order of elements along dimension 0, as a copy.
    ///
    /// `flipud(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn flipud(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::flipud, (self.raw(),)) }
    }

    /// Like [`flipud`](Self::flipud), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_flipud(&self) -> Tensor {
        must(self.flipud())
    }

    /// Raises a number to the power of each element of `exponent` in double precision, giving float64 or complex128.
    ///
    /// `float_power.Scalar(Scalar self, Tensor exponent) -> Tensor`, in every release.
    #[doc(alias = "float_power")]
    #[doc(alias = "float_power.Scalar")]
    #[inline]
    pub fn scalar_float_power(
        input: impl Into<Scalar>,
        exponent: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::float_power_Scalar, (input.into().raw(), exponent.raw())) }
    }

    /// Like [`scalar_float_power`](Self::scalar_float_power), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_float_power(
        input: impl Into<Scalar>,
        exponent: &Tensor,
    ) -> Tensor {
        must(Self::scalar_float_power(input, exponent))
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128.
    ///
    /// `float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`, in every release.
    #[doc(alias = "float_power")]
    #[doc(alias = "float_power.Tensor_Scalar")]
    #[inline]
    pub fn float_power_scalar(&self, exponent: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::float_power_Tensor_Scalar, (self.raw(), exponent.into().raw()))
        }
    }

    /// Like [`float_power_scalar`](Self::float_power_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_scalar(&self, exponent: impl Into<Scalar>) -> Tensor {
        must(self.float_power_scalar(exponent))
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128.
    ///
    /// `float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`, in every release.
    #[doc(alias = "float_power.Tensor_Tensor")]
    #[inline]
    pub fn float_power(&self, exponent: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::float_power_Tensor_Tensor, (self.raw(), exponent.raw())) }
    }

    /// Like [`float_power`](Self::float_power), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power(&self, exponent: &Tensor) -> Tensor {
        must(self.float_power(exponent))
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128. In place.
    ///
    /// `float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`, in every release.
    #[doc(alias = "float_power_")]
    #[doc(alias = "float_power_.Scalar")]
    #[inline]
    pub fn float_power_scalar_(
        &mut self,
        exponent: impl Into<Scalar>,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::float_power__Scalar, (self.raw_mut(), exponent.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`float_power_scalar_`](Self::float_power_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_scalar_(
        &mut self,
        exponent: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.float_power_scalar_(exponent))
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128. In place.
    ///
    /// `float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`, in every release.
    #[doc(alias = "float_power_.Tensor")]
    #[inline]
    pub fn float_power_(&mut self, exponent: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::float_power__Tensor, (self.raw_mut(), exponent.raw()))
        }?;
        Ok(self)
    }

    /// Like [`float_power_`](Self::float_power_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_(&mut self, exponent: &Tensor) -> &mut Self {
        must(self.float_power_(exponent))
    }

    /// Raises a number to the power of each element of `exponent` in double precision, giving float64 or complex128. Writes to `out`.
    ///
    /// `float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "float_power")]
    #[doc(alias = "float_power.Scalar_out")]
    #[inline]
    pub fn scalar_float_power_out(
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

    /// Like [`scalar_float_power_out`](Self::scalar_float_power_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_float_power_out(
        input: impl Into<Scalar>,
        exponent: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_float_power_out(input, exponent, out))
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128. Writes to `out`.
    ///
    /// `float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "float_power")]
    #[doc(alias = "float_power.Tensor_Scalar_out")]
    #[inline]
    pub fn float_power_scalar_out(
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

    /// Like [`float_power_scalar_out`](Self::float_power_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_scalar_out(
        &self,
        exponent: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.float_power_scalar_out(exponent, out))
    }

    /// Raises each element to the power `exponent` in double precision, giving float64 or complex128. Writes to `out`.
    ///
    /// `float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "float_power")]
    #[doc(alias = "float_power.Tensor_Tensor_out")]
    #[inline]
    pub fn float_power_out(&self, exponent: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::float_power_Tensor_Tensor_out,
                (self.raw(), exponent.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`float_power_out`](Self::float_power_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_float_power_out(&self, exponent: &Tensor, out: &mut Tensor) {
        must(self.float_power_out(exponent, out))
    }

    /// Rounds each element down to a whole number, keeping the dtype.
    ///
    /// `floor(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn floor(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor, (self.raw(),)) }
    }

    /// Like [`floor`](Self::floor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor(&self) -> Tensor {
        must(self.floor())
    }

    /// Rounds each element down to a whole number, keeping the dtype. In place.
    ///
    /// `floor_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn floor_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::floor_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`floor_`](Self::floor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_(&mut self) -> &mut Self {
        must(self.floor_())
    }

    /// Rounds each element down to a whole number, keeping the dtype. Writes to `out`.
    ///
    /// `floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "floor")]
    #[doc(alias = "floor.out")]
    #[inline]
    pub fn floor_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`floor_out`](Self::floor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_out(&self, out: &mut Tensor) {
        must(self.floor_out(out))
    }

    /// Divides each element by `other` and rounds towards negative infinity.
    ///
    /// `floor_divide(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn floor_divide(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_divide, (self.raw(), other.raw())) }
    }

    /// Like [`floor_divide`](Self::floor_divide), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide(&self, other: &Tensor) -> Tensor {
        must(self.floor_divide(other))
    }

    /// Divides each element by `other` and rounds towards negative infinity.
    ///
    /// `floor_divide.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "floor_divide")]
    #[doc(alias = "floor_divide.Scalar")]
    #[inline]
    pub fn floor_divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_divide_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`floor_divide_scalar`](Self::floor_divide_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.floor_divide_scalar(other))
    }

    /// Divides each element by `other` and rounds towards negative infinity. In place.
    ///
    /// `floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "floor_divide_")]
    #[doc(alias = "floor_divide_.Scalar")]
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

    /// Like [`floor_divide_scalar_`](Self::floor_divide_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.floor_divide_scalar_(other))
    }

    /// Divides each element by `other` and rounds towards negative infinity. In place.
    ///
    /// `floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "floor_divide_.Tensor")]
    #[inline]
    pub fn floor_divide_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::floor_divide__Tensor, (self.raw_mut(), other.raw()))
        }?;
        Ok(self)
    }

    /// Like [`floor_divide_`](Self::floor_divide_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_(&mut self, other: &Tensor) -> &mut Self {
        must(self.floor_divide_(other))
    }

    /// Divides each element by `other` and rounds towards negative infinity. Writes to `out`.
    ///
    /// `floor_divide.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "floor_divide")]
    #[doc(alias = "floor_divide.Scalar_out")]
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

    /// Like [`floor_divide_scalar_out`](Self::floor_divide_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_scalar_out(
        &self,
        other: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.floor_divide_scalar_out(other, out))
    }

    /// Divides each element by `other` and rounds towards negative infinity. Writes to `out`.
    ///
    /// `floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "floor_divide")]
    #[doc(alias = "floor_divide.out")]
    #[inline]
    pub fn floor_divide_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::floor_divide_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`floor_divide_out`](Self::floor_divide_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_floor_divide_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.floor_divide_out(other, out))
    }

    /// Takes the larger of the tensor and `other`, element by element, giving NaN only where both are NaN.
    ///
    /// `fmax(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn fmax(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmax, (self.raw(), other.raw())) }
    }

    /// Like [`fmax`](Self::fmax), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmax(&self, other: &Tensor) -> Tensor {
        must(self.fmax(other))
    }

    /// Takes the larger of the tensor and `other`, element by element, giving NaN only where both are NaN. Writes to `out`.
    ///
    /// `fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "fmax")]
    #[doc(alias = "fmax.out")]
    #[inline]
    pub fn fmax_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmax_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`fmax_out`](Self::fmax_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmax_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.fmax_out(other, out))
    }

    /// Takes the smaller of the tensor and `other`, element by element, giving NaN only where both are NaN.
    ///
    /// `fmin(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn fmin(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmin, (self.raw(), other.raw())) }
    }

    /// Like [`fmin`](Self::fmin), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmin(&self, other: &Tensor) -> Tensor {
        must(self.fmin(other))
    }

    /// Takes the smaller of the tensor and `other`, element by element, giving NaN only where both are NaN. Writes to `out`.
    ///
    /// `fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "fmin")]
    #[doc(alias = "fmin.out")]
    #[inline]
    pub fn fmin_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmin_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`fmin_out`](Self::fmin_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmin_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.fmin_out(other, out))
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`.
    ///
    /// `fmod.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "fmod")]
    #[doc(alias = "fmod.Scalar")]
    #[inline]
    pub fn fmod_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmod_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`fmod_scalar`](Self::fmod_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.fmod_scalar(other))
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`.
    ///
    /// `fmod.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "fmod.Tensor")]
    #[inline]
    pub fn fmod(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmod_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`fmod`](Self::fmod), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod(&self, other: &Tensor) -> Tensor {
        must(self.fmod(other))
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. In place.
    ///
    /// `fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "fmod_")]
    #[doc(alias = "fmod_.Scalar")]
    #[inline]
    pub fn fmod_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::fmod__Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`fmod_scalar_`](Self::fmod_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.fmod_scalar_(other))
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. In place.
    ///
    /// `fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "fmod_.Tensor")]
    #[inline]
    pub fn fmod_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::fmod__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`fmod_`](Self::fmod_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_(&mut self, other: &Tensor) -> &mut Self {
        must(self.fmod_(other))
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. Writes to `out`.
    ///
    /// `fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "fmod")]
    #[doc(alias = "fmod.Scalar_out")]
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

    /// Like [`fmod_scalar_out`](Self::fmod_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.fmod_scalar_out(other, out))
    }

    /// Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`. Writes to `out`.
    ///
    /// `fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "fmod")]
    #[doc(alias = "fmod.Tensor_out")]
    #[inline]
    pub fn fmod_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fmod_Tensor_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`fmod_out`](Self::fmod_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fmod_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.fmod_out(other, out))
    }
}
