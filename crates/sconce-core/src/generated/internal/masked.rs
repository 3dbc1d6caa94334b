// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
