// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `t`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t(&self) -> Tensor {
        must(self.t())
    }

    /// Like `t_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t_(&mut self) -> &mut Self {
        must(self.t_())
    }

    /// Like `t_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t_copy(&self) -> Tensor {
        must(self.t_copy())
    }

    /// Like `t_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_t_copy_out(&self, out: &mut Tensor) {
        must(self.t_copy_out(out))
    }

    /// Like `take`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take(&self, index: &Tensor) -> Tensor {
        must(self.take(index))
    }

    /// Like `take_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_out(&self, index: &Tensor, out: &mut Tensor) {
        must(self.take_out(index, out))
    }

    /// Like `take_along_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_along_dim(&self, indices: &Tensor) -> Tensor {
        must(self.take_along_dim(indices))
    }

    /// Like `take_along_dim_with`, but panics on an error.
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

    /// Like `take_along_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_take_along_dim_out(&self, indices: &Tensor, out: &mut Tensor) {
        must(self.take_along_dim_out(indices, out))
    }

    /// Like `take_along_dim_out_with`, but panics on an error.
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

    /// Like `tensor_split_indices`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensor_split_indices(
        &self,
        indices: impl IntList,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.tensor_split_indices(indices, dim))
    }

    /// Like `tensor_split`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensor_split(&self, sections: i64, dim: i64) -> Vec<Tensor> {
        must(self.tensor_split(sections, dim))
    }

    /// Like `tensor_split_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensor_split_tensor(
        &self,
        tensor_indices_or_sections: &Tensor,
        dim: i64,
    ) -> Vec<Tensor> {
        must(self.tensor_split_tensor(tensor_indices_or_sections, dim))
    }

    /// Like `tensordot`, but panics on an error.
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

    /// Like `tensordot_out`, but panics on an error.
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
