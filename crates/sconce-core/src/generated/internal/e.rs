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

/// Runs PyTorch's `_efficientzerotensor`.
///
/// `_efficientzerotensor(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
/// [`_efficientzerotensor_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _efficientzerotensor(size: impl IntList) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _efficientzerotensor_with(size, identity) }
}

/// Like `_efficientzerotensor`, but panics on an error.
///
/// # Safety
/// As for [`_efficientzerotensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__efficientzerotensor(size: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_efficientzerotensor(size)) }
}

/// Like [`_efficientzerotensor()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_efficientzerotensor()`].
#[inline]
pub unsafe fn _efficientzerotensor_with(
    size: impl IntList,
    options: impl FnOnce(
        PrivateEfficientzerotensorOptions,
    ) -> PrivateEfficientzerotensorOptions,
) -> Result<Tensor> {
    let options = options(PrivateEfficientzerotensorOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_efficientzerotensor,
            (
                size.ints().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
            ),
        )
    }
}

/// Like `_efficientzerotensor_with`, but panics on an error.
///
/// # Safety
/// As for [`_efficientzerotensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__efficientzerotensor_with(
    size: impl IntList,
    options: impl FnOnce(
        PrivateEfficientzerotensorOptions,
    ) -> PrivateEfficientzerotensorOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_efficientzerotensor_with(size, options)) }
}

/// The options of [`_efficientzerotensor_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEfficientzerotensorOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateEfficientzerotensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl PrivateEfficientzerotensorOptions {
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

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_efficientzerotensor.out`. Writes to `out`.
///
/// `_efficientzerotensor.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_efficientzerotensor", "_efficientzerotensor.out"))]
#[inline]
pub unsafe fn _efficientzerotensor_out(
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_efficientzerotensor_out, (size.ints().raw(), out.raw_mut())) }
}

/// Like `_efficientzerotensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_efficientzerotensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__efficientzerotensor_out(size: impl IntList, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_efficientzerotensor_out(size, out)) }
}

/// Runs PyTorch's `elu_backward`.
///
/// `elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn elu_backward(
    grad_output: &Tensor,
    alpha: impl Into<Scalar>,
    scale: impl Into<Scalar>,
    input_scale: impl Into<Scalar>,
    is_result: bool,
    self_or_result: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::elu_backward,
            (
                grad_output.raw(),
                alpha.into().raw(),
                scale.into().raw(),
                input_scale.into().raw(),
                is_result,
                self_or_result.raw(),
            ),
        )
    }
}

/// Like `elu_backward`, but panics on an error.
///
/// # Safety
/// As for [`elu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_elu_backward(
    grad_output: &Tensor,
    alpha: impl Into<Scalar>,
    scale: impl Into<Scalar>,
    input_scale: impl Into<Scalar>,
    is_result: bool,
    self_or_result: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            elu_backward(
                grad_output,
                alpha,
                scale,
                input_scale,
                is_result,
                self_or_result,
            ),
        )
    }
}

/// Runs PyTorch's `elu_backward.grad_input`. Writes to `grad_input`.
///
/// `elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("elu_backward", "elu_backward.grad_input"))]
#[inline]
pub unsafe fn elu_backward_out(
    grad_output: &Tensor,
    alpha: impl Into<Scalar>,
    scale: impl Into<Scalar>,
    input_scale: impl Into<Scalar>,
    is_result: bool,
    self_or_result: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::elu_backward_grad_input,
            (
                grad_output.raw(),
                alpha.into().raw(),
                scale.into().raw(),
                input_scale.into().raw(),
                is_result,
                self_or_result.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `elu_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`elu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_elu_backward_out(
    grad_output: &Tensor,
    alpha: impl Into<Scalar>,
    scale: impl Into<Scalar>,
    input_scale: impl Into<Scalar>,
    is_result: bool,
    self_or_result: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            elu_backward_out(
                grad_output,
                alpha,
                scale,
                input_scale,
                is_result,
                self_or_result,
                grad_input,
            ),
        )
    }
}

/// Runs PyTorch's `embedding_backward`.
///
/// `embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn embedding_backward(
    grad: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
    sparse: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::embedding_backward,
            (
                grad.raw(),
                indices.raw(),
                num_weights,
                padding_idx,
                scale_grad_by_freq,
                sparse,
            ),
        )
    }
}

/// Like `embedding_backward`, but panics on an error.
///
/// # Safety
/// As for [`embedding_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_backward(
    grad: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
    sparse: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            embedding_backward(
                grad,
                indices,
                num_weights,
                padding_idx,
                scale_grad_by_freq,
                sparse,
            ),
        )
    }
}

/// Runs PyTorch's `_embedding_bag`.
///
/// `_embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
/// [`_embedding_bag_with()`] overrides `scale_grad_by_freq=False`, `mode=0`, `sparse=False`, `per_sample_weights=None`, `include_last_offset=False`, `padding_idx=-1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _embedding_bag_with(weight, indices, offsets, identity) }
}

/// Like `_embedding_bag`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_embedding_bag(weight, indices, offsets)) }
}

/// Like [`_embedding_bag()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag()`].
#[inline]
pub unsafe fn _embedding_bag_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    options: impl FnOnce(PrivateEmbeddingBagOptions) -> PrivateEmbeddingBagOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateEmbeddingBagOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag,
            (
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                options.scale_grad_by_freq,
                options.mode,
                options.sparse,
                options.per_sample_weights.raw(),
                options.include_last_offset,
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    options: impl FnOnce(PrivateEmbeddingBagOptions) -> PrivateEmbeddingBagOptions,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_embedding_bag_with(weight, indices, offsets, options)) }
}

/// The options of [`_embedding_bag_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagOptions {
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) mode: i64,
    pub(crate) sparse: bool,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale_grad_by_freq: false,
            mode: 0,
            sparse: false,
            per_sample_weights: None,
            include_last_offset: false,
            padding_idx: -1,
        }
    }
}

impl PrivateEmbeddingBagOptions {
    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }

    /// Sets `per_sample_weights`, which is `None` by default.
    #[inline]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalRef<Tensor>,
    ) -> Self {
        self.per_sample_weights = per_sample_weights
            .optional()
            .map(Tensor::shallow_clone);
        self
    }

    /// Sets `include_last_offset`, which is `False` by default.
    #[inline]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }

    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag.out`. Writes to `out0`, `out1`, `out2`, `out3`.
///
/// `_embedding_bag.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`, in every release.
/// [`_embedding_bag_out_with()`] overrides `scale_grad_by_freq=False`, `mode=0`, `sparse=False`, `per_sample_weights=None`, `include_last_offset=False`, `padding_idx=-1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_embedding_bag", "_embedding_bag.out"))]
#[inline]
pub unsafe fn _embedding_bag_out(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_out_with(
            weight,
            indices,
            offsets,
            out0,
            out1,
            out2,
            out3,
            identity,
        )
    }
}

/// Like `_embedding_bag_out`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_out(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_embedding_bag_out(weight, indices, offsets, out0, out1, out2, out3)) }
}

/// Like [`_embedding_bag_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_out()`].
#[inline]
pub unsafe fn _embedding_bag_out_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    options: impl FnOnce(PrivateEmbeddingBagOutOptions) -> PrivateEmbeddingBagOutOptions,
) -> Result<()> {
    let options = options(PrivateEmbeddingBagOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_out,
            (
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                options.scale_grad_by_freq,
                options.mode,
                options.sparse,
                options.per_sample_weights.raw(),
                options.include_last_offset,
                options.padding_idx,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
            ),
        )
    }
}

/// Like `_embedding_bag_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_out_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    options: impl FnOnce(PrivateEmbeddingBagOutOptions) -> PrivateEmbeddingBagOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_out_with(
                weight,
                indices,
                offsets,
                out0,
                out1,
                out2,
                out3,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagOutOptions {
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) mode: i64,
    pub(crate) sparse: bool,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale_grad_by_freq: false,
            mode: 0,
            sparse: false,
            per_sample_weights: None,
            include_last_offset: false,
            padding_idx: -1,
        }
    }
}

impl PrivateEmbeddingBagOutOptions {
    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }

    /// Sets `per_sample_weights`, which is `None` by default.
    #[inline]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalRef<Tensor>,
    ) -> Self {
        self.per_sample_weights = per_sample_weights
            .optional()
            .map(Tensor::shallow_clone);
        self
    }

    /// Sets `include_last_offset`, which is `False` by default.
    #[inline]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }

    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_backward`.
///
/// `_embedding_bag_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`, in every release.
/// [`_embedding_bag_backward_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag_backward(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    sparse: bool,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_backward_with(
            grad,
            indices,
            offsets,
            offset2bag,
            bag_size,
            maximum_indices,
            num_weights,
            scale_grad_by_freq,
            mode,
            sparse,
            per_sample_weights,
            identity,
        )
    }
}

/// Like `_embedding_bag_backward`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_backward(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    sparse: bool,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_backward(
                grad,
                indices,
                offsets,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                sparse,
                per_sample_weights,
            ),
        )
    }
}

/// Like [`_embedding_bag_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_backward()`].
#[inline]
pub unsafe fn _embedding_bag_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    sparse: bool,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagBackwardOptions,
    ) -> PrivateEmbeddingBagBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmbeddingBagBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_backward,
            (
                grad.raw(),
                indices.raw(),
                offsets.raw(),
                offset2bag.raw(),
                bag_size.raw(),
                maximum_indices.raw(),
                num_weights,
                scale_grad_by_freq,
                mode,
                sparse,
                per_sample_weights.optional().raw(),
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    sparse: bool,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagBackwardOptions,
    ) -> PrivateEmbeddingBagBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_backward_with(
                grad,
                indices,
                offsets,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                sparse,
                per_sample_weights,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagBackwardOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagBackwardOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_dense_backward`.
///
/// `_embedding_bag_dense_backward(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`, in every release.
/// [`_embedding_bag_dense_backward_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag_dense_backward(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_dense_backward_with(
            grad,
            indices,
            offset2bag,
            bag_size,
            maximum_indices,
            num_weights,
            scale_grad_by_freq,
            mode,
            per_sample_weights,
            identity,
        )
    }
}

/// Like `_embedding_bag_dense_backward`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_dense_backward(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_dense_backward(
                grad,
                indices,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
            ),
        )
    }
}

/// Like [`_embedding_bag_dense_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward()`].
#[inline]
pub unsafe fn _embedding_bag_dense_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagDenseBackwardOptions,
    ) -> PrivateEmbeddingBagDenseBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmbeddingBagDenseBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_dense_backward,
            (
                grad.raw(),
                indices.raw(),
                offset2bag.raw(),
                bag_size.raw(),
                maximum_indices.raw(),
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights.optional().raw(),
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_dense_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_dense_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagDenseBackwardOptions,
    ) -> PrivateEmbeddingBagDenseBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_dense_backward_with(
                grad,
                indices,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_dense_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagDenseBackwardOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagDenseBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagDenseBackwardOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_dense_backward.out`. Writes to `out`.
///
/// `_embedding_bag_dense_backward.out(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_embedding_bag_dense_backward_out_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_embedding_bag_dense_backward", "_embedding_bag_dense_backward.out"))]
#[inline]
pub unsafe fn _embedding_bag_dense_backward_out(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_dense_backward_out_with(
            grad,
            indices,
            offset2bag,
            bag_size,
            maximum_indices,
            num_weights,
            scale_grad_by_freq,
            mode,
            per_sample_weights,
            out,
            identity,
        )
    }
}

/// Like `_embedding_bag_dense_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_dense_backward_out(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_dense_backward_out(
                grad,
                indices,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
                out,
            ),
        )
    }
}

/// Like [`_embedding_bag_dense_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward_out()`].
#[inline]
pub unsafe fn _embedding_bag_dense_backward_out_with(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagDenseBackwardOutOptions,
    ) -> PrivateEmbeddingBagDenseBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateEmbeddingBagDenseBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_dense_backward_out,
            (
                grad.raw(),
                indices.raw(),
                offset2bag.raw(),
                bag_size.raw(),
                maximum_indices.raw(),
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights.optional().raw(),
                options.padding_idx,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_embedding_bag_dense_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_dense_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_dense_backward_out_with(
    grad: &Tensor,
    indices: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    maximum_indices: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagDenseBackwardOutOptions,
    ) -> PrivateEmbeddingBagDenseBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_dense_backward_out_with(
                grad,
                indices,
                offset2bag,
                bag_size,
                maximum_indices,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_dense_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagDenseBackwardOutOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagDenseBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagDenseBackwardOutOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_forward_only`.
///
/// `_embedding_bag_forward_only(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
/// [`_embedding_bag_forward_only_with()`] overrides `scale_grad_by_freq=False`, `mode=0`, `sparse=False`, `per_sample_weights=None`, `include_last_offset=False`, `padding_idx=-1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag_forward_only(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _embedding_bag_forward_only_with(weight, indices, offsets, identity) }
}

/// Like `_embedding_bag_forward_only`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_forward_only()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_forward_only(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_embedding_bag_forward_only(weight, indices, offsets)) }
}

/// Like [`_embedding_bag_forward_only()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_forward_only()`].
#[inline]
pub unsafe fn _embedding_bag_forward_only_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagForwardOnlyOptions,
    ) -> PrivateEmbeddingBagForwardOnlyOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateEmbeddingBagForwardOnlyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_forward_only,
            (
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                options.scale_grad_by_freq,
                options.mode,
                options.sparse,
                options.per_sample_weights.raw(),
                options.include_last_offset,
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_forward_only_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_forward_only()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_forward_only_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagForwardOnlyOptions,
    ) -> PrivateEmbeddingBagForwardOnlyOptions,
) -> (Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_embedding_bag_forward_only_with(weight, indices, offsets, options)) }
}

/// The options of [`_embedding_bag_forward_only_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagForwardOnlyOptions {
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) mode: i64,
    pub(crate) sparse: bool,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagForwardOnlyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale_grad_by_freq: false,
            mode: 0,
            sparse: false,
            per_sample_weights: None,
            include_last_offset: false,
            padding_idx: -1,
        }
    }
}

impl PrivateEmbeddingBagForwardOnlyOptions {
    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }

    /// Sets `per_sample_weights`, which is `None` by default.
    #[inline]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalRef<Tensor>,
    ) -> Self {
        self.per_sample_weights = per_sample_weights
            .optional()
            .map(Tensor::shallow_clone);
        self
    }

    /// Sets `include_last_offset`, which is `False` by default.
    #[inline]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }

    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_forward_only.out`. Writes to `out0`, `out1`, `out2`, `out3`.
///
/// `_embedding_bag_forward_only.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))`, in every release.
/// [`_embedding_bag_forward_only_out_with()`] overrides `scale_grad_by_freq=False`, `mode=0`, `sparse=False`, `per_sample_weights=None`, `include_last_offset=False`, `padding_idx=-1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_embedding_bag_forward_only", "_embedding_bag_forward_only.out"))]
#[inline]
pub unsafe fn _embedding_bag_forward_only_out(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_forward_only_out_with(
            weight,
            indices,
            offsets,
            out0,
            out1,
            out2,
            out3,
            identity,
        )
    }
}

/// Like `_embedding_bag_forward_only_out`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_forward_only_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_forward_only_out(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_forward_only_out(
                weight,
                indices,
                offsets,
                out0,
                out1,
                out2,
                out3,
            ),
        )
    }
}

/// Like [`_embedding_bag_forward_only_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_forward_only_out()`].
#[inline]
pub unsafe fn _embedding_bag_forward_only_out_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagForwardOnlyOutOptions,
    ) -> PrivateEmbeddingBagForwardOnlyOutOptions,
) -> Result<()> {
    let options = options(PrivateEmbeddingBagForwardOnlyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_forward_only_out,
            (
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                options.scale_grad_by_freq,
                options.mode,
                options.sparse,
                options.per_sample_weights.raw(),
                options.include_last_offset,
                options.padding_idx,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
            ),
        )
    }
}

/// Like `_embedding_bag_forward_only_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_forward_only_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_forward_only_out_with(
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagForwardOnlyOutOptions,
    ) -> PrivateEmbeddingBagForwardOnlyOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_forward_only_out_with(
                weight,
                indices,
                offsets,
                out0,
                out1,
                out2,
                out3,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_forward_only_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagForwardOnlyOutOptions {
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) mode: i64,
    pub(crate) sparse: bool,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagForwardOnlyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale_grad_by_freq: false,
            mode: 0,
            sparse: false,
            per_sample_weights: None,
            include_last_offset: false,
            padding_idx: -1,
        }
    }
}

impl PrivateEmbeddingBagForwardOnlyOutOptions {
    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: i64) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }

    /// Sets `per_sample_weights`, which is `None` by default.
    #[inline]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalRef<Tensor>,
    ) -> Self {
        self.per_sample_weights = per_sample_weights
            .optional()
            .map(Tensor::shallow_clone);
        self
    }

    /// Sets `include_last_offset`, which is `False` by default.
    #[inline]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }

    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_per_sample_weights_backward`.
///
/// `_embedding_bag_per_sample_weights_backward(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1) -> Tensor`, in every release.
/// [`_embedding_bag_per_sample_weights_backward_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag_per_sample_weights_backward(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_per_sample_weights_backward_with(
            grad,
            weight,
            indices,
            offsets,
            offset2bag,
            mode,
            identity,
        )
    }
}

/// Like `_embedding_bag_per_sample_weights_backward`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_per_sample_weights_backward(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_per_sample_weights_backward(
                grad,
                weight,
                indices,
                offsets,
                offset2bag,
                mode,
            ),
        )
    }
}

/// Like [`_embedding_bag_per_sample_weights_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward()`].
#[inline]
pub unsafe fn _embedding_bag_per_sample_weights_backward_with(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    options: impl FnOnce(
        PrivateEmbeddingBagPerSampleWeightsBackwardOptions,
    ) -> PrivateEmbeddingBagPerSampleWeightsBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmbeddingBagPerSampleWeightsBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_per_sample_weights_backward,
            (
                grad.raw(),
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                offset2bag.raw(),
                mode,
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_per_sample_weights_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_per_sample_weights_backward_with(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    options: impl FnOnce(
        PrivateEmbeddingBagPerSampleWeightsBackwardOptions,
    ) -> PrivateEmbeddingBagPerSampleWeightsBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_per_sample_weights_backward_with(
                grad,
                weight,
                indices,
                offsets,
                offset2bag,
                mode,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_per_sample_weights_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagPerSampleWeightsBackwardOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagPerSampleWeightsBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagPerSampleWeightsBackwardOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_per_sample_weights_backward.out`. Writes to `out`.
///
/// `_embedding_bag_per_sample_weights_backward.out(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_embedding_bag_per_sample_weights_backward_out_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_embedding_bag_per_sample_weights_backward",
        "_embedding_bag_per_sample_weights_backward.out"
    )
)]
#[inline]
pub unsafe fn _embedding_bag_per_sample_weights_backward_out(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_per_sample_weights_backward_out_with(
            grad,
            weight,
            indices,
            offsets,
            offset2bag,
            mode,
            out,
            identity,
        )
    }
}

/// Like `_embedding_bag_per_sample_weights_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_per_sample_weights_backward_out(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_per_sample_weights_backward_out(
                grad,
                weight,
                indices,
                offsets,
                offset2bag,
                mode,
                out,
            ),
        )
    }
}

/// Like [`_embedding_bag_per_sample_weights_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward_out()`].
#[inline]
pub unsafe fn _embedding_bag_per_sample_weights_backward_out_with(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions,
    ) -> PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions,
) -> Result<()> {
    let options = options(
        PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_per_sample_weights_backward_out,
            (
                grad.raw(),
                weight.raw(),
                indices.raw(),
                offsets.raw(),
                offset2bag.raw(),
                mode,
                options.padding_idx,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_embedding_bag_per_sample_weights_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_per_sample_weights_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_per_sample_weights_backward_out_with(
    grad: &Tensor,
    weight: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    mode: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions,
    ) -> PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_per_sample_weights_backward_out_with(
                grad,
                weight,
                indices,
                offsets,
                offset2bag,
                mode,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_per_sample_weights_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagPerSampleWeightsBackwardOutOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `_embedding_bag_sparse_backward`.
///
/// `_embedding_bag_sparse_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor`, in every release.
/// [`_embedding_bag_sparse_backward_with()`] overrides `padding_idx=-1`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _embedding_bag_sparse_backward(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _embedding_bag_sparse_backward_with(
            grad,
            indices,
            offsets,
            offset2bag,
            bag_size,
            num_weights,
            scale_grad_by_freq,
            mode,
            per_sample_weights,
            identity,
        )
    }
}

/// Like `_embedding_bag_sparse_backward`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_sparse_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_sparse_backward(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_sparse_backward(
                grad,
                indices,
                offsets,
                offset2bag,
                bag_size,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
            ),
        )
    }
}

/// Like [`_embedding_bag_sparse_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_embedding_bag_sparse_backward()`].
#[inline]
pub unsafe fn _embedding_bag_sparse_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagSparseBackwardOptions,
    ) -> PrivateEmbeddingBagSparseBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmbeddingBagSparseBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_embedding_bag_sparse_backward,
            (
                grad.raw(),
                indices.raw(),
                offsets.raw(),
                offset2bag.raw(),
                bag_size.raw(),
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights.optional().raw(),
                options.padding_idx,
            ),
        )
    }
}

/// Like `_embedding_bag_sparse_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_embedding_bag_sparse_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__embedding_bag_sparse_backward_with(
    grad: &Tensor,
    indices: &Tensor,
    offsets: &Tensor,
    offset2bag: &Tensor,
    bag_size: &Tensor,
    num_weights: i64,
    scale_grad_by_freq: bool,
    mode: i64,
    per_sample_weights: impl OptionalRef<Tensor>,
    options: impl FnOnce(
        PrivateEmbeddingBagSparseBackwardOptions,
    ) -> PrivateEmbeddingBagSparseBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _embedding_bag_sparse_backward_with(
                grad,
                indices,
                offsets,
                offset2bag,
                bag_size,
                num_weights,
                scale_grad_by_freq,
                mode,
                per_sample_weights,
                options,
            ),
        )
    }
}

/// The options of [`_embedding_bag_sparse_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmbeddingBagSparseBackwardOptions {
    pub(crate) padding_idx: i64,
}

impl Default for PrivateEmbeddingBagSparseBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_idx: -1 }
    }
}

impl PrivateEmbeddingBagSparseBackwardOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }
}

/// Runs PyTorch's `embedding_dense_backward`.
///
/// `embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn embedding_dense_backward(
    grad_output: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::embedding_dense_backward,
            (
                grad_output.raw(),
                indices.raw(),
                num_weights,
                padding_idx,
                scale_grad_by_freq,
            ),
        )
    }
}

/// Like `embedding_dense_backward`, but panics on an error.
///
/// # Safety
/// As for [`embedding_dense_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_dense_backward(
    grad_output: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            embedding_dense_backward(
                grad_output,
                indices,
                num_weights,
                padding_idx,
                scale_grad_by_freq,
            ),
        )
    }
}

/// Runs PyTorch's `embedding_dense_backward.out`. Writes to `out`.
///
/// `embedding_dense_backward.out(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("embedding_dense_backward", "embedding_dense_backward.out"))]
#[inline]
pub unsafe fn embedding_dense_backward_out(
    grad_output: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::embedding_dense_backward_out,
            (
                grad_output.raw(),
                indices.raw(),
                num_weights,
                padding_idx,
                scale_grad_by_freq,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `embedding_dense_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`embedding_dense_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_dense_backward_out(
    grad_output: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            embedding_dense_backward_out(
                grad_output,
                indices,
                num_weights,
                padding_idx,
                scale_grad_by_freq,
                out,
            ),
        )
    }
}

/// Applies `embedding_renorm_` to a copy of the tensor, leaving the original unchanged.
///
/// `embedding_renorm(Tensor self, Tensor indices, float max_norm, float norm_type) -> Tensor`, in every release.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn embedding_renorm(
    input: &Tensor,
    indices: &Tensor,
    max_norm: f64,
    norm_type: f64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::embedding_renorm, (input.raw(), indices.raw(), max_norm, norm_type))
    }
}

/// Like `embedding_renorm`, but panics on an error.
///
/// # Safety
/// As for [`embedding_renorm()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_renorm(
    input: &Tensor,
    indices: &Tensor,
    max_norm: f64,
    norm_type: f64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(embedding_renorm(input, indices, max_norm, norm_type)) }
}

/// Applies `embedding_renorm_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `embedding_renorm.out(Tensor self, Tensor indices, float max_norm, float norm_type, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("embedding_renorm", "embedding_renorm.out"))]
#[inline]
pub unsafe fn embedding_renorm_out(
    input: &Tensor,
    indices: &Tensor,
    max_norm: f64,
    norm_type: f64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::embedding_renorm_out,
            (input.raw(), indices.raw(), max_norm, norm_type, out.raw_mut()),
        )
    }
}

/// Like `embedding_renorm_out`, but panics on an error.
///
/// # Safety
/// As for [`embedding_renorm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_renorm_out(
    input: &Tensor,
    indices: &Tensor,
    max_norm: f64,
    norm_type: f64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(embedding_renorm_out(input, indices, max_norm, norm_type, out)) }
}

/// Runs PyTorch's `embedding_sparse_backward`.
///
/// `embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn embedding_sparse_backward(
    grad: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::embedding_sparse_backward,
            (grad.raw(), indices.raw(), num_weights, padding_idx, scale_grad_by_freq),
        )
    }
}

/// Like `embedding_sparse_backward`, but panics on an error.
///
/// # Safety
/// As for [`embedding_sparse_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_embedding_sparse_backward(
    grad: &Tensor,
    indices: &Tensor,
    num_weights: i64,
    padding_idx: i64,
    scale_grad_by_freq: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            embedding_sparse_backward(
                grad,
                indices,
                num_weights,
                padding_idx,
                scale_grad_by_freq,
            ),
        )
    }
}

/// Runs PyTorch's `_empty_affine_quantized`.
///
/// `_empty_affine_quantized(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format) -> Tensor`, in every release.
/// [`_empty_affine_quantized_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `scale=1`, `zero_point=0`, `memory_format=contiguous_format`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _empty_affine_quantized(size: impl IntList) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _empty_affine_quantized_with(size, identity) }
}

/// Like `_empty_affine_quantized`, but panics on an error.
///
/// # Safety
/// As for [`_empty_affine_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_affine_quantized(size: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_empty_affine_quantized(size)) }
}

/// Like [`_empty_affine_quantized()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_empty_affine_quantized()`].
#[inline]
pub unsafe fn _empty_affine_quantized_with(
    size: impl IntList,
    options: impl FnOnce(
        PrivateEmptyAffineQuantizedOptions,
    ) -> PrivateEmptyAffineQuantizedOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmptyAffineQuantizedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_empty_affine_quantized,
            (
                size.ints().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.scale,
                options.zero_point,
                options.memory_format.raw(),
            ),
        )
    }
}

/// Like `_empty_affine_quantized_with`, but panics on an error.
///
/// # Safety
/// As for [`_empty_affine_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_affine_quantized_with(
    size: impl IntList,
    options: impl FnOnce(
        PrivateEmptyAffineQuantizedOptions,
    ) -> PrivateEmptyAffineQuantizedOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_empty_affine_quantized_with(size, options)) }
}

/// The options of [`_empty_affine_quantized_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmptyAffineQuantizedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) scale: f64,
    pub(crate) zero_point: i64,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateEmptyAffineQuantizedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            scale: 1.0,
            zero_point: 0,
            memory_format: Some(MemoryFormat::Contiguous),
        }
    }
}

impl PrivateEmptyAffineQuantizedOptions {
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

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `scale`, which is `1` by default.
    #[inline]
    pub fn scale(mut self, scale: f64) -> Self {
        self.scale = scale;
        self
    }

    /// Sets `zero_point`, which is `0` by default.
    #[inline]
    pub fn zero_point(mut self, zero_point: i64) -> Self {
        self.zero_point = zero_point;
        self
    }

    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_empty_affine_quantized.out`. Writes to `out`.
///
/// `_empty_affine_quantized.out(SymInt[] size, *, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_empty_affine_quantized_out_with()`] overrides `scale=1`, `zero_point=0`, `memory_format=contiguous_format`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_empty_affine_quantized", "_empty_affine_quantized.out"))]
#[inline]
pub unsafe fn _empty_affine_quantized_out(
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _empty_affine_quantized_out_with(size, out, identity) }
}

/// Like `_empty_affine_quantized_out`, but panics on an error.
///
/// # Safety
/// As for [`_empty_affine_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_affine_quantized_out(size: impl IntList, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_empty_affine_quantized_out(size, out)) }
}

/// Like [`_empty_affine_quantized_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_empty_affine_quantized_out()`].
#[inline]
pub unsafe fn _empty_affine_quantized_out_with(
    size: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmptyAffineQuantizedOutOptions,
    ) -> PrivateEmptyAffineQuantizedOutOptions,
) -> Result<()> {
    let options = options(PrivateEmptyAffineQuantizedOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_empty_affine_quantized_out,
            (
                size.ints().raw(),
                options.scale,
                options.zero_point,
                options.memory_format.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_empty_affine_quantized_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_empty_affine_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_affine_quantized_out_with(
    size: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmptyAffineQuantizedOutOptions,
    ) -> PrivateEmptyAffineQuantizedOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_empty_affine_quantized_out_with(size, out, options)) }
}

/// The options of [`_empty_affine_quantized_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmptyAffineQuantizedOutOptions {
    pub(crate) scale: f64,
    pub(crate) zero_point: i64,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateEmptyAffineQuantizedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale: 1.0,
            zero_point: 0,
            memory_format: Some(MemoryFormat::Contiguous),
        }
    }
}

impl PrivateEmptyAffineQuantizedOutOptions {
    /// Sets `scale`, which is `1` by default.
    #[inline]
    pub fn scale(mut self, scale: f64) -> Self {
        self.scale = scale;
        self
    }

    /// Sets `zero_point`, which is `0` by default.
    #[inline]
    pub fn zero_point(mut self, zero_point: i64) -> Self {
        self.zero_point = zero_point;
        self
    }

    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_empty_per_channel_affine_quantized`.
///
/// `_empty_per_channel_affine_quantized(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=contiguous_format) -> Tensor`, in every release.
/// [`_empty_per_channel_affine_quantized_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=contiguous_format`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _empty_per_channel_affine_quantized(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _empty_per_channel_affine_quantized_with(
            size,
            scales,
            zero_points,
            axis,
            identity,
        )
    }
}

/// Like `_empty_per_channel_affine_quantized`, but panics on an error.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_per_channel_affine_quantized(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_empty_per_channel_affine_quantized(size, scales, zero_points, axis)) }
}

/// Like [`_empty_per_channel_affine_quantized()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized()`].
#[inline]
pub unsafe fn _empty_per_channel_affine_quantized_with(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    options: impl FnOnce(
        PrivateEmptyPerChannelAffineQuantizedOptions,
    ) -> PrivateEmptyPerChannelAffineQuantizedOptions,
) -> Result<Tensor> {
    let options = options(PrivateEmptyPerChannelAffineQuantizedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_empty_per_channel_affine_quantized,
            (
                size.ints().raw(),
                scales.raw(),
                zero_points.raw(),
                axis,
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.memory_format.raw(),
            ),
        )
    }
}

/// Like `_empty_per_channel_affine_quantized_with`, but panics on an error.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_per_channel_affine_quantized_with(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    options: impl FnOnce(
        PrivateEmptyPerChannelAffineQuantizedOptions,
    ) -> PrivateEmptyPerChannelAffineQuantizedOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _empty_per_channel_affine_quantized_with(
                size,
                scales,
                zero_points,
                axis,
                options,
            ),
        )
    }
}

/// The options of [`_empty_per_channel_affine_quantized_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmptyPerChannelAffineQuantizedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateEmptyPerChannelAffineQuantizedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: Some(MemoryFormat::Contiguous),
        }
    }
}

impl PrivateEmptyPerChannelAffineQuantizedOptions {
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

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_empty_per_channel_affine_quantized.out`. Writes to `out`.
///
/// `_empty_per_channel_affine_quantized.out(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_empty_per_channel_affine_quantized_out_with()`] overrides `memory_format=contiguous_format`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_empty_per_channel_affine_quantized",
        "_empty_per_channel_affine_quantized.out"
    )
)]
#[inline]
pub unsafe fn _empty_per_channel_affine_quantized_out(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _empty_per_channel_affine_quantized_out_with(
            size,
            scales,
            zero_points,
            axis,
            out,
            identity,
        )
    }
}

/// Like `_empty_per_channel_affine_quantized_out`, but panics on an error.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_per_channel_affine_quantized_out(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _empty_per_channel_affine_quantized_out(size, scales, zero_points, axis, out),
        )
    }
}

/// Like [`_empty_per_channel_affine_quantized_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized_out()`].
#[inline]
pub unsafe fn _empty_per_channel_affine_quantized_out_with(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmptyPerChannelAffineQuantizedOutOptions,
    ) -> PrivateEmptyPerChannelAffineQuantizedOutOptions,
) -> Result<()> {
    let options = options(PrivateEmptyPerChannelAffineQuantizedOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_empty_per_channel_affine_quantized_out,
            (
                size.ints().raw(),
                scales.raw(),
                zero_points.raw(),
                axis,
                options.memory_format.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_empty_per_channel_affine_quantized_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_empty_per_channel_affine_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__empty_per_channel_affine_quantized_out_with(
    size: impl IntList,
    scales: &Tensor,
    zero_points: &Tensor,
    axis: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateEmptyPerChannelAffineQuantizedOutOptions,
    ) -> PrivateEmptyPerChannelAffineQuantizedOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _empty_per_channel_affine_quantized_out_with(
                size,
                scales,
                zero_points,
                axis,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_empty_per_channel_affine_quantized_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateEmptyPerChannelAffineQuantizedOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateEmptyPerChannelAffineQuantizedOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            memory_format: Some(MemoryFormat::Contiguous),
        }
    }
}

impl PrivateEmptyPerChannelAffineQuantizedOutOptions {
    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Allocates an uninitialized quantized tensor of shape `size` with the quantization parameters of `qtensor`.
///
/// `empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
/// [`empty_quantized_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn empty_quantized(size: impl IntList, qtensor: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { empty_quantized_with(size, qtensor, identity) }
}

/// Like `empty_quantized`, but panics on an error.
///
/// # Safety
/// As for [`empty_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must_empty_quantized(size: impl IntList, qtensor: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(empty_quantized(size, qtensor)) }
}

/// Like [`empty_quantized()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`empty_quantized()`].
#[inline]
pub unsafe fn empty_quantized_with(
    size: impl IntList,
    qtensor: &Tensor,
    options: impl FnOnce(EmptyQuantizedOptions) -> EmptyQuantizedOptions,
) -> Result<Tensor> {
    let options = options(EmptyQuantizedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::empty_quantized,
            (
                size.ints().raw(),
                qtensor.raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.memory_format.raw(),
            ),
        )
    }
}

/// Like `empty_quantized_with`, but panics on an error.
///
/// # Safety
/// As for [`empty_quantized()`].
#[inline]
#[track_caller]
pub unsafe fn must_empty_quantized_with(
    size: impl IntList,
    qtensor: &Tensor,
    options: impl FnOnce(EmptyQuantizedOptions) -> EmptyQuantizedOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(empty_quantized_with(size, qtensor, options)) }
}

/// The options of [`empty_quantized_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyQuantizedOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyQuantizedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            memory_format: None,
        }
    }
}

impl EmptyQuantizedOptions {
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

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Allocates an uninitialized quantized tensor of shape `size` with the quantization parameters of `qtensor`. Writes to `out`.
///
/// `empty_quantized.out(int[] size, Tensor qtensor, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`empty_quantized_out_with()`] overrides `memory_format=None`.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("empty_quantized", "empty_quantized.out"))]
#[inline]
pub unsafe fn empty_quantized_out(
    size: impl IntList,
    qtensor: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { empty_quantized_out_with(size, qtensor, out, identity) }
}

/// Like `empty_quantized_out`, but panics on an error.
///
/// # Safety
/// As for [`empty_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_empty_quantized_out(
    size: impl IntList,
    qtensor: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(empty_quantized_out(size, qtensor, out)) }
}

/// Like [`empty_quantized_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`empty_quantized_out()`].
#[inline]
pub unsafe fn empty_quantized_out_with(
    size: impl IntList,
    qtensor: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(EmptyQuantizedOutOptions) -> EmptyQuantizedOutOptions,
) -> Result<()> {
    let options = options(EmptyQuantizedOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::empty_quantized_out,
            (
                size.ints().raw(),
                qtensor.raw(),
                options.memory_format.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `empty_quantized_out_with`, but panics on an error.
///
/// # Safety
/// As for [`empty_quantized_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_empty_quantized_out_with(
    size: impl IntList,
    qtensor: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(EmptyQuantizedOutOptions) -> EmptyQuantizedOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(empty_quantized_out_with(size, qtensor, out, options)) }
}

/// The options of [`empty_quantized_out_with`].
#[must_use]
#[non_exhaustive]
pub struct EmptyQuantizedOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for EmptyQuantizedOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl EmptyQuantizedOutOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_euclidean_dist`.
///
/// `_euclidean_dist(Tensor x1, Tensor x2) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _euclidean_dist(x1: &Tensor, x2: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_euclidean_dist, (x1.raw(), x2.raw())) }
}

/// Like `_euclidean_dist`, but panics on an error.
///
/// # Safety
/// As for [`_euclidean_dist()`].
#[inline]
#[track_caller]
pub unsafe fn must__euclidean_dist(x1: &Tensor, x2: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_euclidean_dist(x1, x2)) }
}

/// Runs PyTorch's `_euclidean_dist.out`. Writes to `out`.
///
/// `_euclidean_dist.out(Tensor x1, Tensor x2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_euclidean_dist", "_euclidean_dist.out"))]
#[inline]
pub unsafe fn _euclidean_dist_out(
    x1: &Tensor,
    x2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_euclidean_dist_out, (x1.raw(), x2.raw(), out.raw_mut())) }
}

/// Like `_euclidean_dist_out`, but panics on an error.
///
/// # Safety
/// As for [`_euclidean_dist_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__euclidean_dist_out(x1: &Tensor, x2: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_euclidean_dist_out(x1, x2, out)) }
}

/// Applies `exponential_` to a copy of the tensor, leaving the original unchanged.
///
/// `exponential(Tensor self, float lambd=1, *, Generator? generator=None) -> Tensor`, in every release.
/// [`exponential_with()`] overrides `lambd=1`, `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn exponential(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { exponential_with(input, identity) }
}

/// Like `exponential`, but panics on an error.
///
/// # Safety
/// As for [`exponential()`].
#[inline]
#[track_caller]
pub unsafe fn must_exponential(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(exponential(input)) }
}

/// Like [`exponential()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`exponential()`].
#[inline]
pub unsafe fn exponential_with(
    input: &Tensor,
    options: impl FnOnce(ExponentialOptions) -> ExponentialOptions,
) -> Result<Tensor> {
    let options = options(ExponentialOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::exponential, (input.raw(), options.lambd, options.generator.raw()))
    }
}

/// Like `exponential_with`, but panics on an error.
///
/// # Safety
/// As for [`exponential()`].
#[inline]
#[track_caller]
pub unsafe fn must_exponential_with(
    input: &Tensor,
    options: impl FnOnce(ExponentialOptions) -> ExponentialOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(exponential_with(input, options)) }
}

/// The options of [`exponential_with`].
#[must_use]
#[non_exhaustive]
pub struct ExponentialOptions {
    pub(crate) lambd: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for ExponentialOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lambd: 1.0,
            generator: None,
        }
    }
}

impl ExponentialOptions {
    /// Sets `lambd`, which is `1` by default.
    #[inline]
    pub fn lambd(mut self, lambd: f64) -> Self {
        self.lambd = lambd;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `exponential_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `exponential.out(Tensor self, float lambd=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`exponential_out_with()`] overrides `lambd=1`, `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("exponential", "exponential.out"))]
#[inline]
pub unsafe fn exponential_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { exponential_out_with(input, out, identity) }
}

/// Like `exponential_out`, but panics on an error.
///
/// # Safety
/// As for [`exponential_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_exponential_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(exponential_out(input, out)) }
}

/// Like [`exponential_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`exponential_out()`].
#[inline]
pub unsafe fn exponential_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(ExponentialOutOptions) -> ExponentialOutOptions,
) -> Result<()> {
    let options = options(ExponentialOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::exponential_out,
            (input.raw(), options.lambd, options.generator.raw(), out.raw_mut()),
        )
    }
}

/// Like `exponential_out_with`, but panics on an error.
///
/// # Safety
/// As for [`exponential_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_exponential_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(ExponentialOutOptions) -> ExponentialOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(exponential_out_with(input, out, options)) }
}

/// The options of [`exponential_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ExponentialOutOptions {
    pub(crate) lambd: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for ExponentialOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lambd: 1.0,
            generator: None,
        }
    }
}

impl ExponentialOutOptions {
    /// Sets `lambd`, which is `1` by default.
    #[inline]
    pub fn lambd(mut self, lambd: f64) -> Self {
        self.lambd = lambd;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
