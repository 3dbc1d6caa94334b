// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `nan_to_num`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num(&self) -> Tensor {
        must(self.nan_to_num())
    }

    /// Like `nan_to_num_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_with(
        &self,
        options: impl FnOnce(options::NanToNumOptions) -> options::NanToNumOptions,
    ) -> Tensor {
        must(self.nan_to_num_with(options))
    }

    /// Like `nan_to_num_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_(&mut self) -> &mut Self {
        must(self.nan_to_num_())
    }

    /// Like `nan_to_num_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_with_(
        &mut self,
        options: impl FnOnce(
            options::NanToNumInPlaceOptions,
        ) -> options::NanToNumInPlaceOptions,
    ) -> &mut Self {
        must(self.nan_to_num_with_(options))
    }

    /// Like `nan_to_num_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_out(&self, out: &mut Tensor) {
        must(self.nan_to_num_out(out))
    }

    /// Like `nan_to_num_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nan_to_num_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NanToNumOutOptions) -> options::NanToNumOutOptions,
    ) {
        must(self.nan_to_num_out_with(out, options))
    }

    /// Like `nanmean`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean(&self) -> Tensor {
        must(self.nanmean())
    }

    /// Like `nanmean_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean_with(
        &self,
        options: impl FnOnce(options::NanmeanOptions) -> options::NanmeanOptions,
    ) -> Tensor {
        must(self.nanmean_with(options))
    }

    /// Like `nanmean_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean_out(&self, out: &mut Tensor) {
        must(self.nanmean_out(out))
    }

    /// Like `nanmean_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmean_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NanmeanOutOptions) -> options::NanmeanOutOptions,
    ) {
        must(self.nanmean_out_with(out, options))
    }

    /// Like `nanmedian`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian(&self) -> Tensor {
        must(self.nanmedian())
    }

    /// Like `nanmedian_dim`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim(&self, dim: i64) -> (Tensor, Tensor) {
        must(self.nanmedian_dim(dim))
    }

    /// Like `nanmedian_dim_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim_with(
        &self,
        dim: i64,
        options: impl FnOnce(
            options::NanmedianDimOptions,
        ) -> options::NanmedianDimOptions,
    ) -> (Tensor, Tensor) {
        must(self.nanmedian_dim_with(dim, options))
    }

    /// Like `nanmedian_dim_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim_out(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
    ) {
        must(self.nanmedian_dim_out(dim, values, indices))
    }

    /// Like `nanmedian_dim_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_dim_out_with(
        &self,
        dim: i64,
        values: &mut Tensor,
        indices: &mut Tensor,
        options: impl FnOnce(
            options::NanmedianDimOutOptions,
        ) -> options::NanmedianDimOutOptions,
    ) {
        must(self.nanmedian_dim_out_with(dim, values, indices, options))
    }

    /// Like `nanmedian_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanmedian_out(&self, out: &mut Tensor) {
        must(self.nanmedian_out(out))
    }

    /// Like `nanquantile`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile(&self, q: &Tensor) -> Tensor {
        must(self.nanquantile(q))
    }

    /// Like `nanquantile_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_with(
        &self,
        q: &Tensor,
        options: impl FnOnce(options::NanquantileOptions) -> options::NanquantileOptions,
    ) -> Tensor {
        must(self.nanquantile_with(q, options))
    }

    /// Like `nanquantile_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar(&self, q: f64) -> Tensor {
        must(self.nanquantile_scalar(q))
    }

    /// Like `nanquantile_scalar_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar_with(
        &self,
        q: f64,
        options: impl FnOnce(
            options::NanquantileScalarOptions,
        ) -> options::NanquantileScalarOptions,
    ) -> Tensor {
        must(self.nanquantile_scalar_with(q, options))
    }

    /// Like `nanquantile_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_out(&self, q: &Tensor, out: &mut Tensor) {
        must(self.nanquantile_out(q, out))
    }

    /// Like `nanquantile_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_out_with(
        &self,
        q: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NanquantileOutOptions,
        ) -> options::NanquantileOutOptions,
    ) {
        must(self.nanquantile_out_with(q, out, options))
    }

    /// Like `nanquantile_scalar_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar_out(&self, q: f64, out: &mut Tensor) {
        must(self.nanquantile_scalar_out(q, out))
    }

    /// Like `nanquantile_scalar_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nanquantile_scalar_out_with(
        &self,
        q: f64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::NanquantileScalarOutOptions,
        ) -> options::NanquantileScalarOutOptions,
    ) {
        must(self.nanquantile_scalar_out_with(q, out, options))
    }

    /// Like `nansum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum(&self) -> Tensor {
        must(self.nansum())
    }

    /// Like `nansum_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum_with(
        &self,
        options: impl FnOnce(options::NansumOptions) -> options::NansumOptions,
    ) -> Tensor {
        must(self.nansum_with(options))
    }

    /// Like `nansum_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum_out(&self, out: &mut Tensor) {
        must(self.nansum_out(out))
    }

    /// Like `nansum_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_nansum_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::NansumOutOptions) -> options::NansumOutOptions,
    ) {
        must(self.nansum_out_with(out, options))
    }

    /// Like `narrow`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow(&self, dim: i64, start: i64, length: i64) -> Tensor {
        must(self.narrow(dim, start, length))
    }

    /// Like `narrow_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow_tensor(&self, dim: i64, start: &Tensor, length: i64) -> Tensor {
        must(self.narrow_tensor(dim, start, length))
    }

    /// Like `narrow_copy`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow_copy(&self, dim: i64, start: i64, length: i64) -> Tensor {
        must(self.narrow_copy(dim, start, length))
    }

    /// Like `narrow_copy_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_narrow_copy_out(
        &self,
        dim: i64,
        start: i64,
        length: i64,
        out: &mut Tensor,
    ) {
        must(self.narrow_copy_out(dim, start, length, out))
    }

    /// Like `native_batch_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
    ) -> (Tensor, Tensor, Tensor) {
        must(
            self
                .native_batch_norm(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    training,
                    momentum,
                    eps,
                ),
        )
    }

    /// Like `native_batch_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_batch_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
        out: &mut Tensor,
        save_mean: &mut Tensor,
        save_invstd: &mut Tensor,
    ) {
        must(
            self
                .native_batch_norm_out(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    training,
                    momentum,
                    eps,
                    out,
                    save_mean,
                    save_invstd,
                ),
        )
    }

    /// Like `native_dropout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_dropout(
        &self,
        p: f64,
        train: impl Into<Option<bool>>,
    ) -> (Tensor, Tensor) {
        must(self.native_dropout(p, train))
    }

    /// Like `native_dropout_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_dropout_out(
        &self,
        p: f64,
        train: impl Into<Option<bool>>,
        out0: &mut Tensor,
        out1: &mut Tensor,
    ) {
        must(self.native_dropout_out(p, train, out0, out1))
    }

    /// Like `native_group_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_group_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        n: i64,
        c: i64,
        hx_w: i64,
        group: i64,
        eps: f64,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.native_group_norm(weight, bias, n, c, hx_w, group, eps))
    }

    /// Like `native_group_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_group_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        n: i64,
        c: i64,
        hx_w: i64,
        group: i64,
        eps: f64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(
            self
                .native_group_norm_out(
                    weight,
                    bias,
                    n,
                    c,
                    hx_w,
                    group,
                    eps,
                    out0,
                    out1,
                    out2,
                ),
        )
    }

    /// Like `native_layer_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_layer_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        eps: f64,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.native_layer_norm(normalized_shape, weight, bias, eps))
    }

    /// Like `native_layer_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_layer_norm_out(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        eps: f64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(
            self
                .native_layer_norm_out(
                    normalized_shape,
                    weight,
                    bias,
                    eps,
                    out0,
                    out1,
                    out2,
                ),
        )
    }
}
