// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::scaled_dot_product_attention_with`].
#[must_use]
#[non_exhaustive]
pub struct ScaledDotProductAttentionOptions {
    pub(crate) attn_mask: Option<Tensor>,
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) scale: Option<f64>,
    pub(crate) enable_gqa: bool,
}

impl Default for ScaledDotProductAttentionOptions {
    #[inline]
    fn default() -> Self {
        Self {
            attn_mask: None,
            dropout_p: 0.0,
            is_causal: false,
            scale: None,
            enable_gqa: false,
        }
    }
}

impl ScaledDotProductAttentionOptions {
    /// Sets `attn_mask`, which is `None` by default.
    #[inline]
    pub fn attn_mask(mut self, attn_mask: impl OptionalRef<Tensor>) -> Self {
        self.attn_mask = attn_mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `enable_gqa`, which is `False` by default.
    #[inline]
    pub fn enable_gqa(mut self, enable_gqa: bool) -> Self {
        self.enable_gqa = enable_gqa;
        self
    }
}

/// The options of [`Tensor::scatter_reduce_with`].
#[must_use]
#[non_exhaustive]
pub struct ScatterReduceOptions {
    pub(crate) include_self: bool,
}

impl Default for ScatterReduceOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl ScatterReduceOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::scatter_reduce_with_`].
#[must_use]
#[non_exhaustive]
pub struct ScatterReduceInPlaceOptions {
    pub(crate) include_self: bool,
}

impl Default for ScatterReduceInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl ScatterReduceInPlaceOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// The options of [`Tensor::scatter_reduce_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ScatterReduceOutOptions {
    pub(crate) include_self: bool,
}

impl Default for ScatterReduceOutOptions {
    #[inline]
    fn default() -> Self {
        Self { include_self: true }
    }
}

impl ScatterReduceOutOptions {
    /// Sets `include_self`, which is `True` by default.
    #[inline]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}
