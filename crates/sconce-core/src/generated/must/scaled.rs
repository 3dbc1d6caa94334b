// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `scaled_dot_product_attention`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scaled_dot_product_attention(
        &self,
        key: &Tensor,
        value: &Tensor,
    ) -> Tensor {
        must(self.scaled_dot_product_attention(key, value))
    }

    /// Like `scaled_dot_product_attention_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scaled_dot_product_attention_with(
        &self,
        key: &Tensor,
        value: &Tensor,
        options: impl FnOnce(
            options::ScaledDotProductAttentionOptions,
        ) -> options::ScaledDotProductAttentionOptions,
    ) -> Tensor {
        must(self.scaled_dot_product_attention_with(key, value, options))
    }

    /// Like `scatter_src_reduce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_src_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
    ) -> Tensor {
        must(self.scatter_src_reduce(dim, index, src, reduce))
    }

    /// Like `scatter`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter(&self, dim: i64, index: &Tensor, src: &Tensor) -> Tensor {
        must(self.scatter(dim, index, src))
    }

    /// Like `scatter_value`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> Tensor {
        must(self.scatter_value(dim, index, value))
    }

    /// Like `scatter_value_reduce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
    ) -> Tensor {
        must(self.scatter_value_reduce(dim, index, value, reduce))
    }

    /// Like `scatter_src_reduce_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_src_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
    ) -> &mut Self {
        must(self.scatter_src_reduce_(dim, index, src, reduce))
    }

    /// Like `scatter_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> &mut Self {
        must(self.scatter_(dim, index, src))
    }

    /// Like `scatter_value_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
    ) -> &mut Self {
        must(self.scatter_value_(dim, index, value))
    }

    /// Like `scatter_value_reduce_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
    ) -> &mut Self {
        must(self.scatter_value_reduce_(dim, index, value, reduce))
    }

    /// Like `scatter_src_reduce_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_src_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterOperation,
        out: &mut Tensor,
    ) {
        must(self.scatter_src_reduce_out(dim, index, src, reduce, out))
    }

    /// Like `scatter_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.scatter_out(dim, index, src, out))
    }

    /// Like `scatter_value_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(self.scatter_value_out(dim, index, value, out))
    }

    /// Like `scatter_value_reduce_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_value_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        value: impl Into<Scalar>,
        reduce: ScatterOperation,
        out: &mut Tensor,
    ) {
        must(self.scatter_value_reduce_out(dim, index, value, reduce, out))
    }

    /// Like `scatter_add`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_add(&self, dim: i64, index: &Tensor, src: &Tensor) -> Tensor {
        must(self.scatter_add(dim, index, src))
    }

    /// Like `scatter_add_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_add_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> &mut Self {
        must(self.scatter_add_(dim, index, src))
    }

    /// Like `scatter_add_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_add_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        out: &mut Tensor,
    ) {
        must(self.scatter_add_out(dim, index, src, out))
    }

    /// Like `scatter_reduce`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
    ) -> Tensor {
        must(self.scatter_reduce(dim, index, src, reduce))
    }

    /// Like `scatter_reduce_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_with(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(
            options::ScatterReduceOptions,
        ) -> options::ScatterReduceOptions,
    ) -> Tensor {
        must(self.scatter_reduce_with(dim, index, src, reduce, options))
    }

    /// Like `scatter_reduce_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
    ) -> &mut Self {
        must(self.scatter_reduce_(dim, index, src, reduce))
    }

    /// Like `scatter_reduce_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_with_(
        &mut self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        options: impl FnOnce(
            options::ScatterReduceInPlaceOptions,
        ) -> options::ScatterReduceInPlaceOptions,
    ) -> &mut Self {
        must(self.scatter_reduce_with_(dim, index, src, reduce, options))
    }

    /// Like `scatter_reduce_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_out(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
    ) {
        must(self.scatter_reduce_out(dim, index, src, reduce, out))
    }

    /// Like `scatter_reduce_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scatter_reduce_out_with(
        &self,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: ScatterReduction,
        out: &mut Tensor,
        options: impl FnOnce(
            options::ScatterReduceOutOptions,
        ) -> options::ScatterReduceOutOptions,
    ) {
        must(self.scatter_reduce_out_with(dim, index, src, reduce, out, options))
    }
}
