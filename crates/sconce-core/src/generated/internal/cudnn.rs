// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `cudnn_affine_grid_generator`.
///
/// `cudnn_affine_grid_generator(Tensor theta, int N, int C, int H, int W) -> Tensor grid`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_affine_grid_generator(
    theta: &Tensor,
    n: i64,
    c: i64,
    h: i64,
    w: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::cudnn_affine_grid_generator, (theta.raw(), n, c, h, w)) }
}

/// Like `cudnn_affine_grid_generator`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_affine_grid_generator()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_affine_grid_generator(
    theta: &Tensor,
    n: i64,
    c: i64,
    h: i64,
    w: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cudnn_affine_grid_generator(theta, n, c, h, w)) }
}

/// Runs PyTorch's `cudnn_affine_grid_generator.out`. Writes to `out`.
///
/// `cudnn_affine_grid_generator.out(Tensor theta, int N, int C, int H, int W, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cudnn_affine_grid_generator", "cudnn_affine_grid_generator.out"))]
#[inline]
pub unsafe fn cudnn_affine_grid_generator_out(
    theta: &Tensor,
    n: i64,
    c: i64,
    h: i64,
    w: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_affine_grid_generator_out,
            (theta.raw(), n, c, h, w, out.raw_mut()),
        )
    }
}

/// Like `cudnn_affine_grid_generator_out`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_affine_grid_generator_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_affine_grid_generator_out(
    theta: &Tensor,
    n: i64,
    c: i64,
    h: i64,
    w: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cudnn_affine_grid_generator_out(theta, n, c, h, w, out)) }
}

/// Runs PyTorch's `cudnn_affine_grid_generator_backward`.
///
/// `cudnn_affine_grid_generator_backward(Tensor grad, int N, int C, int H, int W) -> Tensor grad_theta`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_affine_grid_generator_backward(
    grad: &Tensor,
    n: i64,
    c: i64,
    h: i64,
    w: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::cudnn_affine_grid_generator_backward, (grad.raw(), n, c, h, w)) }
}

/// Like `cudnn_affine_grid_generator_backward`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_affine_grid_generator_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_affine_grid_generator_backward(
    grad: &Tensor,
    n: i64,
    c: i64,
    h: i64,
    w: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cudnn_affine_grid_generator_backward(grad, n, c, h, w)) }
}

/// Runs PyTorch's `cudnn_affine_grid_generator_backward.out`. Writes to `out`.
///
/// `cudnn_affine_grid_generator_backward.out(Tensor grad, int N, int C, int H, int W, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "cudnn_affine_grid_generator_backward",
        "cudnn_affine_grid_generator_backward.out"
    )
)]
#[inline]
pub unsafe fn cudnn_affine_grid_generator_backward_out(
    grad: &Tensor,
    n: i64,
    c: i64,
    h: i64,
    w: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_affine_grid_generator_backward_out,
            (grad.raw(), n, c, h, w, out.raw_mut()),
        )
    }
}

/// Like `cudnn_affine_grid_generator_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_affine_grid_generator_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_affine_grid_generator_backward_out(
    grad: &Tensor,
    n: i64,
    c: i64,
    h: i64,
    w: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cudnn_affine_grid_generator_backward_out(grad, n, c, h, w, out)) }
}

/// Runs PyTorch's `_cudnn_attention_backward`.
///
/// `_cudnn_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, Tensor attn_bias, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, *, float? scale=None) -> (Tensor, Tensor, Tensor)`, in every release.
/// [`_cudnn_attention_backward_with()`] overrides `scale=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cudnn_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    attn_bias: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _cudnn_attention_backward_with(
            grad_out,
            query,
            key,
            value,
            out,
            logsumexp,
            philox_seed,
            philox_offset,
            attn_bias,
            cum_seq_q,
            cum_seq_k,
            max_q,
            max_k,
            dropout_p,
            is_causal,
            identity,
        )
    }
}

/// Like `_cudnn_attention_backward`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_attention_backward(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    attn_bias: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_attention_backward(
                grad_out,
                query,
                key,
                value,
                out,
                logsumexp,
                philox_seed,
                philox_offset,
                attn_bias,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
            ),
        )
    }
}

/// Like [`_cudnn_attention_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cudnn_attention_backward()`].
#[inline]
pub unsafe fn _cudnn_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    attn_bias: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    options: impl FnOnce(
        PrivateCudnnAttentionBackwardOptions,
    ) -> PrivateCudnnAttentionBackwardOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(PrivateCudnnAttentionBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_attention_backward,
            (
                grad_out.raw(),
                query.raw(),
                key.raw(),
                value.raw(),
                out.raw(),
                logsumexp.raw(),
                philox_seed.raw(),
                philox_offset.raw(),
                attn_bias.raw(),
                cum_seq_q.raw(),
                cum_seq_k.raw(),
                max_q,
                max_k,
                dropout_p,
                is_causal,
                options.scale.raw(),
            ),
        )
    }
}

/// Like `_cudnn_attention_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_attention_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_attention_backward_with(
    grad_out: &Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    out: &Tensor,
    logsumexp: &Tensor,
    philox_seed: &Tensor,
    philox_offset: &Tensor,
    attn_bias: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: &Tensor,
    max_q: i64,
    max_k: i64,
    dropout_p: f64,
    is_causal: bool,
    options: impl FnOnce(
        PrivateCudnnAttentionBackwardOptions,
    ) -> PrivateCudnnAttentionBackwardOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_attention_backward_with(
                grad_out,
                query,
                key,
                value,
                out,
                logsumexp,
                philox_seed,
                philox_offset,
                attn_bias,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                dropout_p,
                is_causal,
                options,
            ),
        )
    }
}

/// The options of [`_cudnn_attention_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCudnnAttentionBackwardOptions {
    pub(crate) scale: Option<f64>,
}

impl Default for PrivateCudnnAttentionBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { scale: None }
    }
}

impl PrivateCudnnAttentionBackwardOptions {
    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
}

/// Runs PyTorch's `_cudnn_attention_forward`.
///
/// `_cudnn_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None, Tensor? seqused_k=None, Tensor? block_table=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)`, in every release.
/// [`_cudnn_attention_forward_with()`] overrides `dropout_p=0.0`, `is_causal=False`, `return_debug_mask=False`, `scale=None`, `seqused_k=None`, `block_table=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cudnn_attention_forward(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    compute_log_sumexp: bool,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _cudnn_attention_forward_with(
            query,
            key,
            value,
            attn_bias,
            cum_seq_q,
            cum_seq_k,
            max_q,
            max_k,
            compute_log_sumexp,
            identity,
        )
    }
}

/// Like `_cudnn_attention_forward`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_attention_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_attention_forward(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    compute_log_sumexp: bool,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_attention_forward(
                query,
                key,
                value,
                attn_bias,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                compute_log_sumexp,
            ),
        )
    }
}

/// Like [`_cudnn_attention_forward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cudnn_attention_forward()`].
#[inline]
pub unsafe fn _cudnn_attention_forward_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    compute_log_sumexp: bool,
    options: impl FnOnce(
        PrivateCudnnAttentionForwardOptions,
    ) -> PrivateCudnnAttentionForwardOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor)> {
    let options = options(PrivateCudnnAttentionForwardOptions::default());
    require(
        &ops::_cudnn_attention_forward,
        options.seqused_k_is_set,
        "the argument `seqused_k`",
        &[Span::ALL.since(2, 14)],
    )?;
    require(
        &ops::_cudnn_attention_forward,
        options.block_table_is_set,
        "the argument `block_table`",
        &[Span::ALL.since(2, 14)],
    )?;
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_attention_forward,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                attn_bias.optional().raw(),
                cum_seq_q.optional().raw(),
                cum_seq_k.optional().raw(),
                max_q,
                max_k,
                compute_log_sumexp,
                options.dropout_p,
                options.is_causal,
                options.return_debug_mask,
                options.scale.raw(),
                options.seqused_k.raw(),
                options.block_table.raw(),
            ),
        )
    }
}

/// Like `_cudnn_attention_forward_with`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_attention_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_attention_forward_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_bias: impl OptionalRef<Tensor>,
    cum_seq_q: impl OptionalRef<Tensor>,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    compute_log_sumexp: bool,
    options: impl FnOnce(
        PrivateCudnnAttentionForwardOptions,
    ) -> PrivateCudnnAttentionForwardOptions,
) -> (Tensor, Tensor, Tensor, Tensor, i64, i64, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_attention_forward_with(
                query,
                key,
                value,
                attn_bias,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                compute_log_sumexp,
                options,
            ),
        )
    }
}

/// The options of [`_cudnn_attention_forward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCudnnAttentionForwardOptions {
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) return_debug_mask: bool,
    pub(crate) scale: Option<f64>,
    pub(crate) seqused_k: Option<Tensor>,
    pub(crate) seqused_k_is_set: bool,
    pub(crate) block_table: Option<Tensor>,
    pub(crate) block_table_is_set: bool,
}

impl Default for PrivateCudnnAttentionForwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dropout_p: 0.0,
            is_causal: false,
            return_debug_mask: false,
            scale: None,
            seqused_k: None,
            seqused_k_is_set: false,
            block_table: None,
            block_table_is_set: false,
        }
    }
}

impl PrivateCudnnAttentionForwardOptions {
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

    /// Sets `return_debug_mask`, which is `False` by default.
    #[inline]
    pub fn return_debug_mask(mut self, return_debug_mask: bool) -> Self {
        self.return_debug_mask = return_debug_mask;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `seqused_k`, which is `None` by default. Only since libtorch 2.14.
    #[inline]
    pub fn seqused_k(mut self, seqused_k: impl OptionalRef<Tensor>) -> Self {
        self.seqused_k = seqused_k.optional().map(Tensor::shallow_clone);
        self.seqused_k_is_set = true;
        self
    }

    /// Sets `block_table`, which is `None` by default. Only since libtorch 2.14.
    #[inline]
    pub fn block_table(mut self, block_table: impl OptionalRef<Tensor>) -> Self {
        self.block_table = block_table.optional().map(Tensor::shallow_clone);
        self.block_table_is_set = true;
        self
    }
}

/// Runs PyTorch's `_cudnn_attention_forward_no_dropout_inplace`.
///
/// `_cudnn_attention_forward_no_dropout_inplace(Tensor(a!) out, Tensor query, Tensor key, Tensor value, Tensor cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, bool is_causal=False, *, float? scale=None, Tensor? seqused_k=None, Tensor? block_table=None) -> Tensor logsumexp`, since libtorch 2.15.
/// [`_cudnn_attention_forward_no_dropout_inplace_with()`] overrides `is_causal=False`, `scale=None`, `seqused_k=None`, `block_table=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cudnn_attention_forward_no_dropout_inplace(
    out: &mut Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _cudnn_attention_forward_no_dropout_inplace_with(
            out,
            query,
            key,
            value,
            cum_seq_q,
            cum_seq_k,
            max_q,
            max_k,
            identity,
        )
    }
}

/// Like `_cudnn_attention_forward_no_dropout_inplace`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_attention_forward_no_dropout_inplace()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_attention_forward_no_dropout_inplace(
    out: &mut Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_attention_forward_no_dropout_inplace(
                out,
                query,
                key,
                value,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
            ),
        )
    }
}

/// Like [`_cudnn_attention_forward_no_dropout_inplace()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cudnn_attention_forward_no_dropout_inplace()`].
#[inline]
pub unsafe fn _cudnn_attention_forward_no_dropout_inplace_with(
    out: &mut Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    options: impl FnOnce(
        PrivateCudnnAttentionForwardNoDropoutInplaceOptions,
    ) -> PrivateCudnnAttentionForwardNoDropoutInplaceOptions,
) -> Result<Tensor> {
    let options = options(
        PrivateCudnnAttentionForwardNoDropoutInplaceOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_attention_forward_no_dropout_inplace,
            (
                out.raw_mut(),
                query.raw(),
                key.raw(),
                value.raw(),
                cum_seq_q.raw(),
                cum_seq_k.optional().raw(),
                max_q,
                max_k,
                options.is_causal,
                options.scale.raw(),
                options.seqused_k.raw(),
                options.block_table.raw(),
            ),
        )
    }
}

/// Like `_cudnn_attention_forward_no_dropout_inplace_with`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_attention_forward_no_dropout_inplace()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_attention_forward_no_dropout_inplace_with(
    out: &mut Tensor,
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    cum_seq_q: &Tensor,
    cum_seq_k: impl OptionalRef<Tensor>,
    max_q: i64,
    max_k: i64,
    options: impl FnOnce(
        PrivateCudnnAttentionForwardNoDropoutInplaceOptions,
    ) -> PrivateCudnnAttentionForwardNoDropoutInplaceOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_attention_forward_no_dropout_inplace_with(
                out,
                query,
                key,
                value,
                cum_seq_q,
                cum_seq_k,
                max_q,
                max_k,
                options,
            ),
        )
    }
}

/// The options of [`_cudnn_attention_forward_no_dropout_inplace_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCudnnAttentionForwardNoDropoutInplaceOptions {
    pub(crate) is_causal: bool,
    pub(crate) scale: Option<f64>,
    pub(crate) seqused_k: Option<Tensor>,
    pub(crate) block_table: Option<Tensor>,
}

impl Default for PrivateCudnnAttentionForwardNoDropoutInplaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            is_causal: false,
            scale: None,
            seqused_k: None,
            block_table: None,
        }
    }
}

impl PrivateCudnnAttentionForwardNoDropoutInplaceOptions {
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

    /// Sets `seqused_k`, which is `None` by default.
    #[inline]
    pub fn seqused_k(mut self, seqused_k: impl OptionalRef<Tensor>) -> Self {
        self.seqused_k = seqused_k.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `block_table`, which is `None` by default.
    #[inline]
    pub fn block_table(mut self, block_table: impl OptionalRef<Tensor>) -> Self {
        self.block_table = block_table.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `cudnn_batch_norm`.
///
/// `cudnn_batch_norm(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_batch_norm(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    training: bool,
    exponential_average_factor: f64,
    epsilon: f64,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_batch_norm,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                training,
                exponential_average_factor,
                epsilon,
            ),
        )
    }
}

/// Like `cudnn_batch_norm`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_batch_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_batch_norm(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    training: bool,
    exponential_average_factor: f64,
    epsilon: f64,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_batch_norm(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                training,
                exponential_average_factor,
                epsilon,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_batch_norm.out`. Writes to `out0`, `out1`, `out2`, `out3`.
///
/// `cudnn_batch_norm.out(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cudnn_batch_norm", "cudnn_batch_norm.out"))]
#[inline]
pub unsafe fn cudnn_batch_norm_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    training: bool,
    exponential_average_factor: f64,
    epsilon: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_batch_norm_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                training,
                exponential_average_factor,
                epsilon,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
            ),
        )
    }
}

/// Like `cudnn_batch_norm_out`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_batch_norm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_batch_norm_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    running_mean: impl OptionalTensorMut,
    running_var: impl OptionalTensorMut,
    training: bool,
    exponential_average_factor: f64,
    epsilon: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_batch_norm_out(
                input,
                weight,
                bias,
                running_mean,
                running_var,
                training,
                exponential_average_factor,
                epsilon,
                out0,
                out1,
                out2,
                out3,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_batch_norm_backward`.
///
/// `cudnn_batch_norm_backward(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, Tensor reserveSpace) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_batch_norm_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var: impl OptionalRef<Tensor>,
    epsilon: f64,
    reserve_space: &Tensor,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_batch_norm_backward,
            (
                input.raw(),
                grad_output.raw(),
                weight.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                save_mean.optional().raw(),
                save_var.optional().raw(),
                epsilon,
                reserve_space.raw(),
            ),
        )
    }
}

/// Like `cudnn_batch_norm_backward`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_batch_norm_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_batch_norm_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var: impl OptionalRef<Tensor>,
    epsilon: f64,
    reserve_space: &Tensor,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_batch_norm_backward(
                input,
                grad_output,
                weight,
                running_mean,
                running_var,
                save_mean,
                save_var,
                epsilon,
                reserve_space,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_batch_norm_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `cudnn_batch_norm_backward.out(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, Tensor reserveSpace, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cudnn_batch_norm_backward", "cudnn_batch_norm_backward.out"))]
#[inline]
pub unsafe fn cudnn_batch_norm_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var: impl OptionalRef<Tensor>,
    epsilon: f64,
    reserve_space: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_batch_norm_backward_out,
            (
                input.raw(),
                grad_output.raw(),
                weight.raw(),
                running_mean.optional().raw(),
                running_var.optional().raw(),
                save_mean.optional().raw(),
                save_var.optional().raw(),
                epsilon,
                reserve_space.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `cudnn_batch_norm_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_batch_norm_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_batch_norm_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    running_mean: impl OptionalRef<Tensor>,
    running_var: impl OptionalRef<Tensor>,
    save_mean: impl OptionalRef<Tensor>,
    save_var: impl OptionalRef<Tensor>,
    epsilon: f64,
    reserve_space: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_batch_norm_backward_out(
                input,
                grad_output,
                weight,
                running_mean,
                running_var,
                save_mean,
                save_var,
                epsilon,
                reserve_space,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_convolution`.
///
/// `cudnn_convolution(Tensor self, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_convolution(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    allow_tf32: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_convolution,
            (
                input.raw(),
                weight.raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                benchmark,
                deterministic,
                allow_tf32,
            ),
        )
    }
}

/// Like `cudnn_convolution`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_convolution()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_convolution(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    allow_tf32: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_convolution(
                input,
                weight,
                padding,
                stride,
                dilation,
                groups,
                benchmark,
                deterministic,
                allow_tf32,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_convolution.out`. Writes to `out`.
///
/// `cudnn_convolution.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cudnn_convolution", "cudnn_convolution.out"))]
#[inline]
pub unsafe fn cudnn_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    allow_tf32: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_convolution_out,
            (
                input.raw(),
                weight.raw(),
                padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                benchmark,
                deterministic,
                allow_tf32,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `cudnn_convolution_out`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_convolution_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    allow_tf32: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_convolution_out(
                input,
                weight,
                padding,
                stride,
                dilation,
                groups,
                benchmark,
                deterministic,
                allow_tf32,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_convolution_add_relu`.
///
/// `cudnn_convolution_add_relu(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_convolution_add_relu(
    input: &Tensor,
    weight: &Tensor,
    z: &Tensor,
    alpha: impl OptionalScalar,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_convolution_add_relu,
            (
                input.raw(),
                weight.raw(),
                z.raw(),
                alpha.optional_scalar().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `cudnn_convolution_add_relu`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_convolution_add_relu()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_convolution_add_relu(
    input: &Tensor,
    weight: &Tensor,
    z: &Tensor,
    alpha: impl OptionalScalar,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_convolution_add_relu(
                input,
                weight,
                z,
                alpha,
                bias,
                stride,
                padding,
                dilation,
                groups,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_convolution_add_relu.out`. Writes to `out`.
///
/// `cudnn_convolution_add_relu.out(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cudnn_convolution_add_relu", "cudnn_convolution_add_relu.out"))]
#[inline]
pub unsafe fn cudnn_convolution_add_relu_out(
    input: &Tensor,
    weight: &Tensor,
    z: &Tensor,
    alpha: impl OptionalScalar,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_convolution_add_relu_out,
            (
                input.raw(),
                weight.raw(),
                z.raw(),
                alpha.optional_scalar().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                groups,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `cudnn_convolution_add_relu_out`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_convolution_add_relu_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_convolution_add_relu_out(
    input: &Tensor,
    weight: &Tensor,
    z: &Tensor,
    alpha: impl OptionalScalar,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_convolution_add_relu_out(
                input,
                weight,
                z,
                alpha,
                bias,
                stride,
                padding,
                dilation,
                groups,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_convolution_relu`.
///
/// `cudnn_convolution_relu(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_convolution_relu(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_convolution_relu,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `cudnn_convolution_relu`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_convolution_relu()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_convolution_relu(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_convolution_relu(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                groups,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_convolution_relu.out`. Writes to `out`.
///
/// `cudnn_convolution_relu.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cudnn_convolution_relu", "cudnn_convolution_relu.out"))]
#[inline]
pub unsafe fn cudnn_convolution_relu_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_convolution_relu_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                groups,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `cudnn_convolution_relu_out`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_convolution_relu_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_convolution_relu_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    groups: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_convolution_relu_out(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                groups,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_convolution_transpose`.
///
/// `cudnn_convolution_transpose(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_convolution_transpose(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    allow_tf32: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_convolution_transpose,
            (
                input.raw(),
                weight.raw(),
                padding.ints().raw(),
                output_padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                benchmark,
                deterministic,
                allow_tf32,
            ),
        )
    }
}

/// Like `cudnn_convolution_transpose`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_convolution_transpose()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_convolution_transpose(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    allow_tf32: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_convolution_transpose(
                input,
                weight,
                padding,
                output_padding,
                stride,
                dilation,
                groups,
                benchmark,
                deterministic,
                allow_tf32,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_convolution_transpose.out`. Writes to `out`.
///
/// `cudnn_convolution_transpose.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cudnn_convolution_transpose", "cudnn_convolution_transpose.out"))]
#[inline]
pub unsafe fn cudnn_convolution_transpose_out(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    allow_tf32: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_convolution_transpose_out,
            (
                input.raw(),
                weight.raw(),
                padding.ints().raw(),
                output_padding.ints().raw(),
                stride.ints().raw(),
                dilation.ints().raw(),
                groups,
                benchmark,
                deterministic,
                allow_tf32,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `cudnn_convolution_transpose_out`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_convolution_transpose_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_convolution_transpose_out(
    input: &Tensor,
    weight: &Tensor,
    padding: impl IntList,
    output_padding: impl IntList,
    stride: impl IntList,
    dilation: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    allow_tf32: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            cudnn_convolution_transpose_out(
                input,
                weight,
                padding,
                output_padding,
                stride,
                dilation,
                groups,
                benchmark,
                deterministic,
                allow_tf32,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `_cudnn_ctc_loss`.
///
/// `_cudnn_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cudnn_ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_ctc_loss,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.ints().raw(),
                target_lengths.ints().raw(),
                blank,
                deterministic,
                zero_infinity,
            ),
        )
    }
}

/// Like `_cudnn_ctc_loss`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_ctc_loss()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_ctc_loss(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                blank,
                deterministic,
                zero_infinity,
            ),
        )
    }
}

/// Runs PyTorch's `_cudnn_ctc_loss.Tensor`.
///
/// `_cudnn_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cudnn_ctc_loss", "_cudnn_ctc_loss.Tensor"))]
#[inline]
pub unsafe fn _cudnn_ctc_loss_tensor(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_ctc_loss_Tensor,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.raw(),
                target_lengths.raw(),
                blank,
                deterministic,
                zero_infinity,
            ),
        )
    }
}

/// Like `_cudnn_ctc_loss_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_ctc_loss_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_ctc_loss_tensor(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_ctc_loss_tensor(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                blank,
                deterministic,
                zero_infinity,
            ),
        )
    }
}

/// Runs PyTorch's `_cudnn_ctc_loss.out`. Writes to `out0`, `out1`.
///
/// `_cudnn_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cudnn_ctc_loss", "_cudnn_ctc_loss.out"))]
#[inline]
pub unsafe fn _cudnn_ctc_loss_out(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_ctc_loss_out,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.ints().raw(),
                target_lengths.ints().raw(),
                blank,
                deterministic,
                zero_infinity,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_cudnn_ctc_loss_out`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_ctc_loss_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_ctc_loss_out(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
    deterministic: bool,
    zero_infinity: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_ctc_loss_out(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                blank,
                deterministic,
                zero_infinity,
                out0,
                out1,
            ),
        )
    }
}

/// Runs PyTorch's `cudnn_grid_sampler`.
///
/// `cudnn_grid_sampler(Tensor self, Tensor grid) -> Tensor output`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_grid_sampler(input: &Tensor, grid: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::cudnn_grid_sampler, (input.raw(), grid.raw())) }
}

/// Like `cudnn_grid_sampler`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_grid_sampler()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_grid_sampler(input: &Tensor, grid: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cudnn_grid_sampler(input, grid)) }
}

/// Runs PyTorch's `cudnn_grid_sampler.out`. Writes to `out`.
///
/// `cudnn_grid_sampler.out(Tensor self, Tensor grid, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cudnn_grid_sampler", "cudnn_grid_sampler.out"))]
#[inline]
pub unsafe fn cudnn_grid_sampler_out(
    input: &Tensor,
    grid: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::cudnn_grid_sampler_out, (input.raw(), grid.raw(), out.raw_mut()))
    }
}

/// Like `cudnn_grid_sampler_out`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_grid_sampler_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_grid_sampler_out(
    input: &Tensor,
    grid: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cudnn_grid_sampler_out(input, grid, out)) }
}

/// Runs PyTorch's `cudnn_grid_sampler_backward`.
///
/// `cudnn_grid_sampler_backward(Tensor self, Tensor grid, Tensor grad_output) -> (Tensor grad_self, Tensor grad_grid)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_grid_sampler_backward(
    input: &Tensor,
    grid: &Tensor,
    grad_output: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_grid_sampler_backward,
            (input.raw(), grid.raw(), grad_output.raw()),
        )
    }
}

/// Like `cudnn_grid_sampler_backward`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_grid_sampler_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_grid_sampler_backward(
    input: &Tensor,
    grid: &Tensor,
    grad_output: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cudnn_grid_sampler_backward(input, grid, grad_output)) }
}

/// Runs PyTorch's `cudnn_grid_sampler_backward.out`. Writes to `out0`, `out1`.
///
/// `cudnn_grid_sampler_backward.out(Tensor self, Tensor grid, Tensor grad_output, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cudnn_grid_sampler_backward", "cudnn_grid_sampler_backward.out"))]
#[inline]
pub unsafe fn cudnn_grid_sampler_backward_out(
    input: &Tensor,
    grid: &Tensor,
    grad_output: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cudnn_grid_sampler_backward_out,
            (input.raw(), grid.raw(), grad_output.raw(), out0.raw_mut(), out1.raw_mut()),
        )
    }
}

/// Like `cudnn_grid_sampler_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_grid_sampler_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_grid_sampler_backward_out(
    input: &Tensor,
    grid: &Tensor,
    grad_output: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(cudnn_grid_sampler_backward_out(input, grid, grad_output, out0, out1))
    }
}

/// Runs PyTorch's `_cudnn_init_dropout_state`.
///
/// `_cudnn_init_dropout_state(float dropout, bool train, int dropout_seed, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
/// [`_cudnn_init_dropout_state_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cudnn_init_dropout_state(
    dropout: f64,
    train: bool,
    dropout_seed: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cudnn_init_dropout_state_with(dropout, train, dropout_seed, identity) }
}

/// Like `_cudnn_init_dropout_state`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_init_dropout_state()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_init_dropout_state(
    dropout: f64,
    train: bool,
    dropout_seed: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cudnn_init_dropout_state(dropout, train, dropout_seed)) }
}

/// Like [`_cudnn_init_dropout_state()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cudnn_init_dropout_state()`].
#[inline]
pub unsafe fn _cudnn_init_dropout_state_with(
    dropout: f64,
    train: bool,
    dropout_seed: i64,
    options: impl FnOnce(
        PrivateCudnnInitDropoutStateOptions,
    ) -> PrivateCudnnInitDropoutStateOptions,
) -> Result<Tensor> {
    let options = options(PrivateCudnnInitDropoutStateOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_init_dropout_state,
            (
                dropout,
                train,
                dropout_seed,
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
            ),
        )
    }
}

/// Like `_cudnn_init_dropout_state_with`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_init_dropout_state()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_init_dropout_state_with(
    dropout: f64,
    train: bool,
    dropout_seed: i64,
    options: impl FnOnce(
        PrivateCudnnInitDropoutStateOptions,
    ) -> PrivateCudnnInitDropoutStateOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_cudnn_init_dropout_state_with(dropout, train, dropout_seed, options))
    }
}

/// The options of [`_cudnn_init_dropout_state_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCudnnInitDropoutStateOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateCudnnInitDropoutStateOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl PrivateCudnnInitDropoutStateOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_cudnn_init_dropout_state.out`. Writes to `out`.
///
/// `_cudnn_init_dropout_state.out(float dropout, bool train, int dropout_seed, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cudnn_init_dropout_state", "_cudnn_init_dropout_state.out"))]
#[inline]
pub unsafe fn _cudnn_init_dropout_state_out(
    dropout: f64,
    train: bool,
    dropout_seed: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_init_dropout_state_out,
            (dropout, train, dropout_seed, out.raw_mut()),
        )
    }
}

/// Like `_cudnn_init_dropout_state_out`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_init_dropout_state_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_init_dropout_state_out(
    dropout: f64,
    train: bool,
    dropout_seed: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cudnn_init_dropout_state_out(dropout, train, dropout_seed, out)) }
}

/// Runs PyTorch's `cudnn_is_acceptable`.
///
/// `cudnn_is_acceptable(Tensor self) -> bool`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cudnn_is_acceptable(input: &Tensor) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::cudnn_is_acceptable, (input.raw(),)) }
}

/// Like `cudnn_is_acceptable`, but panics on an error.
///
/// # Safety
/// As for [`cudnn_is_acceptable()`].
#[inline]
#[track_caller]
pub unsafe fn must_cudnn_is_acceptable(input: &Tensor) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cudnn_is_acceptable(input)) }
}

/// Runs PyTorch's `_cudnn_rnn`.
///
/// `_cudnn_rnn(Tensor input, Tensor[] weight, int weight_stride0, Tensor? weight_buf, Tensor hx, Tensor? cx, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cudnn_rnn(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: impl OptionalRef<Tensor>,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_rnn,
            (
                input.raw(),
                weight.into_list()?.tensors().raw(),
                weight_stride0,
                weight_buf.optional().raw(),
                hx.raw(),
                cx.optional().raw(),
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes.ints().raw(),
                dropout_state.optional().raw(),
            ),
        )
    }
}

/// Like `_cudnn_rnn`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_rnn()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_rnn(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: impl OptionalRef<Tensor>,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_rnn(
                input,
                weight,
                weight_stride0,
                weight_buf,
                hx,
                cx,
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes,
                dropout_state,
            ),
        )
    }
}

/// Runs PyTorch's `_cudnn_rnn.out`. Writes to `out0`, `out1`, `out2`, `out3`, `out4`.
///
/// `_cudnn_rnn.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor? weight_buf, Tensor hx, Tensor? cx, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cudnn_rnn", "_cudnn_rnn.out"))]
#[inline]
pub unsafe fn _cudnn_rnn_out(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: impl OptionalRef<Tensor>,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_rnn_out,
            (
                input.raw(),
                weight.into_list()?.tensors().raw(),
                weight_stride0,
                weight_buf.optional().raw(),
                hx.raw(),
                cx.optional().raw(),
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes.ints().raw(),
                dropout_state.optional().raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
                out4.raw_mut(),
            ),
        )
    }
}

/// Like `_cudnn_rnn_out`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_rnn_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_rnn_out(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: impl OptionalRef<Tensor>,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_rnn_out(
                input,
                weight,
                weight_stride0,
                weight_buf,
                hx,
                cx,
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes,
                dropout_state,
                out0,
                out1,
                out2,
                out3,
                out4,
            ),
        )
    }
}

/// Runs PyTorch's `_cudnn_rnn_backward`.
///
/// `_cudnn_rnn_backward(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask) -> (Tensor, Tensor, Tensor, Tensor[])`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cudnn_rnn_backward(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: &Tensor,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    output: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    reserve: &Tensor,
    output_mask: [bool; 4],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>, Vec<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_rnn_backward,
            (
                input.raw(),
                weight.into_list()?.tensors().raw(),
                weight_stride0,
                weight_buf.raw(),
                hx.raw(),
                cx.optional().raw(),
                output.raw(),
                grad_output.optional().raw(),
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes.ints().raw(),
                dropout_state.optional().raw(),
                reserve.raw(),
                output_mask.raw(),
            ),
        )
    }
}

/// Like `_cudnn_rnn_backward`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_rnn_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_rnn_backward(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: &Tensor,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    output: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    reserve: &Tensor,
    output_mask: [bool; 4],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_rnn_backward(
                input,
                weight,
                weight_stride0,
                weight_buf,
                hx,
                cx,
                output,
                grad_output,
                grad_hy,
                grad_cy,
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes,
                dropout_state,
                reserve,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `_cudnn_rnn_backward.out`. Writes to `out0`, `out1`, `out2`, `out3`.
///
/// `_cudnn_rnn_backward.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!)[] out3) -> ()`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cudnn_rnn_backward", "_cudnn_rnn_backward.out"))]
#[inline]
pub unsafe fn _cudnn_rnn_backward_out(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: &Tensor,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    output: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    reserve: &Tensor,
    output_mask: [bool; 4],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_rnn_backward_out,
            (
                input.raw(),
                weight.into_list()?.tensors().raw(),
                weight_stride0,
                weight_buf.raw(),
                hx.raw(),
                cx.optional().raw(),
                output.raw(),
                grad_output.optional().raw(),
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes.ints().raw(),
                dropout_state.optional().raw(),
                reserve.raw(),
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                raw_tensors_mut(out3),
            ),
        )
    }
}

/// Like `_cudnn_rnn_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_rnn_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_rnn_backward_out(
    input: &Tensor,
    weight: impl IntoTensorList,
    weight_stride0: i64,
    weight_buf: &Tensor,
    hx: &Tensor,
    cx: impl OptionalRef<Tensor>,
    output: &Tensor,
    grad_output: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_sizes: impl IntList,
    dropout_state: impl OptionalRef<Tensor>,
    reserve: &Tensor,
    output_mask: [bool; 4],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_rnn_backward_out(
                input,
                weight,
                weight_stride0,
                weight_buf,
                hx,
                cx,
                output,
                grad_output,
                grad_hy,
                grad_cy,
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                dropout,
                train,
                bidirectional,
                batch_sizes,
                dropout_state,
                reserve,
                output_mask,
                out0,
                out1,
                out2,
                out3,
            ),
        )
    }
}

/// Runs PyTorch's `_cudnn_rnn_flatten_weight`.
///
/// `_cudnn_rnn_flatten_weight(Tensor[] weight_arr, int weight_stride0, SymInt input_size, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, bool bidirectional) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cudnn_rnn_flatten_weight(
    weight_arr: impl IntoTensorList,
    weight_stride0: i64,
    input_size: i64,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    bidirectional: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_rnn_flatten_weight,
            (
                weight_arr.into_list()?.tensors().raw(),
                weight_stride0,
                input_size,
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                bidirectional,
            ),
        )
    }
}

/// Like `_cudnn_rnn_flatten_weight`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_rnn_flatten_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_rnn_flatten_weight(
    weight_arr: impl IntoTensorList,
    weight_stride0: i64,
    input_size: i64,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    bidirectional: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_rnn_flatten_weight(
                weight_arr,
                weight_stride0,
                input_size,
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                bidirectional,
            ),
        )
    }
}

/// Runs PyTorch's `_cudnn_rnn_flatten_weight.out`. Writes to `out`.
///
/// `_cudnn_rnn_flatten_weight.out(Tensor[] weight_arr, int weight_stride0, SymInt input_size, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, bool bidirectional, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cudnn_rnn_flatten_weight", "_cudnn_rnn_flatten_weight.out"))]
#[inline]
pub unsafe fn _cudnn_rnn_flatten_weight_out(
    weight_arr: impl IntoTensorList,
    weight_stride0: i64,
    input_size: i64,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    bidirectional: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cudnn_rnn_flatten_weight_out,
            (
                weight_arr.into_list()?.tensors().raw(),
                weight_stride0,
                input_size,
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                bidirectional,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_cudnn_rnn_flatten_weight_out`, but panics on an error.
///
/// # Safety
/// As for [`_cudnn_rnn_flatten_weight_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cudnn_rnn_flatten_weight_out(
    weight_arr: impl IntoTensorList,
    weight_stride0: i64,
    input_size: i64,
    mode: i64,
    hidden_size: i64,
    proj_size: i64,
    num_layers: i64,
    batch_first: bool,
    bidirectional: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _cudnn_rnn_flatten_weight_out(
                weight_arr,
                weight_stride0,
                input_size,
                mode,
                hidden_size,
                proj_size,
                num_layers,
                batch_first,
                bidirectional,
                out,
            ),
        )
    }
}
