// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_flash_attention_backward`.
///
/// `_flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor rng_state, Tensor unused, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? grad_logsumexp=None) -> (Tensor, Tensor, Tensor)`, in every release.
/// [`_flash_attention_backward_with()`] overrides `scale=None`, `window_size_left=None`, `window_size_right=None`, `grad_logsumexp=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _flash_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    rng_state: &Tensor,
    unused: &Tensor,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _flash_attention_backward_with(
            grad_out,
            query,
            key,
            value,
            out,
            logsumexp,
            cum_seq_q,
            cum_seq_k,
            max_q,
            max_k,
            dropout_p,
            is_causal,
            rng_state,
            unused,
            identity,
        )
    }
}

/// Like `_flash_attention_backward`, but panics on an error.
///
/// # Safety
/// As for [`_flash_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__flash_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    rng_state: &Tensor,
    unused: &Tensor,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _flash_attention_backward(
                grad_out,
                query,
                key,
                value,
                out,
                logsumexp,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                rng_state,
                unused,
            ),
        )
    }
}

/// Like [`_flash_attention_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_flash_attention_backward()`].
#[inline]
pub unsafe fn _flash_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    rng_state: &Tensor,
    unused: &Tensor,
    options: impl FnOnce(
        PrivateFlashAttentionBackwardOptions,
    ) -> PrivateFlashAttentionBackwardOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(PrivateFlashAttentionBackwardOptions::default());
    require(
        &ops::_flash_attention_backward,
        options.grad_logsumexp_is_set,
        "the argument `grad_logsumexp`",
        &[Span::ALL.since(2, 16)],
    )?;
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_flash_attention_backward,
            (
                grad_out.raw(),
                query.raw(),
                key.raw(),
                value.raw(),
                out.raw(),
                logsumexp.raw(),
                cum_seq_q.raw(),
                cum_seq_k.raw(),
                max_q,
                max_k,
                dropout_p,
                is_causal,
                rng_state.raw(),
                unused.raw(),
                options.scale.raw(),
                options.window_size_left.raw(),
                options.window_size_right.raw(),
                options.grad_logsumexp.raw(),
            ),
        )
    }
}

/// Like `_flash_attention_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_flash_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__flash_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    rng_state: &Tensor,
    unused: &Tensor,
    options: impl FnOnce(
        PrivateFlashAttentionBackwardOptions,
    ) -> PrivateFlashAttentionBackwardOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _flash_attention_backward_with(
                grad_out,
                query,
                key,
                value,
                out,
                logsumexp,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                rng_state,
                unused,
                options,
            ),
        )
    }
}

/// The options of [`_flash_attention_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFlashAttentionBackwardOptions {
    pub(crate) scale: Option<f64>,
    pub(crate) window_size_left: Option<i64>,
    pub(crate) window_size_right: Option<i64>,
    pub(crate) grad_logsumexp: Option<Tensor>,
    pub(crate) grad_logsumexp_is_set: bool,
}

impl Default for PrivateFlashAttentionBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale: None,
            window_size_left: None,
            window_size_right: None,
            grad_logsumexp: None,
            grad_logsumexp_is_set: false,
        }
    }
}

impl PrivateFlashAttentionBackwardOptions {
    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `window_size_left`, which is `None` by default.
    #[inline]
    pub fn window_size_left(mut self, window_size_left: impl Into<Option<i64>>) -> Self {
        self.window_size_left = window_size_left.into();
        self
    }

    /// Sets `window_size_right`, which is `None` by default.
    #[inline]
    pub fn window_size_right(
        mut self,
        window_size_right: impl Into<Option<i64>>,
    ) -> Self {
        self.window_size_right = window_size_right.into();
        self
    }

    /// Sets `grad_logsumexp`, which is `None` by default. Only since libtorch 2.16.
    #[inline]
    pub fn grad_logsumexp(mut self, grad_logsumexp: impl OptionalRef<Tensor>) -> Self {
        self.grad_logsumexp = grad_logsumexp.optional().map(Tensor::shallow_clone);
        self.grad_logsumexp_is_set = true;
        self
    }
}

/// Runs PyTorch's `_flash_attention_forward`.
///
/// `_flash_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, int? num_splits=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`, in every release.
/// [`_flash_attention_forward_with()`] overrides `scale=None`, `window_size_left=None`, `window_size_right=None`, `seqused_k=None`, `alibi_slopes=None`, `block_table=None`, `num_splits=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _flash_attention_forward(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _flash_attention_forward_with(
            query,
            key,
            value,
            cum_seq_q,
            cum_seq_k,
            max_q,
            max_k,
            dropout_p,
            is_causal,
            return_debug_mask,
            identity,
        )
    }
}

/// Like `_flash_attention_forward`, but panics on an error.
///
/// # Safety
/// As for [`_flash_attention_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__flash_attention_forward(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _flash_attention_forward(
                query,
                key,
                value,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                return_debug_mask,
            ),
        )
    }
}

/// Like [`_flash_attention_forward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_flash_attention_forward()`].
#[inline]
pub unsafe fn _flash_attention_forward_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
    options: impl FnOnce(
        PrivateFlashAttentionForwardOptions,
    ) -> PrivateFlashAttentionForwardOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateFlashAttentionForwardOptions::default());
    require(
        &ops::_flash_attention_forward,
        options.block_table_is_set,
        "the argument `block_table`",
        &[Span::ALL.since(2, 12)],
    )?;
    require(
        &ops::_flash_attention_forward,
        options.num_splits_is_set,
        "the argument `num_splits`",
        &[Span::ALL.since(2, 12)],
    )?;
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_flash_attention_forward,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                cum_seq_q.optional().raw(),
                cum_seq_k.optional().raw(),
                max_q,
                max_k,
                dropout_p,
                is_causal,
                return_debug_mask,
                options.scale.raw(),
                options.window_size_left.raw(),
                options.window_size_right.raw(),
                options.seqused_k.raw(),
                options.alibi_slopes.raw(),
                options.block_table.raw(),
                options.num_splits.raw(),
            ),
        )
    }
}

/// Like `_flash_attention_forward_with`, but panics on an error.
///
/// # Safety
/// As for [`_flash_attention_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__flash_attention_forward_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
    options: impl FnOnce(
        PrivateFlashAttentionForwardOptions,
    ) -> PrivateFlashAttentionForwardOptions,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _flash_attention_forward_with(
                query,
                key,
                value,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                return_debug_mask,
                options,
            ),
        )
    }
}

/// The options of [`_flash_attention_forward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFlashAttentionForwardOptions {
    pub(crate) scale: Option<f64>,
    pub(crate) window_size_left: Option<i64>,
    pub(crate) window_size_right: Option<i64>,
    pub(crate) seqused_k: Option<Tensor>,
    pub(crate) alibi_slopes: Option<Tensor>,
    pub(crate) block_table: Option<Tensor>,
    pub(crate) block_table_is_set: bool,
    pub(crate) num_splits: Option<i64>,
    pub(crate) num_splits_is_set: bool,
}

impl Default for PrivateFlashAttentionForwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale: None,
            window_size_left: None,
            window_size_right: None,
            seqused_k: None,
            alibi_slopes: None,
            block_table: None,
            block_table_is_set: false,
            num_splits: None,
            num_splits_is_set: false,
        }
    }
}

impl PrivateFlashAttentionForwardOptions {
    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `window_size_left`, which is `None` by default.
    #[inline]
    pub fn window_size_left(mut self, window_size_left: impl Into<Option<i64>>) -> Self {
        self.window_size_left = window_size_left.into();
        self
    }

    /// Sets `window_size_right`, which is `None` by default.
    #[inline]
    pub fn window_size_right(
        mut self,
        window_size_right: impl Into<Option<i64>>,
    ) -> Self {
        self.window_size_right = window_size_right.into();
        self
    }

    /// Sets `seqused_k`, which is `None` by default.
    #[inline]
    pub fn seqused_k(mut self, seqused_k: impl OptionalRef<Tensor>) -> Self {
        self.seqused_k = seqused_k.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `alibi_slopes`, which is `None` by default.
    #[inline]
    pub fn alibi_slopes(mut self, alibi_slopes: impl OptionalRef<Tensor>) -> Self {
        self.alibi_slopes = alibi_slopes.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `block_table`, which is `None` by default. Only since libtorch 2.12.
    #[inline]
    pub fn block_table(mut self, block_table: impl OptionalRef<Tensor>) -> Self {
        self.block_table = block_table.optional().map(Tensor::shallow_clone);
        self.block_table_is_set = true;
        self
    }

    /// Sets `num_splits`, which is `None` by default. Only since libtorch 2.12.
    #[inline]
    pub fn num_splits(mut self, num_splits: impl Into<Option<i64>>) -> Self {
        self.num_splits = num_splits.into();
        self.num_splits_is_set = true;
        self
    }
}

/// Runs PyTorch's `_flash_attention_forward.quantized`.
///
/// `_flash_attention_forward.quantized(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, Tensor? q_descale, Tensor? k_descale, Tensor? v_descale, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`, in every release.
/// [`_flash_attention_forward_quantized_with()`] overrides `scale=None`, `window_size_left=None`, `window_size_right=None`, `seqused_k=None`, `alibi_slopes=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_flash_attention_forward", "_flash_attention_forward.quantized"))]
#[inline]
pub unsafe fn _flash_attention_forward_quantized(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
    q_descale: impl OptionalRef<Tensor>,
    k_descale: impl OptionalRef<Tensor>,
    v_descale: impl OptionalRef<Tensor>,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _flash_attention_forward_quantized_with(
            query,
            key,
            value,
            cum_seq_q,
            cum_seq_k,
            max_q,
            max_k,
            dropout_p,
            is_causal,
            return_debug_mask,
            q_descale,
            k_descale,
            v_descale,
            identity,
        )
    }
}

/// Like `_flash_attention_forward_quantized`, but panics on an error.
///
/// # Safety
/// As for [`_flash_attention_forward_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__flash_attention_forward_quantized(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
    q_descale: impl OptionalRef<Tensor>,
    k_descale: impl OptionalRef<Tensor>,
    v_descale: impl OptionalRef<Tensor>,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _flash_attention_forward_quantized(
                query,
                key,
                value,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                return_debug_mask,
                q_descale,
                k_descale,
                v_descale,
            ),
        )
    }
}

/// Like [`_flash_attention_forward_quantized()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_flash_attention_forward_quantized()`].
#[inline]
pub unsafe fn _flash_attention_forward_quantized_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
    q_descale: impl OptionalRef<Tensor>,
    k_descale: impl OptionalRef<Tensor>,
    v_descale: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateFlashAttentionForwardQuantizedOptions,
    ) -> PrivateFlashAttentionForwardQuantizedOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateFlashAttentionForwardQuantizedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_flash_attention_forward_quantized,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                cum_seq_q.optional().raw(),
                cum_seq_k.optional().raw(),
                max_q,
                max_k,
                dropout_p,
                is_causal,
                return_debug_mask,
                q_descale.optional().raw(),
                k_descale.optional().raw(),
                v_descale.optional().raw(),
                options.scale.raw(),
                options.window_size_left.raw(),
                options.window_size_right.raw(),
                options.seqused_k.raw(),
                options.alibi_slopes.raw(),
            ),
        )
    }
}

/// Like `_flash_attention_forward_quantized_with`, but panics on an error.
///
/// # Safety
/// As for [`_flash_attention_forward_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__flash_attention_forward_quantized_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
    q_descale: impl OptionalRef<Tensor>,
    k_descale: impl OptionalRef<Tensor>,
    v_descale: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateFlashAttentionForwardQuantizedOptions,
    ) -> PrivateFlashAttentionForwardQuantizedOptions,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _flash_attention_forward_quantized_with(
                query,
                key,
                value,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                return_debug_mask,
                q_descale,
                k_descale,
                v_descale,
                options,
            ),
        )
    }
}

/// The options of [`_flash_attention_forward_quantized_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFlashAttentionForwardQuantizedOptions {
    pub(crate) scale: Option<f64>,
    pub(crate) window_size_left: Option<i64>,
    pub(crate) window_size_right: Option<i64>,
    pub(crate) seqused_k: Option<Tensor>,
    pub(crate) alibi_slopes: Option<Tensor>,
}

impl Default for PrivateFlashAttentionForwardQuantizedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale: None,
            window_size_left: None,
            window_size_right: None,
            seqused_k: None,
            alibi_slopes: None,
        }
    }
}

impl PrivateFlashAttentionForwardQuantizedOptions {
    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `window_size_left`, which is `None` by default.
    #[inline]
    pub fn window_size_left(mut self, window_size_left: impl Into<Option<i64>>) -> Self {
        self.window_size_left = window_size_left.into();
        self
    }

    /// Sets `window_size_right`, which is `None` by default.
    #[inline]
    pub fn window_size_right(
        mut self,
        window_size_right: impl Into<Option<i64>>,
    ) -> Self {
        self.window_size_right = window_size_right.into();
        self
    }

    /// Sets `seqused_k`, which is `None` by default.
    #[inline]
    pub fn seqused_k(mut self, seqused_k: impl OptionalRef<Tensor>) -> Self {
        self.seqused_k = seqused_k.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `alibi_slopes`, which is `None` by default.
    #[inline]
    pub fn alibi_slopes(mut self, alibi_slopes: impl OptionalRef<Tensor>) -> Self {
        self.alibi_slopes = alibi_slopes.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_flash_attention_forward_no_dropout_inplace`.
///
/// `_flash_attention_forward_no_dropout_inplace(Tensor(a!) out, Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, int? num_splits=None) -> Tensor softmax_logsumexp`, since libtorch 2.12.
/// [`_flash_attention_forward_no_dropout_inplace_with()`] overrides `scale=None`, `window_size_left=None`, `window_size_right=None`, `seqused_k=None`, `alibi_slopes=None`, `block_table=None`, `num_splits=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _flash_attention_forward_no_dropout_inplace(
    out: &mut Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _flash_attention_forward_no_dropout_inplace_with(
            out,
            query,
            key,
            value,
            cum_seq_q,
            cum_seq_k,
            max_q,
            max_k,
            dropout_p,
            is_causal,
            return_debug_mask,
            identity,
        )
    }
}

/// Like `_flash_attention_forward_no_dropout_inplace`, but panics on an error.
///
/// # Safety
/// As for [`_flash_attention_forward_no_dropout_inplace()`].
#[inline]
#[track_caller]
pub unsafe fn must__flash_attention_forward_no_dropout_inplace(
    out: &mut Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _flash_attention_forward_no_dropout_inplace(
                out,
                query,
                key,
                value,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                return_debug_mask,
            ),
        )
    }
}

/// Like [`_flash_attention_forward_no_dropout_inplace()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_flash_attention_forward_no_dropout_inplace()`].
#[inline]
pub unsafe fn _flash_attention_forward_no_dropout_inplace_with(
    out: &mut Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
    options: impl FnOnce(
        PrivateFlashAttentionForwardNoDropoutInplaceOptions,
    ) -> PrivateFlashAttentionForwardNoDropoutInplaceOptions,
) -> Result<Tensor> {
    let options = options(
        PrivateFlashAttentionForwardNoDropoutInplaceOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_flash_attention_forward_no_dropout_inplace,
            (
                out.raw_mut(),
                query.raw(),
                key.raw(),
                value.raw(),
                cum_seq_q.optional().raw(),
                cum_seq_k.optional().raw(),
                max_q,
                max_k,
                dropout_p,
                is_causal,
                return_debug_mask,
                options.scale.raw(),
                options.window_size_left.raw(),
                options.window_size_right.raw(),
                options.seqused_k.raw(),
                options.alibi_slopes.raw(),
                options.block_table.raw(),
                options.num_splits.raw(),
            ),
        )
    }
}

/// Like `_flash_attention_forward_no_dropout_inplace_with`, but panics on an error.
///
/// # Safety
/// As for [`_flash_attention_forward_no_dropout_inplace()`].
#[inline]
#[track_caller]
pub unsafe fn must__flash_attention_forward_no_dropout_inplace_with(
    out: &mut Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    return_debug_mask: bool,
    options: impl FnOnce(
        PrivateFlashAttentionForwardNoDropoutInplaceOptions,
    ) -> PrivateFlashAttentionForwardNoDropoutInplaceOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _flash_attention_forward_no_dropout_inplace_with(
                out,
                query,
                key,
                value,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                return_debug_mask,
                options,
            ),
        )
    }
}

/// The options of [`_flash_attention_forward_no_dropout_inplace_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFlashAttentionForwardNoDropoutInplaceOptions {
    pub(crate) scale: Option<f64>,
    pub(crate) window_size_left: Option<i64>,
    pub(crate) window_size_right: Option<i64>,
    pub(crate) seqused_k: Option<Tensor>,
    pub(crate) alibi_slopes: Option<Tensor>,
    pub(crate) block_table: Option<Tensor>,
    pub(crate) num_splits: Option<i64>,
}

impl Default for PrivateFlashAttentionForwardNoDropoutInplaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale: None,
            window_size_left: None,
            window_size_right: None,
            seqused_k: None,
            alibi_slopes: None,
            block_table: None,
            num_splits: None,
        }
    }
}

impl PrivateFlashAttentionForwardNoDropoutInplaceOptions {
    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `window_size_left`, which is `None` by default.
    #[inline]
    pub fn window_size_left(mut self, window_size_left: impl Into<Option<i64>>) -> Self {
        self.window_size_left = window_size_left.into();
        self
    }

    /// Sets `window_size_right`, which is `None` by default.
    #[inline]
    pub fn window_size_right(
        mut self,
        window_size_right: impl Into<Option<i64>>,
    ) -> Self {
        self.window_size_right = window_size_right.into();
        self
    }

    /// Sets `seqused_k`, which is `None` by default.
    #[inline]
    pub fn seqused_k(mut self, seqused_k: impl OptionalRef<Tensor>) -> Self {
        self.seqused_k = seqused_k.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `alibi_slopes`, which is `None` by default.
    #[inline]
    pub fn alibi_slopes(mut self, alibi_slopes: impl OptionalRef<Tensor>) -> Self {
        self.alibi_slopes = alibi_slopes.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `block_table`, which is `None` by default.
    #[inline]
    pub fn block_table(mut self, block_table: impl OptionalRef<Tensor>) -> Self {
        self.block_table = block_table.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `num_splits`, which is `None` by default.
    #[inline]
    pub fn num_splits(mut self, num_splits: impl Into<Option<i64>>) -> Self {
        self.num_splits = num_splits.into();
        self
    }
}
