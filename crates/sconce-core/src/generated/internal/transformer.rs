// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_transformer_encoder_layer_fwd`.
///
/// `_transformer_encoder_layer_fwd(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None) -> Tensor`, in every release.
/// [`_transformer_encoder_layer_fwd_with()`] overrides `mask=None`, `mask_type=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _transformer_encoder_layer_fwd(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _transformer_encoder_layer_fwd_with(
            src,
            embed_dim,
            num_heads,
            qkv_weight,
            qkv_bias,
            proj_weight,
            proj_bias,
            use_gelu,
            norm_first,
            eps,
            norm_weight_1,
            norm_bias_1,
            norm_weight_2,
            norm_bias_2,
            ffn_weight_1,
            ffn_bias_1,
            ffn_weight_2,
            ffn_bias_2,
            identity,
        )
    }
}

/// Like `_transformer_encoder_layer_fwd`, but panics on an error.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd()`].
#[inline]
#[track_caller]
pub unsafe fn must__transformer_encoder_layer_fwd(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _transformer_encoder_layer_fwd(
                src,
                embed_dim,
                num_heads,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                use_gelu,
                norm_first,
                eps,
                norm_weight_1,
                norm_bias_1,
                norm_weight_2,
                norm_bias_2,
                ffn_weight_1,
                ffn_bias_1,
                ffn_weight_2,
                ffn_bias_2,
            ),
        )
    }
}

/// Like [`_transformer_encoder_layer_fwd()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd()`].
#[inline]
pub unsafe fn _transformer_encoder_layer_fwd_with(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    options: impl FnOnce(
        PrivateTransformerEncoderLayerFwdOptions,
    ) -> PrivateTransformerEncoderLayerFwdOptions,
) -> Result<Tensor> {
    let options = options(PrivateTransformerEncoderLayerFwdOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_transformer_encoder_layer_fwd,
            (
                src.raw(),
                embed_dim,
                num_heads,
                qkv_weight.raw(),
                qkv_bias.raw(),
                proj_weight.raw(),
                proj_bias.raw(),
                use_gelu,
                norm_first,
                eps,
                norm_weight_1.raw(),
                norm_bias_1.raw(),
                norm_weight_2.raw(),
                norm_bias_2.raw(),
                ffn_weight_1.raw(),
                ffn_bias_1.raw(),
                ffn_weight_2.raw(),
                ffn_bias_2.raw(),
                options.mask.raw(),
                options.mask_type.raw(),
            ),
        )
    }
}

/// Like `_transformer_encoder_layer_fwd_with`, but panics on an error.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd()`].
#[inline]
#[track_caller]
pub unsafe fn must__transformer_encoder_layer_fwd_with(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    options: impl FnOnce(
        PrivateTransformerEncoderLayerFwdOptions,
    ) -> PrivateTransformerEncoderLayerFwdOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _transformer_encoder_layer_fwd_with(
                src,
                embed_dim,
                num_heads,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                use_gelu,
                norm_first,
                eps,
                norm_weight_1,
                norm_bias_1,
                norm_weight_2,
                norm_bias_2,
                ffn_weight_1,
                ffn_bias_1,
                ffn_weight_2,
                ffn_bias_2,
                options,
            ),
        )
    }
}

/// The options of [`_transformer_encoder_layer_fwd_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTransformerEncoderLayerFwdOptions {
    pub(crate) mask: Option<Tensor>,
    pub(crate) mask_type: Option<i64>,
}

impl Default for PrivateTransformerEncoderLayerFwdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mask: None,
            mask_type: None,
        }
    }
}

impl PrivateTransformerEncoderLayerFwdOptions {
    /// Sets `mask`, which is `None` by default.
    #[inline]
    pub fn mask(mut self, mask: impl OptionalRef<Tensor>) -> Self {
        self.mask = mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `mask_type`, which is `None` by default.
    #[inline]
    pub fn mask_type(mut self, mask_type: impl Into<Option<i64>>) -> Self {
        self.mask_type = mask_type.into();
        self
    }
}

/// Runs PyTorch's `_transformer_encoder_layer_fwd.out`. Writes to `out`.
///
/// `_transformer_encoder_layer_fwd.out(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_transformer_encoder_layer_fwd_out_with()`] overrides `mask=None`, `mask_type=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_transformer_encoder_layer_fwd", "_transformer_encoder_layer_fwd.out"))]
#[inline]
pub unsafe fn _transformer_encoder_layer_fwd_out(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _transformer_encoder_layer_fwd_out_with(
            src,
            embed_dim,
            num_heads,
            qkv_weight,
            qkv_bias,
            proj_weight,
            proj_bias,
            use_gelu,
            norm_first,
            eps,
            norm_weight_1,
            norm_bias_1,
            norm_weight_2,
            norm_bias_2,
            ffn_weight_1,
            ffn_bias_1,
            ffn_weight_2,
            ffn_bias_2,
            out,
            identity,
        )
    }
}

/// Like `_transformer_encoder_layer_fwd_out`, but panics on an error.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__transformer_encoder_layer_fwd_out(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _transformer_encoder_layer_fwd_out(
                src,
                embed_dim,
                num_heads,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                use_gelu,
                norm_first,
                eps,
                norm_weight_1,
                norm_bias_1,
                norm_weight_2,
                norm_bias_2,
                ffn_weight_1,
                ffn_bias_1,
                ffn_weight_2,
                ffn_bias_2,
                out,
            ),
        )
    }
}

/// Like [`_transformer_encoder_layer_fwd_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd_out()`].
#[inline]
pub unsafe fn _transformer_encoder_layer_fwd_out_with(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTransformerEncoderLayerFwdOutOptions,
    ) -> PrivateTransformerEncoderLayerFwdOutOptions,
) -> Result<()> {
    let options = options(PrivateTransformerEncoderLayerFwdOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_transformer_encoder_layer_fwd_out,
            (
                src.raw(),
                embed_dim,
                num_heads,
                qkv_weight.raw(),
                qkv_bias.raw(),
                proj_weight.raw(),
                proj_bias.raw(),
                use_gelu,
                norm_first,
                eps,
                norm_weight_1.raw(),
                norm_bias_1.raw(),
                norm_weight_2.raw(),
                norm_bias_2.raw(),
                ffn_weight_1.raw(),
                ffn_bias_1.raw(),
                ffn_weight_2.raw(),
                ffn_bias_2.raw(),
                options.mask.raw(),
                options.mask_type.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_transformer_encoder_layer_fwd_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_transformer_encoder_layer_fwd_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__transformer_encoder_layer_fwd_out_with(
    src: &Tensor,
    embed_dim: i64,
    num_heads: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: f64,
    norm_weight_1: &Tensor,
    norm_bias_1: &Tensor,
    norm_weight_2: &Tensor,
    norm_bias_2: &Tensor,
    ffn_weight_1: &Tensor,
    ffn_bias_1: &Tensor,
    ffn_weight_2: &Tensor,
    ffn_bias_2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTransformerEncoderLayerFwdOutOptions,
    ) -> PrivateTransformerEncoderLayerFwdOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _transformer_encoder_layer_fwd_out_with(
                src,
                embed_dim,
                num_heads,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                use_gelu,
                norm_first,
                eps,
                norm_weight_1,
                norm_bias_1,
                norm_weight_2,
                norm_bias_2,
                ffn_weight_1,
                ffn_bias_1,
                ffn_weight_2,
                ffn_bias_2,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_transformer_encoder_layer_fwd_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTransformerEncoderLayerFwdOutOptions {
    pub(crate) mask: Option<Tensor>,
    pub(crate) mask_type: Option<i64>,
}

impl Default for PrivateTransformerEncoderLayerFwdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            mask: None,
            mask_type: None,
        }
    }
}

impl PrivateTransformerEncoderLayerFwdOutOptions {
    /// Sets `mask`, which is `None` by default.
    #[inline]
    pub fn mask(mut self, mask: impl OptionalRef<Tensor>) -> Self {
        self.mask = mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `mask_type`, which is `None` by default.
    #[inline]
    pub fn mask_type(mut self, mask_type: impl Into<Option<i64>>) -> Self {
        self.mask_type = mask_type.into();
        self
    }
}
