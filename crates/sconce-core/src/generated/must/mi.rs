// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `min`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min(&self) -> Tensor {
        must(self.min())
    }

    /// Like `min_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.min_dim(dim))
    }

    /// Like `min_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::MinDimOptions) -> options::MinDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.min_dim_with(dim, options))
    }

    /// Like `min_other`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_other(&self, other: &Tensor) -> Tensor {
        must(self.min_other(other))
    }

    /// Like `min_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim_out(
        &self,
        dim: i64,
        min: &mut Tensor,
        min_indices: &mut Tensor,
    ) {
        must(self.min_dim_out(dim, min, min_indices))
    }

    /// Like `min_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_dim_out_with(
        &self,
        dim: i64,
        min: &mut Tensor,
        min_indices: &mut Tensor,
        options: impl FnOnce(options::MinDimOutOptions) -> options::MinDimOutOptions,
    ) {
        must(self.min_dim_out_with(dim, min, min_indices, options))
    }

    /// Like `min_other_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_other_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.min_other_out(other, out))
    }

    /// Like `min_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_min_out(&self, out: &mut Tensor) {
        must(self.min_out(out))
    }

    /// Like `minimum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_minimum(&self, other: &Tensor) -> Tensor {
        must(self.minimum(other))
    }

    /// Like `minimum_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_minimum_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.minimum_out(other, out))
    }

    /// Like `mish`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mish(&self) -> Tensor {
        must(self.mish())
    }

    /// Like `mish_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mish_(&mut self) -> &mut Self {
        must(self.mish_())
    }

    /// Like `mish_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mish_out(&self, out: &mut Tensor) {
        must(self.mish_out(out))
    }
}
