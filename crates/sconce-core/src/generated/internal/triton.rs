// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_triton_multi_head_attention`.
///
/// `_triton_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None) -> Tensor`, in every release.
/// [`_triton_multi_head_attention_with()`] overrides `mask=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _triton_multi_head_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _triton_multi_head_attention_with(
            query,
            key,
            value,
            embed_dim,
            num_head,
            qkv_weight,
            qkv_bias,
            proj_weight,
            proj_bias,
            identity,
        )
    }
}

/// Like `_triton_multi_head_attention`, but panics on an error.
///
/// # Safety
/// As for [`_triton_multi_head_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_multi_head_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _triton_multi_head_attention(
                query,
                key,
                value,
                embed_dim,
                num_head,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
            ),
        )
    }
}

/// Like [`_triton_multi_head_attention()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_triton_multi_head_attention()`].
#[inline]
pub unsafe fn _triton_multi_head_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    options: impl FnOnce(
        PrivateTritonMultiHeadAttentionOptions,
    ) -> PrivateTritonMultiHeadAttentionOptions,
) -> Result<Tensor> {
    let options = options(PrivateTritonMultiHeadAttentionOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_triton_multi_head_attention,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                embed_dim,
                num_head,
                qkv_weight.raw(),
                qkv_bias.raw(),
                proj_weight.raw(),
                proj_bias.raw(),
                options.mask.raw(),
            ),
        )
    }
}

/// Like `_triton_multi_head_attention_with`, but panics on an error.
///
/// # Safety
/// As for [`_triton_multi_head_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_multi_head_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    options: impl FnOnce(
        PrivateTritonMultiHeadAttentionOptions,
    ) -> PrivateTritonMultiHeadAttentionOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _triton_multi_head_attention_with(
                query,
                key,
                value,
                embed_dim,
                num_head,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                options,
            ),
        )
    }
}

/// The options of [`_triton_multi_head_attention_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTritonMultiHeadAttentionOptions {
    pub(crate) mask: Option<Tensor>,
}

impl Default for PrivateTritonMultiHeadAttentionOptions {
    #[inline]
    fn default() -> Self {
        Self { mask: None }
    }
}

impl PrivateTritonMultiHeadAttentionOptions {
    /// Sets `mask`, which is `None` by default.
    #[inline]
    pub fn mask(mut self, mask: impl OptionalRef<Tensor>) -> Self {
        self.mask = mask.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_triton_multi_head_attention.out`. Writes to `out`.
///
/// `_triton_multi_head_attention.out(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_triton_multi_head_attention_out_with()`] overrides `mask=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_triton_multi_head_attention", "_triton_multi_head_attention.out"))]
#[inline]
pub unsafe fn _triton_multi_head_attention_out(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _triton_multi_head_attention_out_with(
            query,
            key,
            value,
            embed_dim,
            num_head,
            qkv_weight,
            qkv_bias,
            proj_weight,
            proj_bias,
            out,
            identity,
        )
    }
}

/// Like `_triton_multi_head_attention_out`, but panics on an error.
///
/// # Safety
/// As for [`_triton_multi_head_attention_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_multi_head_attention_out(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _triton_multi_head_attention_out(
                query,
                key,
                value,
                embed_dim,
                num_head,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                out,
            ),
        )
    }
}

/// Like [`_triton_multi_head_attention_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_triton_multi_head_attention_out()`].
#[inline]
pub unsafe fn _triton_multi_head_attention_out_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTritonMultiHeadAttentionOutOptions,
    ) -> PrivateTritonMultiHeadAttentionOutOptions,
) -> Result<()> {
    let options = options(PrivateTritonMultiHeadAttentionOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_triton_multi_head_attention_out,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                embed_dim,
                num_head,
                qkv_weight.raw(),
                qkv_bias.raw(),
                proj_weight.raw(),
                proj_bias.raw(),
                options.mask.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_triton_multi_head_attention_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_triton_multi_head_attention_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_multi_head_attention_out_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    embed_dim: i64,
    num_head: i64,
    qkv_weight: &Tensor,
    qkv_bias: &Tensor,
    proj_weight: &Tensor,
    proj_bias: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTritonMultiHeadAttentionOutOptions,
    ) -> PrivateTritonMultiHeadAttentionOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _triton_multi_head_attention_out_with(
                query,
                key,
                value,
                embed_dim,
                num_head,
                qkv_weight,
                qkv_bias,
                proj_weight,
                proj_bias,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_triton_multi_head_attention_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTritonMultiHeadAttentionOutOptions {
    pub(crate) mask: Option<Tensor>,
}

impl Default for PrivateTritonMultiHeadAttentionOutOptions {
    #[inline]
    fn default() -> Self {
        Self { mask: None }
    }
}

impl PrivateTritonMultiHeadAttentionOutOptions {
    /// Sets `mask`, which is `None` by default.
    #[inline]
    pub fn mask(mut self, mask: impl OptionalRef<Tensor>) -> Self {
        self.mask = mask.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_triton_scaled_dot_attention`.
///
/// `_triton_scaled_dot_attention(Tensor q, Tensor k, Tensor v, float dropout_p=0.0) -> Tensor`, in every release.
/// [`_triton_scaled_dot_attention_with()`] overrides `dropout_p=0.0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _triton_scaled_dot_attention(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _triton_scaled_dot_attention_with(q, k, v, identity) }
}

/// Like `_triton_scaled_dot_attention`, but panics on an error.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_scaled_dot_attention(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_triton_scaled_dot_attention(q, k, v)) }
}

/// Like [`_triton_scaled_dot_attention()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention()`].
#[inline]
pub unsafe fn _triton_scaled_dot_attention_with(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    options: impl FnOnce(
        PrivateTritonScaledDotAttentionOptions,
    ) -> PrivateTritonScaledDotAttentionOptions,
) -> Result<Tensor> {
    let options = options(PrivateTritonScaledDotAttentionOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_triton_scaled_dot_attention,
            (q.raw(), k.raw(), v.raw(), options.dropout_p),
        )
    }
}

/// Like `_triton_scaled_dot_attention_with`, but panics on an error.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_scaled_dot_attention_with(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    options: impl FnOnce(
        PrivateTritonScaledDotAttentionOptions,
    ) -> PrivateTritonScaledDotAttentionOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_triton_scaled_dot_attention_with(q, k, v, options)) }
}

/// The options of [`_triton_scaled_dot_attention_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTritonScaledDotAttentionOptions {
    pub(crate) dropout_p: f64,
}

impl Default for PrivateTritonScaledDotAttentionOptions {
    #[inline]
    fn default() -> Self {
        Self { dropout_p: 0.0 }
    }
}

impl PrivateTritonScaledDotAttentionOptions {
    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }
}

/// Runs PyTorch's `_triton_scaled_dot_attention.out`. Writes to `out`.
///
/// `_triton_scaled_dot_attention.out(Tensor q, Tensor k, Tensor v, float dropout_p=0.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_triton_scaled_dot_attention_out_with()`] overrides `dropout_p=0.0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_triton_scaled_dot_attention", "_triton_scaled_dot_attention.out"))]
#[inline]
pub unsafe fn _triton_scaled_dot_attention_out(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _triton_scaled_dot_attention_out_with(q, k, v, out, identity) }
}

/// Like `_triton_scaled_dot_attention_out`, but panics on an error.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_scaled_dot_attention_out(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_triton_scaled_dot_attention_out(q, k, v, out)) }
}

/// Like [`_triton_scaled_dot_attention_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention_out()`].
#[inline]
pub unsafe fn _triton_scaled_dot_attention_out_with(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTritonScaledDotAttentionOutOptions,
    ) -> PrivateTritonScaledDotAttentionOutOptions,
) -> Result<()> {
    let options = options(PrivateTritonScaledDotAttentionOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_triton_scaled_dot_attention_out,
            (q.raw(), k.raw(), v.raw(), options.dropout_p, out.raw_mut()),
        )
    }
}

/// Like `_triton_scaled_dot_attention_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_triton_scaled_dot_attention_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__triton_scaled_dot_attention_out_with(
    q: &Tensor,
    k: &Tensor,
    v: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateTritonScaledDotAttentionOutOptions,
    ) -> PrivateTritonScaledDotAttentionOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_triton_scaled_dot_attention_out_with(q, k, v, out, options)) }
}

/// The options of [`_triton_scaled_dot_attention_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTritonScaledDotAttentionOutOptions {
    pub(crate) dropout_p: f64,
}

impl Default for PrivateTritonScaledDotAttentionOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dropout_p: 0.0 }
    }
}

impl PrivateTritonScaledDotAttentionOutOptions {
    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }
}
