// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_make_dep_token`.
///
/// `_make_dep_token(*, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
/// [`_make_dep_token_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _make_dep_token() -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _make_dep_token_with(identity) }
}

/// Like `_make_dep_token`, but panics on an error.
///
/// # Safety
/// As for [`_make_dep_token()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_dep_token() -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_dep_token()) }
}

/// Like [`_make_dep_token()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_make_dep_token()`].
#[inline]
pub unsafe fn _make_dep_token_with(
    options: impl FnOnce(PrivateMakeDepTokenOptions) -> PrivateMakeDepTokenOptions,
) -> Result<Tensor> {
    let options = options(PrivateMakeDepTokenOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_make_dep_token,
            (
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.memory_format.raw(),
            ),
        )
    }
}

/// Like `_make_dep_token_with`, but panics on an error.
///
/// # Safety
/// As for [`_make_dep_token()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_dep_token_with(
    options: impl FnOnce(PrivateMakeDepTokenOptions) -> PrivateMakeDepTokenOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_dep_token_with(options)) }
}

/// The options of [`_make_dep_token_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateMakeDepTokenOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateMakeDepTokenOptions {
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

impl PrivateMakeDepTokenOptions {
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

/// Runs PyTorch's `_make_dual`.
///
/// `_make_dual(Tensor(a) primal, Tensor tangent, int level) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _make_dual(
    primal: &Tensor,
    tangent: &Tensor,
    level: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_make_dual, (primal.raw(), tangent.raw(), level)) }
}

/// Like `_make_dual`, but panics on an error.
///
/// # Safety
/// As for [`_make_dual()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_dual(primal: &Tensor, tangent: &Tensor, level: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_dual(primal, tangent, level)) }
}

/// Runs PyTorch's `_make_dual_copy`.
///
/// `_make_dual_copy(Tensor primal, Tensor tangent, int level) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _make_dual_copy(
    primal: &Tensor,
    tangent: &Tensor,
    level: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_make_dual_copy, (primal.raw(), tangent.raw(), level)) }
}

/// Like `_make_dual_copy`, but panics on an error.
///
/// # Safety
/// As for [`_make_dual_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_dual_copy(
    primal: &Tensor,
    tangent: &Tensor,
    level: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_dual_copy(primal, tangent, level)) }
}

/// Runs PyTorch's `_make_dual_copy.out`. Writes to `out`.
///
/// `_make_dual_copy.out(Tensor primal, Tensor tangent, int level, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_make_dual_copy", "_make_dual_copy.out"))]
#[inline]
pub unsafe fn _make_dual_copy_out(
    primal: &Tensor,
    tangent: &Tensor,
    level: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_make_dual_copy_out,
            (primal.raw(), tangent.raw(), level, out.raw_mut()),
        )
    }
}

/// Like `_make_dual_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_make_dual_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_dual_copy_out(
    primal: &Tensor,
    tangent: &Tensor,
    level: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_dual_copy_out(primal, tangent, level, out)) }
}

/// Runs PyTorch's `_make_per_channel_quantized_tensor`.
///
/// `_make_per_channel_quantized_tensor(Tensor self, Tensor scale, Tensor zero_point, int axis) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _make_per_channel_quantized_tensor(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_make_per_channel_quantized_tensor,
            (input.raw(), scale.raw(), zero_point.raw(), axis),
        )
    }
}

/// Like `_make_per_channel_quantized_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_make_per_channel_quantized_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_per_channel_quantized_tensor(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_per_channel_quantized_tensor(input, scale, zero_point, axis)) }
}

/// Runs PyTorch's `_make_per_channel_quantized_tensor.out`. Writes to `out`.
///
/// `_make_per_channel_quantized_tensor.out(Tensor self, Tensor scale, Tensor zero_point, int axis, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("_make_per_channel_quantized_tensor", "_make_per_channel_quantized_tensor.out")
)]
#[inline]
pub unsafe fn _make_per_channel_quantized_tensor_out(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_make_per_channel_quantized_tensor_out,
            (input.raw(), scale.raw(), zero_point.raw(), axis, out.raw_mut()),
        )
    }
}

/// Like `_make_per_channel_quantized_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_make_per_channel_quantized_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_per_channel_quantized_tensor_out(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_make_per_channel_quantized_tensor_out(input, scale, zero_point, axis, out))
    }
}

/// Runs PyTorch's `_make_per_tensor_quantized_tensor`.
///
/// `_make_per_tensor_quantized_tensor(Tensor self, float scale, int zero_point) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _make_per_tensor_quantized_tensor(
    input: &Tensor,
    scale: f64,
    zero_point: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_make_per_tensor_quantized_tensor, (input.raw(), scale, zero_point))
    }
}

/// Like `_make_per_tensor_quantized_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_make_per_tensor_quantized_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_per_tensor_quantized_tensor(
    input: &Tensor,
    scale: f64,
    zero_point: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_per_tensor_quantized_tensor(input, scale, zero_point)) }
}

/// Runs PyTorch's `_make_per_tensor_quantized_tensor.out`. Writes to `out`.
///
/// `_make_per_tensor_quantized_tensor.out(Tensor self, float scale, int zero_point, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("_make_per_tensor_quantized_tensor", "_make_per_tensor_quantized_tensor.out")
)]
#[inline]
pub unsafe fn _make_per_tensor_quantized_tensor_out(
    input: &Tensor,
    scale: f64,
    zero_point: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_make_per_tensor_quantized_tensor_out,
            (input.raw(), scale, zero_point, out.raw_mut()),
        )
    }
}

/// Like `_make_per_tensor_quantized_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_make_per_tensor_quantized_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__make_per_tensor_quantized_tensor_out(
    input: &Tensor,
    scale: f64,
    zero_point: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_make_per_tensor_quantized_tensor_out(input, scale, zero_point, out)) }
}

/// Runs PyTorch's `_masked_scale`.
///
/// `_masked_scale(Tensor self, Tensor mask, float scale) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _masked_scale(
    input: &Tensor,
    mask: &Tensor,
    scale: f64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_masked_scale, (input.raw(), mask.raw(), scale)) }
}

/// Like `_masked_scale`, but panics on an error.
///
/// # Safety
/// As for [`_masked_scale()`].
#[inline]
#[track_caller]
pub unsafe fn must__masked_scale(input: &Tensor, mask: &Tensor, scale: f64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_masked_scale(input, mask, scale)) }
}

/// Runs PyTorch's `_masked_scale.out`. Writes to `out`.
///
/// `_masked_scale.out(Tensor self, Tensor mask, float scale, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_masked_scale", "_masked_scale.out"))]
#[inline]
pub unsafe fn _masked_scale_out(
    input: &Tensor,
    mask: &Tensor,
    scale: f64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_masked_scale_out, (input.raw(), mask.raw(), scale, out.raw_mut()))
    }
}

/// Like `_masked_scale_out`, but panics on an error.
///
/// # Safety
/// As for [`_masked_scale_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__masked_scale_out(
    input: &Tensor,
    mask: &Tensor,
    scale: f64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_masked_scale_out(input, mask, scale, out)) }
}

/// Runs PyTorch's `masked_scatter_backward`.
///
/// `masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn masked_scatter_backward(
    grad_output: &Tensor,
    mask: &Tensor,
    sizes: impl IntList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::masked_scatter_backward,
            (grad_output.raw(), mask.raw(), sizes.ints().raw()),
        )
    }
}

/// Like `masked_scatter_backward`, but panics on an error.
///
/// # Safety
/// As for [`masked_scatter_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_masked_scatter_backward(
    grad_output: &Tensor,
    mask: &Tensor,
    sizes: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(masked_scatter_backward(grad_output, mask, sizes)) }
}

/// Runs PyTorch's `masked_select_backward`.
///
/// `masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn masked_select_backward(
    grad: &Tensor,
    input: &Tensor,
    mask: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::masked_select_backward, (grad.raw(), input.raw(), mask.raw())) }
}

/// Like `masked_select_backward`, but panics on an error.
///
/// # Safety
/// As for [`masked_select_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_masked_select_backward(
    grad: &Tensor,
    input: &Tensor,
    mask: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(masked_select_backward(grad, input, mask)) }
}

/// Runs PyTorch's `_masked_softmax`.
///
/// `_masked_softmax(Tensor self, Tensor mask, int? dim=None, int? mask_type=None) -> Tensor`, in every release.
/// [`_masked_softmax_with()`] overrides `dim=None`, `mask_type=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _masked_softmax(input: &Tensor, mask: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _masked_softmax_with(input, mask, identity) }
}

/// Like `_masked_softmax`, but panics on an error.
///
/// # Safety
/// As for [`_masked_softmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__masked_softmax(input: &Tensor, mask: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_masked_softmax(input, mask)) }
}

/// Like [`_masked_softmax()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_masked_softmax()`].
#[inline]
pub unsafe fn _masked_softmax_with(
    input: &Tensor,
    mask: &Tensor,
    options: impl FnOnce(PrivateMaskedSoftmaxOptions) -> PrivateMaskedSoftmaxOptions,
) -> Result<Tensor> {
    let options = options(PrivateMaskedSoftmaxOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_masked_softmax,
            (input.raw(), mask.raw(), options.dim.raw(), options.mask_type.raw()),
        )
    }
}

/// Like `_masked_softmax_with`, but panics on an error.
///
/// # Safety
/// As for [`_masked_softmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__masked_softmax_with(
    input: &Tensor,
    mask: &Tensor,
    options: impl FnOnce(PrivateMaskedSoftmaxOptions) -> PrivateMaskedSoftmaxOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_masked_softmax_with(input, mask, options)) }
}

/// The options of [`_masked_softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateMaskedSoftmaxOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) mask_type: Option<i64>,
}

impl Default for PrivateMaskedSoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None, mask_type: None }
    }
}

impl PrivateMaskedSoftmaxOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `mask_type`, which is `None` by default.
    #[inline]
    pub fn mask_type(mut self, mask_type: impl Into<Option<i64>>) -> Self {
        self.mask_type = mask_type.into();
        self
    }
}

/// Runs PyTorch's `_masked_softmax.out`. Writes to `out`.
///
/// `_masked_softmax.out(Tensor self, Tensor mask, int? dim=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_masked_softmax_out_with()`] overrides `dim=None`, `mask_type=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_masked_softmax", "_masked_softmax.out"))]
#[inline]
pub unsafe fn _masked_softmax_out(
    input: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _masked_softmax_out_with(input, mask, out, identity) }
}

/// Like `_masked_softmax_out`, but panics on an error.
///
/// # Safety
/// As for [`_masked_softmax_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__masked_softmax_out(input: &Tensor, mask: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_masked_softmax_out(input, mask, out)) }
}

/// Like [`_masked_softmax_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_masked_softmax_out()`].
#[inline]
pub unsafe fn _masked_softmax_out_with(
    input: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateMaskedSoftmaxOutOptions,
    ) -> PrivateMaskedSoftmaxOutOptions,
) -> Result<()> {
    let options = options(PrivateMaskedSoftmaxOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_masked_softmax_out,
            (
                input.raw(),
                mask.raw(),
                options.dim.raw(),
                options.mask_type.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_masked_softmax_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_masked_softmax_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__masked_softmax_out_with(
    input: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateMaskedSoftmaxOutOptions,
    ) -> PrivateMaskedSoftmaxOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_masked_softmax_out_with(input, mask, out, options)) }
}

/// The options of [`_masked_softmax_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateMaskedSoftmaxOutOptions {
    pub(crate) dim: Option<i64>,
    pub(crate) mask_type: Option<i64>,
}

impl Default for PrivateMaskedSoftmaxOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None, mask_type: None }
    }
}

impl PrivateMaskedSoftmaxOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }

    /// Sets `mask_type`, which is `None` by default.
    #[inline]
    pub fn mask_type(mut self, mask_type: impl Into<Option<i64>>) -> Self {
        self.mask_type = mask_type.into();
        self
    }
}

/// Runs PyTorch's `_masked_softmax_backward`.
///
/// `_masked_softmax_backward(Tensor grad_output, Tensor output, Tensor mask, int? dim=None) -> Tensor`, in every release.
/// [`_masked_softmax_backward_with()`] overrides `dim=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _masked_softmax_backward(
    grad_output: &Tensor,
    output: &Tensor,
    mask: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _masked_softmax_backward_with(grad_output, output, mask, identity) }
}

/// Like `_masked_softmax_backward`, but panics on an error.
///
/// # Safety
/// As for [`_masked_softmax_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__masked_softmax_backward(
    grad_output: &Tensor,
    output: &Tensor,
    mask: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_masked_softmax_backward(grad_output, output, mask)) }
}

/// Like [`_masked_softmax_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_masked_softmax_backward()`].
#[inline]
pub unsafe fn _masked_softmax_backward_with(
    grad_output: &Tensor,
    output: &Tensor,
    mask: &Tensor,
    options: impl FnOnce(
        PrivateMaskedSoftmaxBackwardOptions,
    ) -> PrivateMaskedSoftmaxBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateMaskedSoftmaxBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_masked_softmax_backward,
            (grad_output.raw(), output.raw(), mask.raw(), options.dim.raw()),
        )
    }
}

/// Like `_masked_softmax_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_masked_softmax_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__masked_softmax_backward_with(
    grad_output: &Tensor,
    output: &Tensor,
    mask: &Tensor,
    options: impl FnOnce(
        PrivateMaskedSoftmaxBackwardOptions,
    ) -> PrivateMaskedSoftmaxBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_masked_softmax_backward_with(grad_output, output, mask, options)) }
}

/// The options of [`_masked_softmax_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateMaskedSoftmaxBackwardOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for PrivateMaskedSoftmaxBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl PrivateMaskedSoftmaxBackwardOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// Runs PyTorch's `_masked_softmax_backward.out`. Writes to `out`.
///
/// `_masked_softmax_backward.out(Tensor grad_output, Tensor output, Tensor mask, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_masked_softmax_backward_out_with()`] overrides `dim=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_masked_softmax_backward", "_masked_softmax_backward.out"))]
#[inline]
pub unsafe fn _masked_softmax_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _masked_softmax_backward_out_with(grad_output, output, mask, out, identity)
    }
}

/// Like `_masked_softmax_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_masked_softmax_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__masked_softmax_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_masked_softmax_backward_out(grad_output, output, mask, out)) }
}

/// Like [`_masked_softmax_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_masked_softmax_backward_out()`].
#[inline]
pub unsafe fn _masked_softmax_backward_out_with(
    grad_output: &Tensor,
    output: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateMaskedSoftmaxBackwardOutOptions,
    ) -> PrivateMaskedSoftmaxBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateMaskedSoftmaxBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_masked_softmax_backward_out,
            (
                grad_output.raw(),
                output.raw(),
                mask.raw(),
                options.dim.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_masked_softmax_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_masked_softmax_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__masked_softmax_backward_out_with(
    grad_output: &Tensor,
    output: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateMaskedSoftmaxBackwardOutOptions,
    ) -> PrivateMaskedSoftmaxBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_masked_softmax_backward_out_with(grad_output, output, mask, out, options))
    }
}

/// The options of [`_masked_softmax_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateMaskedSoftmaxBackwardOutOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for PrivateMaskedSoftmaxBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl PrivateMaskedSoftmaxBackwardOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// Runs PyTorch's `matmul_backward`.
///
/// `matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn matmul_backward(
    grad: &Tensor,
    input: &Tensor,
    other: &Tensor,
    mask: [bool; 2],
) -> Result<(Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::matmul_backward, (grad.raw(), input.raw(), other.raw(), mask.raw()))
    }
}

/// Like `matmul_backward`, but panics on an error.
///
/// # Safety
/// As for [`matmul_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_matmul_backward(
    grad: &Tensor,
    input: &Tensor,
    other: &Tensor,
    mask: [bool; 2],
) -> (Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(matmul_backward(grad, input, other, mask)) }
}

/// Runs PyTorch's `matmul_backward.out`. Writes to `out0`, `out1`.
///
/// `matmul_backward.out(Tensor grad, Tensor self, Tensor other, bool[2] mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("matmul_backward", "matmul_backward.out"))]
#[inline]
pub unsafe fn matmul_backward_out(
    grad: &Tensor,
    input: &Tensor,
    other: &Tensor,
    mask: [bool; 2],
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::matmul_backward_out,
            (
                grad.raw(),
                input.raw(),
                other.raw(),
                mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `matmul_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`matmul_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_matmul_backward_out(
    grad: &Tensor,
    input: &Tensor,
    other: &Tensor,
    mask: [bool; 2],
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(matmul_backward_out(grad, input, other, mask, out0, out1)) }
}

/// Runs PyTorch's `matrix_exp_backward`.
///
/// `matrix_exp_backward(Tensor self, Tensor grad) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn matrix_exp_backward(input: &Tensor, grad: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::matrix_exp_backward, (input.raw(), grad.raw())) }
}

/// Like `matrix_exp_backward`, but panics on an error.
///
/// # Safety
/// As for [`matrix_exp_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_matrix_exp_backward(input: &Tensor, grad: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(matrix_exp_backward(input, grad)) }
}

/// Runs PyTorch's `max_pool2d_backward`.
///
/// `max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`, in every release.
/// [`max_pool2d_backward_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn max_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { max_pool2d_backward_with(grad_output, input, kernel_size, identity) }
}

/// Like `max_pool2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(max_pool2d_backward(grad_output, input, kernel_size)) }
}

/// Like [`max_pool2d_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`max_pool2d_backward()`].
#[inline]
pub unsafe fn max_pool2d_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(MaxPool2dBackwardOptions) -> MaxPool2dBackwardOptions,
) -> Result<Tensor> {
    let options = options(MaxPool2dBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool2d_backward,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.dilation.raw(),
                options.ceil_mode,
            ),
        )
    }
}

/// Like `max_pool2d_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    options: impl FnOnce(MaxPool2dBackwardOptions) -> MaxPool2dBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(max_pool2d_backward_with(grad_output, input, kernel_size, options)) }
}

/// The options of [`max_pool2d_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool2dBackwardOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool2dBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool2dBackwardOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// Runs PyTorch's `max_pool2d_backward.out`. Writes to `out`.
///
/// `max_pool2d_backward.out(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`max_pool2d_backward_out_with()`] overrides `stride=[]`, `padding=0`, `dilation=1`, `ceil_mode=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("max_pool2d_backward", "max_pool2d_backward.out"))]
#[inline]
pub unsafe fn max_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        max_pool2d_backward_out_with(grad_output, input, kernel_size, out, identity)
    }
}

/// Like `max_pool2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(max_pool2d_backward_out(grad_output, input, kernel_size, out)) }
}

/// Like [`max_pool2d_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`max_pool2d_backward_out()`].
#[inline]
pub unsafe fn max_pool2d_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(MaxPool2dBackwardOutOptions) -> MaxPool2dBackwardOutOptions,
) -> Result<()> {
    let options = options(MaxPool2dBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool2d_backward_out,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                options.stride.raw(),
                options.padding.raw(),
                options.dilation.raw(),
                options.ceil_mode,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `max_pool2d_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(MaxPool2dBackwardOutOptions) -> MaxPool2dBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(max_pool2d_backward_out_with(grad_output, input, kernel_size, out, options))
    }
}

/// The options of [`max_pool2d_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct MaxPool2dBackwardOutOptions {
    pub(crate) stride: Shape,
    pub(crate) padding: Shape,
    pub(crate) dilation: Shape,
    pub(crate) ceil_mode: bool,
}

impl Default for MaxPool2dBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([]),
            padding: Shape::from([0, 0]),
            dilation: Shape::from([1, 1]),
            ceil_mode: false,
        }
    }
}

impl MaxPool2dBackwardOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }

    /// Sets `padding`, which is `0` by default.
    #[inline]
    pub fn padding(mut self, padding: impl IntList<2>) -> Self {
        self.padding = to_shape(padding.ints());
        self
    }

    /// Sets `dilation`, which is `1` by default.
    #[inline]
    pub fn dilation(mut self, dilation: impl IntList<2>) -> Self {
        self.dilation = to_shape(dilation.ints());
        self
    }

    /// Sets `ceil_mode`, which is `False` by default.
    #[inline]
    pub fn ceil_mode(mut self, ceil_mode: bool) -> Self {
        self.ceil_mode = ceil_mode;
        self
    }
}

/// Runs PyTorch's `max_pool2d_with_indices_backward`.
///
/// `max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn max_pool2d_with_indices_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    ceil_mode: bool,
    indices: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool2d_with_indices_backward,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                ceil_mode,
                indices.raw(),
            ),
        )
    }
}

/// Like `max_pool2d_with_indices_backward`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_with_indices_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_with_indices_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    ceil_mode: bool,
    indices: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            max_pool2d_with_indices_backward(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                dilation,
                ceil_mode,
                indices,
            ),
        )
    }
}

/// Runs PyTorch's `max_pool2d_with_indices_backward.grad_input`. Writes to `grad_input`.
///
/// `max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "max_pool2d_with_indices_backward",
        "max_pool2d_with_indices_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn max_pool2d_with_indices_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    ceil_mode: bool,
    indices: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool2d_with_indices_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                ceil_mode,
                indices.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `max_pool2d_with_indices_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`max_pool2d_with_indices_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool2d_with_indices_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<2>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    ceil_mode: bool,
    indices: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            max_pool2d_with_indices_backward_out(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                dilation,
                ceil_mode,
                indices,
                grad_input,
            ),
        )
    }
}

/// Runs PyTorch's `max_pool3d_with_indices_backward`.
///
/// `max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn max_pool3d_with_indices_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    ceil_mode: bool,
    indices: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool3d_with_indices_backward,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                ceil_mode,
                indices.raw(),
            ),
        )
    }
}

/// Like `max_pool3d_with_indices_backward`, but panics on an error.
///
/// # Safety
/// As for [`max_pool3d_with_indices_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool3d_with_indices_backward(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    ceil_mode: bool,
    indices: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            max_pool3d_with_indices_backward(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                dilation,
                ceil_mode,
                indices,
            ),
        )
    }
}

/// Runs PyTorch's `max_pool3d_with_indices_backward.grad_input`. Writes to `grad_input`.
///
/// `max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "max_pool3d_with_indices_backward",
        "max_pool3d_with_indices_backward.grad_input"
    )
)]
#[inline]
pub unsafe fn max_pool3d_with_indices_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    ceil_mode: bool,
    indices: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::max_pool3d_with_indices_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                kernel_size.ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                ceil_mode,
                indices.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `max_pool3d_with_indices_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`max_pool3d_with_indices_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_max_pool3d_with_indices_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    kernel_size: impl IntList<3>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    ceil_mode: bool,
    indices: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            max_pool3d_with_indices_backward_out(
                grad_output,
                input,
                kernel_size,
                stride,
                padding,
                dilation,
                ceil_mode,
                indices,
                grad_input,
            ),
        )
    }
}
