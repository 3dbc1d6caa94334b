// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Views the values stored in a sparse tensor. A COO tensor must be coalesced first.
    ///
    /// `values(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn values(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::values, (self.raw(),)) }
    }

    /// Like [`values`](Self::values), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_values(&self) -> Tensor {
        must(self.values())
    }

    /// Copies what `values` would view, so that the result shares no memory with the tensor.
    ///
    /// `values_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn values_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::values_copy, (self.raw(),)) }
    }

    /// Like [`values_copy`](Self::values_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_values_copy(&self) -> Tensor {
        must(self.values_copy())
    }

    /// Copies what `values` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "values_copy")]
    #[doc(alias = "values_copy.out")]
    #[inline]
    pub fn values_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::values_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`values_copy_out`](Self::values_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_values_copy_out(&self, out: &mut Tensor) {
        must(self.values_copy_out(out))
    }

    /// Builds a matrix whose columns are `n` successive powers of a 1-D tensor, the highest first unless `increasing` is set. It is square by default.
    ///
    /// `vander(Tensor x, int? N=None, bool increasing=False) -> Tensor`, in every release.
    /// [`vander_with`](Self::vander_with) overrides `n=None`, `increasing=False`.
    #[inline]
    pub fn vander(&self) -> Result<Tensor> {
        self.vander_with(identity)
    }

    /// Like [`vander`](Self::vander), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vander(&self) -> Tensor {
        must(self.vander())
    }

    /// Like [`vander`](Self::vander), but takes a closure that sets its options.
    #[inline]
    pub fn vander_with(
        &self,
        options: impl FnOnce(options::VanderOptions) -> options::VanderOptions,
    ) -> Result<Tensor> {
        let options = options(options::VanderOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vander, (self.raw(), options.n.raw(), options.increasing)) }
    }

    /// Like [`vander_with`](Self::vander_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vander_with(
        &self,
        options: impl FnOnce(options::VanderOptions) -> options::VanderOptions,
    ) -> Tensor {
        must(self.vander_with(options))
    }

    /// Computes the variance over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    ///
    /// `var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`, in every release.
    /// [`var_with`](Self::var_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias = "var.correction")]
    #[inline]
    pub fn var(&self) -> Result<Tensor> {
        self.var_with(identity)
    }

    /// Like [`var`](Self::var), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var(&self) -> Tensor {
        must(self.var())
    }

    /// Like [`var`](Self::var), but takes a closure that sets its options.
    #[inline]
    pub fn var_with(
        &self,
        options: impl FnOnce(options::VarOptions) -> options::VarOptions,
    ) -> Result<Tensor> {
        let options = options(options::VarOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::var_correction,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.correction.raw(),
                    options.keepdim,
                ),
            )
        }
    }

    /// Like [`var_with`](Self::var_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_with(
        &self,
        options: impl FnOnce(options::VarOptions) -> options::VarOptions,
    ) -> Tensor {
        must(self.var_with(options))
    }

    /// Computes the variance over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1. Writes to `out`.
    ///
    /// `var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`var_out_with`](Self::var_out_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias = "var")]
    #[doc(alias = "var.correction_out")]
    #[inline]
    pub fn var_out(&self, out: &mut Tensor) -> Result<()> {
        self.var_out_with(out, identity)
    }

    /// Like [`var_out`](Self::var_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_out(&self, out: &mut Tensor) {
        must(self.var_out(out))
    }

    /// Like [`var_out`](Self::var_out), but takes a closure that sets its options.
    #[inline]
    pub fn var_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::VarOutOptions) -> options::VarOutOptions,
    ) -> Result<()> {
        let options = options(options::VarOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::var_correction_out,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.correction.raw(),
                    options.keepdim,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`var_out_with`](Self::var_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::VarOutOptions) -> options::VarOutOptions,
    ) {
        must(self.var_out_with(out, options))
    }

    /// Computes the variance and the mean, in that order, over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    ///
    /// `var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`, in every release.
    /// [`var_mean_with`](Self::var_mean_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias = "var_mean.correction")]
    #[inline]
    pub fn var_mean(&self) -> Result<(Tensor, Tensor)> {
        self.var_mean_with(identity)
    }

    /// Like [`var_mean`](Self::var_mean), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean(&self) -> (Tensor, Tensor) {
        must(self.var_mean())
    }

    /// Like [`var_mean`](Self::var_mean), but takes a closure that sets its options.
    #[inline]
    pub fn var_mean_with(
        &self,
        options: impl FnOnce(options::VarMeanOptions) -> options::VarMeanOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(options::VarMeanOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::var_mean_correction,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.correction.raw(),
                    options.keepdim,
                ),
            )
        }
    }

    /// Like [`var_mean_with`](Self::var_mean_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean_with(
        &self,
        options: impl FnOnce(options::VarMeanOptions) -> options::VarMeanOptions,
    ) -> (Tensor, Tensor) {
        must(self.var_mean_with(options))
    }

    /// Computes the variance and the mean, in that order, over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1. Writes to `out0`, `out1`.
    ///
    /// `var_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
    /// [`var_mean_out_with`](Self::var_mean_out_with) overrides `dim=None`, `correction=None`, `keepdim=False`.
    #[doc(alias = "var_mean")]
    #[doc(alias = "var_mean.correction_out")]
    #[inline]
    pub fn var_mean_out(&self, out0: &mut Tensor, out1: &mut Tensor) -> Result<()> {
        self.var_mean_out_with(out0, out1, identity)
    }

    /// Like [`var_mean_out`](Self::var_mean_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean_out(&self, out0: &mut Tensor, out1: &mut Tensor) {
        must(self.var_mean_out(out0, out1))
    }

    /// Like [`var_mean_out`](Self::var_mean_out), but takes a closure that sets its options.
    #[inline]
    pub fn var_mean_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        options: impl FnOnce(options::VarMeanOutOptions) -> options::VarMeanOutOptions,
    ) -> Result<()> {
        let options = options(options::VarMeanOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::var_mean_correction_out,
                (
                    self.raw(),
                    options.dim.raw(),
                    options.correction.raw(),
                    options.keepdim,
                    out0.raw_mut(),
                    out1.raw_mut(),
                ),
            )
        }
    }

    /// Like [`var_mean_out_with`](Self::var_mean_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_var_mean_out_with(
        &self,
        out0: &mut Tensor,
        out1: &mut Tensor,
        options: impl FnOnce(options::VarMeanOutOptions) -> options::VarMeanOutOptions,
    ) {
        must(self.var_mean_out_with(out0, out1, options))
    }

    /// Takes the dot product of two 1-D tensors of equal length, conjugating `self` first.
    ///
    /// `vdot(Tensor self, Tensor other) -> Tensor`, in every release.
    #[inline]
    pub fn vdot(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vdot, (self.raw(), other.raw())) }
    }

    /// Like [`vdot`](Self::vdot), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vdot(&self, other: &Tensor) -> Tensor {
        must(self.vdot(other))
    }

    /// Takes the dot product of two 1-D tensors of equal length, conjugating `self` first. Writes to `out`.
    ///
    /// `vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "vdot")]
    #[doc(alias = "vdot.out")]
    #[inline]
    pub fn vdot_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vdot_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`vdot_out`](Self::vdot_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vdot_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.vdot_out(other, out))
    }

    /// Views the same data with shape `size`, in which one entry may be -1 to be inferred. It fails where the strides would force a copy; `reshape` does not.
    ///
    /// `view(Tensor(a) self, SymInt[] size) -> Tensor(a)`, in every release.
    #[inline]
    pub fn view(&self, size: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view, (self.raw(), size.ints().raw())) }
    }

    /// Like [`view`](Self::view), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view(&self, size: impl IntList) -> Tensor {
        must(self.view(size))
    }

    /// Views the same bytes as elements of `dtype`, without converting them. If the element size differs, the last dimension grows or shrinks to match.
    ///
    /// `view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)`, in every release.
    #[doc(alias = "view")]
    #[doc(alias = "view.dtype")]
    #[inline]
    pub fn view_dtype(&self, dtype: DType) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_dtype, (self.raw(), dtype.raw())) }
    }

    /// Like [`view_dtype`](Self::view_dtype), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_dtype(&self, dtype: DType) -> Tensor {
        must(self.view_dtype(dtype))
    }

    /// Views the same data with the shape of `other`. It fails where the strides would force a copy.
    ///
    /// `view_as(Tensor(a) self, Tensor other) -> Tensor(a)`, in every release.
    #[inline]
    pub fn view_as(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as, (self.raw(), other.raw())) }
    }

    /// Like [`view_as`](Self::view_as), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as(&self, other: &Tensor) -> Tensor {
        must(self.view_as(other))
    }

    /// Views pairs of floats as complex numbers, dropping the last dimension, which must have size 2 and stride 1.
    ///
    /// `view_as_complex(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn view_as_complex(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_complex, (self.raw(),)) }
    }

    /// Like [`view_as_complex`](Self::view_as_complex), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_complex(&self) -> Tensor {
        must(self.view_as_complex())
    }

    /// Copies what `view_as_complex` would view, so that the result shares no memory with the tensor.
    ///
    /// `view_as_complex_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn view_as_complex_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_complex_copy, (self.raw(),)) }
    }

    /// Like [`view_as_complex_copy`](Self::view_as_complex_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_complex_copy(&self) -> Tensor {
        must(self.view_as_complex_copy())
    }

    /// Copies what `view_as_complex` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `view_as_complex_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "view_as_complex_copy")]
    #[doc(alias = "view_as_complex_copy.out")]
    #[inline]
    pub fn view_as_complex_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_complex_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`view_as_complex_copy_out`](Self::view_as_complex_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_complex_copy_out(&self, out: &mut Tensor) {
        must(self.view_as_complex_copy_out(out))
    }

    /// Views a complex tensor as floats, with an added last dimension of size 2 for the real and imaginary parts.
    ///
    /// `view_as_real(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn view_as_real(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_real, (self.raw(),)) }
    }

    /// Like [`view_as_real`](Self::view_as_real), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_real(&self) -> Tensor {
        must(self.view_as_real())
    }

    /// Copies what `view_as_real` would view, so that the result shares no memory with the tensor.
    ///
    /// `view_as_real_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn view_as_real_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_real_copy, (self.raw(),)) }
    }

    /// Like [`view_as_real_copy`](Self::view_as_real_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_real_copy(&self) -> Tensor {
        must(self.view_as_real_copy())
    }

    /// Copies what `view_as_real` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `view_as_real_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "view_as_real_copy")]
    #[doc(alias = "view_as_real_copy.out")]
    #[inline]
    pub fn view_as_real_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_as_real_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`view_as_real_copy_out`](Self::view_as_real_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_as_real_copy_out(&self, out: &mut Tensor) {
        must(self.view_as_real_copy_out(out))
    }

    /// Copies what `view` would view, so that the result shares no memory with the tensor.
    ///
    /// `view_copy(Tensor self, SymInt[] size) -> Tensor`, in every release.
    #[inline]
    pub fn view_copy(&self, size: impl IntList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_copy, (self.raw(), size.ints().raw())) }
    }

    /// Like [`view_copy`](Self::view_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy(&self, size: impl IntList) -> Tensor {
        must(self.view_copy(size))
    }

    /// Copies the bytes of the tensor, read as elements of `dtype` without conversion.
    ///
    /// `view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor`, in every release.
    #[doc(alias = "view_copy")]
    #[doc(alias = "view_copy.dtype")]
    #[inline]
    pub fn view_copy_dtype(&self, dtype: DType) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::view_copy_dtype, (self.raw(), dtype.raw())) }
    }

    /// Like [`view_copy_dtype`](Self::view_copy_dtype), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy_dtype(&self, dtype: DType) -> Tensor {
        must(self.view_copy_dtype(dtype))
    }

    /// Copies the bytes of the tensor, read as elements of `dtype` without conversion. Writes to `out`.
    ///
    /// `view_copy.dtype_out(Tensor self, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "view_copy")]
    #[doc(alias = "view_copy.dtype_out")]
    #[inline]
    pub fn view_copy_dtype_out(&self, dtype: DType, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::view_copy_dtype_out, (self.raw(), dtype.raw(), out.raw_mut()))
        }
    }

    /// Like [`view_copy_dtype_out`](Self::view_copy_dtype_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy_dtype_out(&self, dtype: DType, out: &mut Tensor) {
        must(self.view_copy_dtype_out(dtype, out))
    }

    /// Copies what `view` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `view_copy.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "view_copy")]
    #[doc(alias = "view_copy.out")]
    #[inline]
    pub fn view_copy_out(&self, size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::view_copy_out, (self.raw(), size.ints().raw(), out.raw_mut()))
        }
    }

    /// Like [`view_copy_out`](Self::view_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_view_copy_out(&self, size: impl IntList, out: &mut Tensor) {
        must(self.view_copy_out(size, out))
    }

    /// Cuts a tensor of two or more dimensions into views before each of `indices` along dimension 0.
    ///
    /// `vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`, in every release.
    #[doc(alias = "vsplit")]
    #[doc(alias = "vsplit.array")]
    #[inline]
    pub fn vsplit_indices(&self, indices: impl IntList) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vsplit_array, (self.raw(), indices.ints().raw())) }
    }

    /// Like [`vsplit_indices`](Self::vsplit_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vsplit_indices(&self, indices: impl IntList) -> Vec<Tensor> {
        must(self.vsplit_indices(indices))
    }

    /// Splits a tensor of two or more dimensions into `sections` equal views along dimension 0. The size must divide evenly.
    ///
    /// `vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`, in every release.
    #[doc(alias = "vsplit.int")]
    #[inline]
    pub fn vsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vsplit_int, (self.raw(), sections)) }
    }

    /// Like [`vsplit`](Self::vsplit), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vsplit(&self, sections: i64) -> Vec<Tensor> {
        must(self.vsplit(sections))
    }

    /// Joins `tensors` along dimension 0, treating 1-D ones as rows.
    ///
    /// `vstack(Tensor[] tensors) -> Tensor`, in every release.
    #[inline]
    pub fn vstack(tensors: impl TensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vstack, (tensors.tensors().raw(),)) }
    }

    /// Like [`vstack`](Self::vstack), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vstack(tensors: impl TensorList) -> Tensor {
        must(Self::vstack(tensors))
    }

    /// Joins `tensors` along dimension 0, treating 1-D ones as rows. Writes to `out`.
    ///
    /// `vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "vstack")]
    #[doc(alias = "vstack.out")]
    #[inline]
    pub fn vstack_out(tensors: impl TensorList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vstack_out, (tensors.tensors().raw(), out.raw_mut())) }
    }

    /// Like [`vstack_out`](Self::vstack_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vstack_out(tensors: impl TensorList, out: &mut Tensor) {
        must(Self::vstack_out(tensors, out))
    }

    /// Finds the positions of the nonzero elements as one 1-D int64 tensor for each dimension.
    ///
    /// `where(Tensor condition) -> Tensor[]`, in every release.
    #[doc(alias = "where")]
    #[inline]
    pub fn where_indices(&self) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::r#where, (self.raw(),)) }
    }

    /// Like [`where_indices`](Self::where_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_indices(&self) -> Vec<Tensor> {
        must(self.where_indices())
    }

    /// Chooses the first number where the bool receiver is true, and `other` where it is false.
    ///
    /// `where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "where")]
    #[doc(alias = "where.Scalar")]
    #[inline]
    pub fn where_cond_scalars(
        &self,
        input: impl Into<Scalar>,
        other: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::where_Scalar,
                (self.raw(), input.into().raw(), other.into().raw()),
            )
        }
    }

    /// Like [`where_cond_scalars`](Self::where_cond_scalars), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_scalars(
        &self,
        input: impl Into<Scalar>,
        other: impl Into<Scalar>,
    ) -> Tensor {
        must(self.where_cond_scalars(input, other))
    }

    /// Chooses the element of the given tensor where the bool receiver is true, and the number `other` where it is false.
    ///
    /// `where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "where")]
    #[doc(alias = "where.ScalarOther")]
    #[inline]
    pub fn where_cond_scalar_other(
        &self,
        input: &Tensor,
        other: impl Into<Scalar>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::where_ScalarOther, (self.raw(), input.raw(), other.into().raw()))
        }
    }

    /// Like [`where_cond_scalar_other`](Self::where_cond_scalar_other), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_scalar_other(
        &self,
        input: &Tensor,
        other: impl Into<Scalar>,
    ) -> Tensor {
        must(self.where_cond_scalar_other(input, other))
    }

    /// Chooses the given number where the bool receiver is true, and the element of `other` where it is false.
    ///
    /// `where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "where")]
    #[doc(alias = "where.ScalarSelf")]
    #[inline]
    pub fn where_cond_scalar_input(
        &self,
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::where_ScalarSelf, (self.raw(), input.into().raw(), other.raw()))
        }
    }

    /// Like [`where_cond_scalar_input`](Self::where_cond_scalar_input), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_scalar_input(
        &self,
        input: impl Into<Scalar>,
        other: &Tensor,
    ) -> Tensor {
        must(self.where_cond_scalar_input(input, other))
    }

    /// Chooses between two tensors element by element, with the bool receiver as the condition: the first where it is true, and `other` where it is false. All three broadcast.
    ///
    /// `where.self(Tensor condition, Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "where")]
    #[doc(alias = "where.self")]
    #[inline]
    pub fn where_cond(&self, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::where_self, (self.raw(), input.raw(), other.raw())) }
    }

    /// Like [`where_cond`](Self::where_cond), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond(&self, input: &Tensor, other: &Tensor) -> Tensor {
        must(self.where_cond(input, other))
    }

    /// Chooses between two tensors element by element, with the bool receiver as the condition: the first where it is true, and `other` where it is false. All three broadcast. Writes to `out`.
    ///
    /// `where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "where")]
    #[doc(alias = "where.self_out")]
    #[inline]
    pub fn where_cond_out(
        &self,
        input: &Tensor,
        other: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::where_self_out,
                (self.raw(), input.raw(), other.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`where_cond_out`](Self::where_cond_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_where_cond_out(&self, input: &Tensor, other: &Tensor, out: &mut Tensor) {
        must(self.where_cond_out(input, other, out))
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    ///
    /// `xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "xlogy")]
    #[doc(alias = "xlogy.Scalar_Other")]
    #[inline]
    pub fn xlogy_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::xlogy_Scalar_Other, (self.raw(), other.into().raw())) }
    }

    /// Like [`xlogy_scalar`](Self::xlogy_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.xlogy_scalar(other))
    }

    /// Multiplies a number by the logarithm of each element of `other`. A factor of 0 gives 0, except where `other` is NaN.
    ///
    /// `xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "xlogy")]
    #[doc(alias = "xlogy.Scalar_Self")]
    #[inline]
    pub fn scalar_xlogy(input: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::xlogy_Scalar_Self, (input.into().raw(), other.raw())) }
    }

    /// Like [`scalar_xlogy`](Self::scalar_xlogy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_xlogy(input: impl Into<Scalar>, other: &Tensor) -> Tensor {
        must(Self::scalar_xlogy(input, other))
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    ///
    /// `xlogy.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "xlogy.Tensor")]
    #[inline]
    pub fn xlogy(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::xlogy_Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`xlogy`](Self::xlogy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy(&self, other: &Tensor) -> Tensor {
        must(self.xlogy(other))
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. In place.
    ///
    /// `xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "xlogy_")]
    #[doc(alias = "xlogy_.Scalar_Other")]
    #[inline]
    pub fn xlogy_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::xlogy__Scalar_Other, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`xlogy_scalar_`](Self::xlogy_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.xlogy_scalar_(other))
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. In place.
    ///
    /// `xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "xlogy_.Tensor")]
    #[inline]
    pub fn xlogy_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::xlogy__Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`xlogy_`](Self::xlogy_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_(&mut self, other: &Tensor) -> &mut Self {
        must(self.xlogy_(other))
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. Writes to `out`.
    ///
    /// `xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "xlogy")]
    #[doc(alias = "xlogy.OutScalar_Other")]
    #[inline]
    pub fn xlogy_scalar_out(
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

    /// Like [`xlogy_scalar_out`](Self::xlogy_scalar_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_scalar_out(&self, other: impl Into<Scalar>, out: &mut Tensor) {
        must(self.xlogy_scalar_out(other, out))
    }

    /// Multiplies a number by the logarithm of each element of `other`. A factor of 0 gives 0, except where `other` is NaN. Writes to `out`.
    ///
    /// `xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "xlogy")]
    #[doc(alias = "xlogy.OutScalar_Self")]
    #[inline]
    pub fn scalar_xlogy_out(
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

    /// Like [`scalar_xlogy_out`](Self::scalar_xlogy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_xlogy_out(
        input: impl Into<Scalar>,
        other: &Tensor,
        out: &mut Tensor,
    ) {
        must(Self::scalar_xlogy_out(input, other, out))
    }

    /// Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN. Writes to `out`.
    ///
    /// `xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "xlogy")]
    #[doc(alias = "xlogy.OutTensor")]
    #[inline]
    pub fn xlogy_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::xlogy_OutTensor, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Like [`xlogy_out`](Self::xlogy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xlogy_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.xlogy_out(other, out))
    }

    /// Takes the bitwise XOR with `other`. Same as `bitwise_xor`.
    ///
    /// `__xor__.Scalar(Tensor self, Scalar other) -> Tensor`, in every release.
    #[doc(alias = "__xor__")]
    #[doc(alias = "__xor__.Scalar")]
    #[inline]
    pub fn xor_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__xor___Scalar, (self.raw(), other.into().raw())) }
    }

    /// Like [`xor_scalar`](Self::xor_scalar), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor_scalar(&self, other: impl Into<Scalar>) -> Tensor {
        must(self.xor_scalar(other))
    }

    /// Takes the bitwise XOR with `other`. Same as `bitwise_xor`.
    ///
    /// `__xor__.Tensor(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias = "__xor__")]
    #[doc(alias = "__xor__.Tensor")]
    #[inline]
    pub fn xor(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::__xor___Tensor, (self.raw(), other.raw())) }
    }

    /// Like [`xor`](Self::xor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor(&self, other: &Tensor) -> Tensor {
        must(self.xor(other))
    }

    /// Takes the bitwise XOR with `other` in place. Same as `bitwise_xor_`. In place.
    ///
    /// `__ixor__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`, in every release.
    #[doc(alias = "__ixor__")]
    #[doc(alias = "__ixor__.Scalar")]
    #[inline]
    pub fn xor_scalar_(&mut self, other: impl Into<Scalar>) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::__ixor___Scalar, (self.raw_mut(), other.into().raw()))
        }?;
        Ok(self)
    }

    /// Like [`xor_scalar_`](Self::xor_scalar_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor_scalar_(&mut self, other: impl Into<Scalar>) -> &mut Self {
        must(self.xor_scalar_(other))
    }

    /// Takes the bitwise XOR with `other` in place. Same as `bitwise_xor_`. In place.
    ///
    /// `__ixor__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`, in every release.
    #[doc(alias = "__ixor__")]
    #[doc(alias = "__ixor__.Tensor")]
    #[inline]
    pub fn xor_(&mut self, other: &Tensor) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::__ixor___Tensor, (self.raw_mut(), other.raw())) }?;
        Ok(self)
    }

    /// Like [`xor_`](Self::xor_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_xor_(&mut self, other: &Tensor) -> &mut Self {
        must(self.xor_(other))
    }

    /// Sets every element to zero. In place.
    ///
    /// `zero_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn zero_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::zero_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`zero_`](Self::zero_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zero_(&mut self) -> &mut Self {
        must(self.zero_())
    }

    /// Makes a tensor of shape `size` filled with zeros.
    ///
    /// `zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`zeros_with`](Self::zeros_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn zeros(size: impl IntList) -> Result<Tensor> {
        Self::zeros_with(size, identity)
    }

    /// Like [`zeros`](Self::zeros), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros(size: impl IntList) -> Tensor {
        must(Self::zeros(size))
    }

    /// Like [`zeros`](Self::zeros), but takes a closure that sets its options.
    #[inline]
    pub fn zeros_with(
        size: impl IntList,
        options: impl FnOnce(options::ZerosOptions) -> options::ZerosOptions,
    ) -> Result<Tensor> {
        let options = options(options::ZerosOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::zeros,
                (
                    size.ints().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`zeros_with`](Self::zeros_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_with(
        size: impl IntList,
        options: impl FnOnce(options::ZerosOptions) -> options::ZerosOptions,
    ) -> Tensor {
        must(Self::zeros_with(size, options))
    }

    /// Makes a tensor of shape `size` filled with zeros. Writes to `out`.
    ///
    /// `zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "zeros")]
    #[doc(alias = "zeros.out")]
    #[inline]
    pub fn zeros_out(size: impl IntList, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::zeros_out, (size.ints().raw(), out.raw_mut())) }
    }

    /// Like [`zeros_out`](Self::zeros_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_out(size: impl IntList, out: &mut Tensor) {
        must(Self::zeros_out(size, out))
    }

    /// Makes zeros in the shape of the tensor, by default with its dtype and device.
    ///
    /// `zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`zeros_like_with`](Self::zeros_like_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[inline]
    pub fn zeros_like(&self) -> Result<Tensor> {
        self.zeros_like_with(identity)
    }

    /// Like [`zeros_like`](Self::zeros_like), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like(&self) -> Tensor {
        must(self.zeros_like())
    }

    /// Like [`zeros_like`](Self::zeros_like), but takes a closure that sets its options.
    #[inline]
    pub fn zeros_like_with(
        &self,
        options: impl FnOnce(options::ZerosLikeOptions) -> options::ZerosLikeOptions,
    ) -> Result<Tensor> {
        let options = options(options::ZerosLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::zeros_like,
                (
                    self.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`zeros_like_with`](Self::zeros_like_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like_with(
        &self,
        options: impl FnOnce(options::ZerosLikeOptions) -> options::ZerosLikeOptions,
    ) -> Tensor {
        must(self.zeros_like_with(options))
    }

    /// Makes zeros in the shape of the tensor, by default with its dtype and device. Writes to `out`.
    ///
    /// `zeros_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`zeros_like_out_with`](Self::zeros_like_out_with) overrides `memory_format=None`.
    #[doc(alias = "zeros_like")]
    #[doc(alias = "zeros_like.out")]
    #[inline]
    pub fn zeros_like_out(&self, out: &mut Tensor) -> Result<()> {
        self.zeros_like_out_with(out, identity)
    }

    /// Like [`zeros_like_out`](Self::zeros_like_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like_out(&self, out: &mut Tensor) {
        must(self.zeros_like_out(out))
    }

    /// Like [`zeros_like_out`](Self::zeros_like_out), but takes a closure that sets its options.
    #[inline]
    pub fn zeros_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ZerosLikeOutOptions,
        ) -> options::ZerosLikeOutOptions,
    ) -> Result<()> {
        let options = options(options::ZerosLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::zeros_like_out,
                (self.raw(), options.memory_format.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`zeros_like_out_with`](Self::zeros_like_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_zeros_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ZerosLikeOutOptions,
        ) -> options::ZerosLikeOutOptions,
    ) {
        must(self.zeros_like_out_with(out, options))
    }
}
