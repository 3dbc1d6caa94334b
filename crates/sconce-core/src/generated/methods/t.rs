// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Views a matrix transposed. Fewer than two dimensions stay as they are, and more are an error.
    ///
    /// `t(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn t(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::t, (self.raw(),)) }
    }

    /// Like [`t`](Self::t), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t(&self) -> Tensor {
        must(self.t())
    }

    /// Transposes a matrix by swapping its own sizes and strides. Fewer than two dimensions stay as they are, and more are an error. In place.
    ///
    /// `t_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn t_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::t_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`t_`](Self::t_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t_(&mut self) -> &mut Self {
        must(self.t_())
    }

    /// Copies what `t` would view, so that the result shares no memory with the tensor.
    ///
    /// `t_copy(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn t_copy(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::t_copy, (self.raw(),)) }
    }

    /// Like [`t_copy`](Self::t_copy), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t_copy(&self) -> Tensor {
        must(self.t_copy())
    }

    /// Copies what `t` would view, so that the result shares no memory with the tensor. Writes to `out`.
    ///
    /// `t_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "t_copy")]
    #[doc(alias = "t_copy.out")]
    #[inline]
    pub fn t_copy_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::t_copy_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`t_copy_out`](Self::t_copy_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t_copy_out(&self, out: &mut Tensor) {
        must(self.t_copy_out(out))
    }

    /// Picks elements by their row-major positions in the flattened tensor. The result has the shape of `index`.
    ///
    /// `take(Tensor self, Tensor index) -> Tensor`, in every release.
    #[inline]
    pub fn take(&self, index: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::take, (self.raw(), index.raw())) }
    }

    /// Like [`take`](Self::take), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take(&self, index: &Tensor) -> Tensor {
        must(self.take(index))
    }

    /// Picks elements by their row-major positions in the flattened tensor. The result has the shape of `index`. Writes to `out`.
    ///
    /// `take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "take")]
    #[doc(alias = "take.out")]
    #[inline]
    pub fn take_out(&self, index: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::take_out, (self.raw(), index.raw(), out.raw_mut())) }
    }

    /// Like [`take_out`](Self::take_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_out(&self, index: &Tensor, out: &mut Tensor) {
        must(self.take_out(index, out))
    }

    /// Picks elements along `dim` at `indices`, as `gather` does but with the other dimensions broadcast. Without `dim`, both are flattened first.
    ///
    /// `take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor`, in every release.
    /// [`take_along_dim_with`](Self::take_along_dim_with) overrides `dim=None`.
    #[inline]
    pub fn take_along_dim(&self, indices: &Tensor) -> Result<Tensor> {
        self.take_along_dim_with(indices, identity)
    }

    /// Like [`take_along_dim`](Self::take_along_dim), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_along_dim(&self, indices: &Tensor) -> Tensor {
        must(self.take_along_dim(indices))
    }

    /// Like [`take_along_dim`](Self::take_along_dim), but takes a closure that sets its options.
    #[inline]
    pub fn take_along_dim_with(
        &self,
        indices: &Tensor,
        options: impl FnOnce(
            options::TakeAlongDimOptions,
        ) -> options::TakeAlongDimOptions,
    ) -> Result<Tensor> {
        let options = options(options::TakeAlongDimOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::take_along_dim, (self.raw(), indices.raw(), options.dim.raw()))
        }
    }

    /// Like [`take_along_dim_with`](Self::take_along_dim_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_along_dim_with(
        &self,
        indices: &Tensor,
        options: impl FnOnce(
            options::TakeAlongDimOptions,
        ) -> options::TakeAlongDimOptions,
    ) -> Tensor {
        must(self.take_along_dim_with(indices, options))
    }

    /// Picks elements along `dim` at `indices`, as `gather` does but with the other dimensions broadcast. Without `dim`, both are flattened first. Writes to `out`.
    ///
    /// `take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`take_along_dim_out_with`](Self::take_along_dim_out_with) overrides `dim=None`.
    #[doc(alias = "take_along_dim")]
    #[doc(alias = "take_along_dim.out")]
    #[inline]
    pub fn take_along_dim_out(&self, indices: &Tensor, out: &mut Tensor) -> Result<()> {
        self.take_along_dim_out_with(indices, out, identity)
    }

    /// Like [`take_along_dim_out`](Self::take_along_dim_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_along_dim_out(&self, indices: &Tensor, out: &mut Tensor) {
        must(self.take_along_dim_out(indices, out))
    }

    /// Like [`take_along_dim_out`](Self::take_along_dim_out), but takes a closure that sets its options.
    #[inline]
    pub fn take_along_dim_out_with(
        &self,
        indices: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::TakeAlongDimOutOptions,
        ) -> options::TakeAlongDimOutOptions,
    ) -> Result<()> {
        let options = options(options::TakeAlongDimOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::take_along_dim_out,
                (self.raw(), indices.raw(), options.dim.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`take_along_dim_out_with`](Self::take_along_dim_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_along_dim_out_with(
        &self,
        indices: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::TakeAlongDimOutOptions,
        ) -> options::TakeAlongDimOutOptions,
    ) {
        must(self.take_along_dim_out_with(indices, out, options))
    }

    /// Takes the tangent of each element, given in radians.
    ///
    /// `tan(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn tan(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tan, (self.raw(),)) }
    }

    /// Like [`tan`](Self::tan), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tan(&self) -> Tensor {
        must(self.tan())
    }

    /// Takes the tangent of each element, given in radians. In place.
    ///
    /// `tan_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn tan_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::tan_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`tan_`](Self::tan_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tan_(&mut self) -> &mut Self {
        must(self.tan_())
    }

    /// Takes the tangent of each element, given in radians. Writes to `out`.
    ///
    /// `tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "tan")]
    #[doc(alias = "tan.out")]
    #[inline]
    pub fn tan_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tan_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`tan_out`](Self::tan_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tan_out(&self, out: &mut Tensor) {
        must(self.tan_out(out))
    }

    /// Takes the hyperbolic tangent of each element.
    ///
    /// `tanh(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn tanh(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tanh, (self.raw(),)) }
    }

    /// Like [`tanh`](Self::tanh), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tanh(&self) -> Tensor {
        must(self.tanh())
    }

    /// Takes the hyperbolic tangent of each element. In place.
    ///
    /// `tanh_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn tanh_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::tanh_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`tanh_`](Self::tanh_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tanh_(&mut self) -> &mut Self {
        must(self.tanh_())
    }

    /// Takes the hyperbolic tangent of each element. Writes to `out`.
    ///
    /// `tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "tanh")]
    #[doc(alias = "tanh.out")]
    #[inline]
    pub fn tanh_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tanh_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`tanh_out`](Self::tanh_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tanh_out(&self, out: &mut Tensor) {
        must(self.tanh_out(out))
    }

    /// Cuts the tensor along `dim` before each of `indices`, giving one view more than there are indices.
    ///
    /// `tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]`, in every release.
    #[doc(alias = "tensor_split")]
    #[doc(alias = "tensor_split.indices")]
    #[inline]
    pub fn tensor_split_indices(
        &self,
        indices: impl IntList,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::tensor_split_indices, (self.raw(), indices.ints().raw(), dim))
        }
    }

    /// Like [`tensor_split_indices`](Self::tensor_split_indices), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensor_split_indices(
        &self,
        indices: impl IntList,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.tensor_split_indices(indices, dim))
    }

    /// Splits the tensor along `dim` into exactly `sections` views whose lengths differ by at most one, the longer ones first.
    ///
    /// `tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]`, in every release.
    #[doc(alias = "tensor_split.sections")]
    #[inline]
    pub fn tensor_split(&self, sections: i64, dim: i64) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::tensor_split_sections, (self.raw(), sections, dim)) }
    }

    /// Like [`tensor_split`](Self::tensor_split), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensor_split(&self, sections: i64, dim: i64) -> Vec<Tensor> {
        must(self.tensor_split(sections, dim))
    }

    /// Splits the tensor along `dim` into views. The int64 CPU tensor `tensor_indices_or_sections` is their count if zero-dimensional, and the cut positions if 1-D.
    ///
    /// `tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]`, in every release.
    #[doc(alias = "tensor_split")]
    #[doc(alias = "tensor_split.tensor_indices_or_sections")]
    #[inline]
    pub fn tensor_split_tensor(
        &self,
        tensor_indices_or_sections: &Tensor,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::tensor_split_tensor_indices_or_sections,
                (self.raw(), tensor_indices_or_sections.raw(), dim),
            )
        }
    }

    /// Like [`tensor_split_tensor`](Self::tensor_split_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensor_split_tensor(
        &self,
        tensor_indices_or_sections: &Tensor,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.tensor_split_tensor(tensor_indices_or_sections, dim))
    }

    /// Sums products over the dimensions `dims_self`, paired with `dims_other` of `other`. The result has the remaining dimensions of `self`, then those of `other`.
    ///
    /// `tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor`, in every release.
    #[inline]
    pub fn tensordot(
        &self,
        other: &Tensor,
        dims_self: impl IntList,
        dims_other: impl IntList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::tensordot,
                (
                    self.raw(),
                    other.raw(),
                    dims_self.ints().raw(),
                    dims_other.ints().raw(),
                ),
            )
        }
    }

    /// Like [`tensordot`](Self::tensordot), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensordot(
        &self,
        other: &Tensor,
        dims_self: impl IntList,
        dims_other: impl IntList,
    ) -> Tensor {
        must(self.tensordot(other, dims_self, dims_other))
    }

    /// Sums products over the dimensions `dims_self`, paired with `dims_other` of `other`. The result has the remaining dimensions of `self`, then those of `other`. Writes to `out`.
    ///
    /// `tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "tensordot")]
    #[doc(alias = "tensordot.out")]
    #[inline]
    pub fn tensordot_out(
        &self,
        other: &Tensor,
        dims_self: impl IntList,
        dims_other: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::tensordot_out,
                (
                    self.raw(),
                    other.raw(),
                    dims_self.ints().raw(),
                    dims_other.ints().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`tensordot_out`](Self::tensordot_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensordot_out(
        &self,
        other: &Tensor,
        dims_self: impl IntList,
        dims_other: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.tensordot_out(other, dims_self, dims_other, out))
    }
}
