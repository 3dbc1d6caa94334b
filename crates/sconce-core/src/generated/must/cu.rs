// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `cummax`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummax(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.cummax(dim))
    }

    /// Like `cummax_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummax_out(&self, dim: i64, values: &mut Tensor, indices: &mut Tensor) {
        must(self.cummax_out(dim, values, indices))
    }

    /// Like `cummin`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummin(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.cummin(dim))
    }

    /// Like `cummin_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cummin_out(&self, dim: i64, values: &mut Tensor, indices: &mut Tensor) {
        must(self.cummin_out(dim, values, indices))
    }

    /// Like `cumprod`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod(&self, dim: i64) -> Tensor {
        must(self.cumprod(dim))
    }

    /// Like `cumprod_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::CumprodOptions) -> options::CumprodOptions,
    ) -> Tensor {
        must(self.cumprod_with(dim, options))
    }

    /// Like `cumprod_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_(&mut self, dim: i64) -> &mut Self {
        must(self.cumprod_(dim))
    }

    /// Like `cumprod_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_with_(
        &mut self,
        dim: i64,
        options: impl FnOnce(
            options::CumprodInPlaceOptions,
        ) -> options::CumprodInPlaceOptions,
    ) -> &mut Self {
        must(self.cumprod_with_(dim, options))
    }

    /// Like `cumprod_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_out(&self, dim: i64, out: &mut Tensor) {
        must(self.cumprod_out(dim, out))
    }

    /// Like `cumprod_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumprod_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::CumprodOutOptions) -> options::CumprodOutOptions,
    ) {
        must(self.cumprod_out_with(dim, out, options))
    }

    /// Like `cumsum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum(&self, dim: i64) -> Tensor {
        must(self.cumsum(dim))
    }

    /// Like `cumsum_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_with(
        &self,
        dim: i64,
        options: impl FnOnce(options::CumsumOptions) -> options::CumsumOptions,
    ) -> Tensor {
        must(self.cumsum_with(dim, options))
    }

    /// Like `cumsum_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_(&mut self, dim: i64) -> &mut Self {
        must(self.cumsum_(dim))
    }

    /// Like `cumsum_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_with_(
        &mut self,
        dim: i64,
        options: impl FnOnce(
            options::CumsumInPlaceOptions,
        ) -> options::CumsumInPlaceOptions,
    ) -> &mut Self {
        must(self.cumsum_with_(dim, options))
    }

    /// Like `cumsum_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_out(&self, dim: i64, out: &mut Tensor) {
        must(self.cumsum_out(dim, out))
    }

    /// Like `cumsum_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumsum_out_with(
        &self,
        dim: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::CumsumOutOptions) -> options::CumsumOutOptions,
    ) {
        must(self.cumsum_out_with(dim, out, options))
    }

    /// Like `cumulative_trapezoid`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid(&self) -> Tensor {
        must(self.cumulative_trapezoid())
    }

    /// Like `cumulative_trapezoid_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid_with(
        &self,
        options: impl FnOnce(
            options::CumulativeTrapezoidOptions,
        ) -> options::CumulativeTrapezoidOptions,
    ) -> Tensor {
        must(self.cumulative_trapezoid_with(options))
    }

    /// Like `cumulative_trapezoid_x`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid_x(&self, x: &Tensor) -> Tensor {
        must(self.cumulative_trapezoid_x(x))
    }

    /// Like `cumulative_trapezoid_x_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cumulative_trapezoid_x_with(
        &self,
        x: &Tensor,
        options: impl FnOnce(
            options::CumulativeTrapezoidXOptions,
        ) -> options::CumulativeTrapezoidXOptions,
    ) -> Tensor {
        must(self.cumulative_trapezoid_x_with(x, options))
    }
}
