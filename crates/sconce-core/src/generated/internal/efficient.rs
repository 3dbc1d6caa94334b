// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_efficient_attention_backward`.
///
/// `_efficient_attention_backward(Tensor grad_out_, Tensor query, Tensor key, Tensor value, Tensor? bias, Tensor out, Tensor? cu_seqlens_q, Tensor? cu_seqlens_k, SymInt max_seqlen_q, SymInt max_seqlen_k, Tensor logsumexp, float dropout_p, Tensor philox_seed, Tensor philox_offset, int custom_mask_type, bool bias_requires_grad, *, float? scale=None, int? num_splits_key=None, int? window_size=None, bool shared_storage_dqdkdv=False) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
/// [`_efficient_attention_backward_with()`] overrides `scale=None`, `num_splits_key=None`, `window_size=None`, `shared_storage_dqdkdv=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _efficient_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    bias: impl OptionalRef<Tensor>,
    out: &Tensor,
    cu_seqlens_q: impl OptionalRef<Tensor>,
    cu_seqlens_k: impl OptionalRef<Tensor>,
    max_seqlen_q: i64,
    max_seqlen_k: i64,
    logsumexp: &Tensor,
    dropout_p: f64,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    custom_mask_type: i64,
    bias_requires_grad: bool,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _efficient_attention_backward_with(
            grad_out,
            query,
            key,
            value,
            bias,
            out,
            cu_seqlens_q,
            cu_seqlens_k,
            max_seqlen_q,
            max_seqlen_k,
            logsumexp,
            dropout_p,
            philox_seed,
            philox_offset,
            custom_mask_type,
            bias_requires_grad,
            identity,
        )
    }
}

/// Like `_efficient_attention_backward`, but panics on an error.
///
/// # Safety
/// As for [`_efficient_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__efficient_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    bias: impl OptionalRef<Tensor>,
    out: &Tensor,
    cu_seqlens_q: impl OptionalRef<Tensor>,
    cu_seqlens_k: impl OptionalRef<Tensor>,
    max_seqlen_q: i64,
    max_seqlen_k: i64,
    logsumexp: &Tensor,
    dropout_p: f64,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    custom_mask_type: i64,
    bias_requires_grad: bool,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _efficient_attention_backward(
                grad_out,
                query,
                key,
                value,
                bias,
                out,
                cu_seqlens_q,
                cu_seqlens_k,
                max_seqlen_q,
                max_seqlen_k,
                logsumexp,
                dropout_p,
                philox_seed,
                philox_offset,
                custom_mask_type,
                bias_requires_grad,
            ),
        )
    }
}

/// Like [`_efficient_attention_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_efficient_attention_backward()`].
#[inline]
pub unsafe fn _efficient_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    bias: impl OptionalRef<Tensor>,
    out: &Tensor,
    cu_seqlens_q: impl OptionalRef<Tensor>,
    cu_seqlens_k: impl OptionalRef<Tensor>,
    max_seqlen_q: i64,
    max_seqlen_k: i64,
    logsumexp: &Tensor,
    dropout_p: f64,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    custom_mask_type: i64,
    bias_requires_grad: bool,
    options: impl FnOnce(
        PrivateEfficientAttentionBackwardOptions,
    ) -> PrivateEfficientAttentionBackwardOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateEfficientAttentionBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_efficient_attention_backward,
            (
                grad_out.raw(),
                query.raw(),
                key.raw(),
                value.raw(),
                bias.optional().raw(),
                out.raw(),
                cu_seqlens_q.optional().raw(),
                cu_seqlens_k.optional().raw(),
                max_seqlen_q,
                max_seqlen_k,
                logsumexp.raw(),
                dropout_p,
                philox_seed.raw(),
                philox_offset.raw(),
                custom_mask_type,
                bias_requires_grad,
                options.scale.raw(),
                options.num_splits_key.raw(),
                options.window_size.raw(),
                options.shared_storage_dqdkdv,
            ),
        )
    }
}

/// Like `_efficient_attention_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_efficient_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__efficient_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    bias: impl OptionalRef<Tensor>,
    out: &Tensor,
    cu_seqlens_q: impl OptionalRef<Tensor>,
    cu_seqlens_k: impl OptionalRef<Tensor>,
    max_seqlen_q: i64,
    max_seqlen_k: i64,
    logsumexp: &Tensor,
    dropout_p: f64,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    custom_mask_type: i64,
    bias_requires_grad: bool,
    options: impl FnOnce(
        PrivateEfficientAttentionBackwardOptions,
    ) -> PrivateEfficientAttentionBackwardOptions,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _efficient_attention_backward_with(
                grad_out,
                query,
                key,
                value,
                bias,
                out,
                cu_seqlens_q,
                cu_seqlens_k,
                max_seqlen_q,
                max_seqlen_k,
                logsumexp,
                dropout_p,
                philox_seed,
                philox_offset,
                custom_mask_type,
                bias_requires_grad,
                options,
            ),
        )
    }
}

/// The options of [`_efficient_attention_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEfficientAttentionBackwardOptions {
    pub(crate) scale: Option<f64>,
    pub(crate) num_splits_key: Option<i64>,
    pub(crate) window_size: Option<i64>,
    pub(crate) shared_storage_dqdkdv: bool,
}

impl Default for PrivateEfficientAttentionBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale: None,
            num_splits_key: None,
            window_size: None,
            shared_storage_dqdkdv: false,
        }
    }
}

impl PrivateEfficientAttentionBackwardOptions {
    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `num_splits_key`, which is `None` by default.
    #[inline]
    pub fn num_splits_key(mut self, num_splits_key: impl Into<Option<i64>>) -> Self {
        self.num_splits_key = num_splits_key.into();
        self
    }

    /// Sets `window_size`, which is `None` by default.
    #[inline]
    pub fn window_size(mut self, window_size: impl Into<Option<i64>>) -> Self {
        self.window_size = window_size.into();
        self
    }

    /// Sets `shared_storage_dqdkdv`, which is `False` by default.
    #[inline]
    pub fn shared_storage_dqdkdv(mut self, shared_storage_dqdkdv: bool) -> Self {
        self.shared_storage_dqdkdv = shared_storage_dqdkdv;
        self
    }
}

/// Runs PyTorch's `_efficient_attention_forward`.
///
/// `_efficient_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? bias, Tensor? cu_seqlens_q, Tensor? cu_seqlens_k, SymInt? max_seqlen_q, SymInt? max_seqlen_k, float dropout_p, int custom_mask_type, bool compute_log_sumexp=False, *, float? scale=None, Tensor? seqlen_k=None, int? window_size=None) -> (Tensor output, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, SymInt max_seqlen_batch_q, SymInt max_seqlen_batch_k)`, in every release.
/// [`_efficient_attention_forward_with()`] overrides `compute_log_sumexp=False`, `scale=None`, `seqlen_k=None`, `window_size=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _efficient_attention_forward(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    bias: impl OptionalRef<Tensor>,
    cu_seqlens_q: impl OptionalRef<Tensor>,
    cu_seqlens_k: impl OptionalRef<Tensor>,
    max_seqlen_q: impl Into<Option<i64>>,
    max_seqlen_k: impl Into<Option<i64>>,
    dropout_p: f64,
    custom_mask_type: i64,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _efficient_attention_forward_with(
            query,
            key,
            value,
            bias,
            cu_seqlens_q,
            cu_seqlens_k,
            max_seqlen_q,
            max_seqlen_k,
            dropout_p,
            custom_mask_type,
            identity,
        )
    }
}

/// Like `_efficient_attention_forward`, but panics on an error.
///
/// # Safety
/// As for [`_efficient_attention_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__efficient_attention_forward(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    bias: impl OptionalRef<Tensor>,
    cu_seqlens_q: impl OptionalRef<Tensor>,
    cu_seqlens_k: impl OptionalRef<Tensor>,
    max_seqlen_q: impl Into<Option<i64>>,
    max_seqlen_k: impl Into<Option<i64>>,
    dropout_p: f64,
    custom_mask_type: i64,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _efficient_attention_forward(
                query,
                key,
                value,
                bias,
                cu_seqlens_q,
                cu_seqlens_k,
                max_seqlen_q,
                max_seqlen_k,
                dropout_p,
                custom_mask_type,
            ),
        )
    }
}

/// Like [`_efficient_attention_forward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_efficient_attention_forward()`].
#[inline]
pub unsafe fn _efficient_attention_forward_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    bias: impl OptionalRef<Tensor>,
    cu_seqlens_q: impl OptionalRef<Tensor>,
    cu_seqlens_k: impl OptionalRef<Tensor>,
    max_seqlen_q: impl Into<Option<i64>>,
    max_seqlen_k: impl Into<Option<i64>>,
    dropout_p: f64,
    custom_mask_type: i64,
    options: impl FnOnce(
        PrivateEfficientAttentionForwardOptions,
    ) -> PrivateEfficientAttentionForwardOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64)> {
    let options = options(PrivateEfficientAttentionForwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_efficient_attention_forward,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                bias.optional().raw(),
                cu_seqlens_q.optional().raw(),
                cu_seqlens_k.optional().raw(),
                max_seqlen_q.into().raw(),
                max_seqlen_k.into().raw(),
                dropout_p,
                custom_mask_type,
                options.compute_log_sumexp,
                options.scale.raw(),
                options.seqlen_k.raw(),
                options.window_size.raw(),
            ),
        )
    }
}

/// Like `_efficient_attention_forward_with`, but panics on an error.
///
/// # Safety
/// As for [`_efficient_attention_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__efficient_attention_forward_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    bias: impl OptionalRef<Tensor>,
    cu_seqlens_q: impl OptionalRef<Tensor>,
    cu_seqlens_k: impl OptionalRef<Tensor>,
    max_seqlen_q: impl Into<Option<i64>>,
    max_seqlen_k: impl Into<Option<i64>>,
    dropout_p: f64,
    custom_mask_type: i64,
    options: impl FnOnce(
        PrivateEfficientAttentionForwardOptions,
    ) -> PrivateEfficientAttentionForwardOptions,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _efficient_attention_forward_with(
                query,
                key,
                value,
                bias,
                cu_seqlens_q,
                cu_seqlens_k,
                max_seqlen_q,
                max_seqlen_k,
                dropout_p,
                custom_mask_type,
                options,
            ),
        )
    }
}

/// The options of [`_efficient_attention_forward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEfficientAttentionForwardOptions {
    pub(crate) compute_log_sumexp: bool,
    pub(crate) scale: Option<f64>,
    pub(crate) seqlen_k: Option<Tensor>,
    pub(crate) window_size: Option<i64>,
}

impl Default for PrivateEfficientAttentionForwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            compute_log_sumexp: false,
            scale: None,
            seqlen_k: None,
            window_size: None,
        }
    }
}

impl PrivateEfficientAttentionForwardOptions {
    /// Sets `compute_log_sumexp`, which is `False` by default.
    #[inline]
    pub fn compute_log_sumexp(mut self, compute_log_sumexp: bool) -> Self {
        self.compute_log_sumexp = compute_log_sumexp;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `seqlen_k`, which is `None` by default.
    #[inline]
    pub fn seqlen_k(mut self, seqlen_k: impl OptionalRef<Tensor>) -> Self {
        self.seqlen_k = seqlen_k.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `window_size`, which is `None` by default.
    #[inline]
    pub fn window_size(mut self, window_size: impl Into<Option<i64>>) -> Self {
        self.window_size = window_size.into();
        self
    }
}
