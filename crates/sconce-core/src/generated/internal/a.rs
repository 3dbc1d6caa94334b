// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_adaptive_avg_pool2d`.
///
/// `_adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _adaptive_avg_pool2d(
    input: &Tensor,
    output_size: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_adaptive_avg_pool2d, (input.raw(), output_size.ints().raw())) }
}

/// Like `_adaptive_avg_pool2d`, but panics on an error.
///
/// # Safety
/// As for [`_adaptive_avg_pool2d()`].
#[inline]
#[track_caller]
pub unsafe fn must__adaptive_avg_pool2d(
    input: &Tensor,
    output_size: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_adaptive_avg_pool2d(input, output_size)) }
}

/// Runs PyTorch's `_adaptive_avg_pool2d.out`. Writes to `out`.
///
/// `_adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_adaptive_avg_pool2d", "_adaptive_avg_pool2d.out"))]
#[inline]
pub unsafe fn _adaptive_avg_pool2d_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_adaptive_avg_pool2d_out,
            (input.raw(), output_size.ints().raw(), out.raw_mut()),
        )
    }
}

/// Like `_adaptive_avg_pool2d_out`, but panics on an error.
///
/// # Safety
/// As for [`_adaptive_avg_pool2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__adaptive_avg_pool2d_out(
    input: &Tensor,
    output_size: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_adaptive_avg_pool2d_out(input, output_size, out)) }
}

/// Runs PyTorch's `_adaptive_avg_pool2d_backward`.
///
/// `_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _adaptive_avg_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_adaptive_avg_pool2d_backward, (grad_output.raw(), input.raw()))
    }
}

/// Like `_adaptive_avg_pool2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`_adaptive_avg_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__adaptive_avg_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_adaptive_avg_pool2d_backward(grad_output, input)) }
}

/// Runs PyTorch's `_adaptive_avg_pool2d_backward.out`. Writes to `out`.
///
/// `_adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_adaptive_avg_pool2d_backward", "_adaptive_avg_pool2d_backward.out"))]
#[inline]
pub unsafe fn _adaptive_avg_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_adaptive_avg_pool2d_backward_out,
            (grad_output.raw(), input.raw(), out.raw_mut()),
        )
    }
}

/// Like `_adaptive_avg_pool2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_adaptive_avg_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__adaptive_avg_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_adaptive_avg_pool2d_backward_out(grad_output, input, out)) }
}

/// Runs PyTorch's `_adaptive_avg_pool3d`.
///
/// `_adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _adaptive_avg_pool3d(
    input: &Tensor,
    output_size: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_adaptive_avg_pool3d, (input.raw(), output_size.ints().raw())) }
}

/// Like `_adaptive_avg_pool3d`, but panics on an error.
///
/// # Safety
/// As for [`_adaptive_avg_pool3d()`].
#[inline]
#[track_caller]
pub unsafe fn must__adaptive_avg_pool3d(
    input: &Tensor,
    output_size: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_adaptive_avg_pool3d(input, output_size)) }
}

/// Runs PyTorch's `_adaptive_avg_pool3d.out`. Writes to `out`.
///
/// `_adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_adaptive_avg_pool3d", "_adaptive_avg_pool3d.out"))]
#[inline]
pub unsafe fn _adaptive_avg_pool3d_out(
    input: &Tensor,
    output_size: impl IntList<3>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_adaptive_avg_pool3d_out,
            (input.raw(), output_size.ints().raw(), out.raw_mut()),
        )
    }
}

/// Like `_adaptive_avg_pool3d_out`, but panics on an error.
///
/// # Safety
/// As for [`_adaptive_avg_pool3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__adaptive_avg_pool3d_out(
    input: &Tensor,
    output_size: impl IntList<3>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_adaptive_avg_pool3d_out(input, output_size, out)) }
}

/// Runs PyTorch's `_adaptive_avg_pool3d_backward`.
///
/// `_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _adaptive_avg_pool3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_adaptive_avg_pool3d_backward, (grad_output.raw(), input.raw()))
    }
}

/// Like `_adaptive_avg_pool3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`_adaptive_avg_pool3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__adaptive_avg_pool3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_adaptive_avg_pool3d_backward(grad_output, input)) }
}

/// Runs PyTorch's `_adaptive_avg_pool3d_backward.out`. Writes to `out`.
///
/// `_adaptive_avg_pool3d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_adaptive_avg_pool3d_backward", "_adaptive_avg_pool3d_backward.out"))]
#[inline]
pub unsafe fn _adaptive_avg_pool3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_adaptive_avg_pool3d_backward_out,
            (grad_output.raw(), input.raw(), out.raw_mut()),
        )
    }
}

/// Like `_adaptive_avg_pool3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_adaptive_avg_pool3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__adaptive_avg_pool3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_adaptive_avg_pool3d_backward_out(grad_output, input, out)) }
}

/// Runs PyTorch's `adaptive_avg_pool3d_backward.grad_input`. Writes to `grad_input`.
///
/// `adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("adaptive_avg_pool3d_backward", "adaptive_avg_pool3d_backward.grad_input"))]
#[inline]
pub unsafe fn adaptive_avg_pool3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::adaptive_avg_pool3d_backward_grad_input,
            (grad_output.raw(), input.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `adaptive_avg_pool3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`adaptive_avg_pool3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_adaptive_avg_pool3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(adaptive_avg_pool3d_backward_out(grad_output, input, grad_input)) }
}

/// Runs PyTorch's `adaptive_max_pool2d_backward`.
///
/// `adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn adaptive_max_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    indices: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::adaptive_max_pool2d_backward,
            (grad_output.raw(), input.raw(), indices.raw()),
        )
    }
}

/// Like `adaptive_max_pool2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`adaptive_max_pool2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_adaptive_max_pool2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    indices: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(adaptive_max_pool2d_backward(grad_output, input, indices)) }
}

/// Runs PyTorch's `adaptive_max_pool2d_backward.grad_input`. Writes to `grad_input`.
///
/// `adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("adaptive_max_pool2d_backward", "adaptive_max_pool2d_backward.grad_input"))]
#[inline]
pub unsafe fn adaptive_max_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    indices: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::adaptive_max_pool2d_backward_grad_input,
            (grad_output.raw(), input.raw(), indices.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `adaptive_max_pool2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`adaptive_max_pool2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_adaptive_max_pool2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    indices: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(adaptive_max_pool2d_backward_out(grad_output, input, indices, grad_input))
    }
}

/// Runs PyTorch's `adaptive_max_pool3d_backward`.
///
/// `adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn adaptive_max_pool3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    indices: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::adaptive_max_pool3d_backward,
            (grad_output.raw(), input.raw(), indices.raw()),
        )
    }
}

/// Like `adaptive_max_pool3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`adaptive_max_pool3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_adaptive_max_pool3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    indices: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(adaptive_max_pool3d_backward(grad_output, input, indices)) }
}

/// Runs PyTorch's `adaptive_max_pool3d_backward.grad_input`. Writes to `grad_input`.
///
/// `adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("adaptive_max_pool3d_backward", "adaptive_max_pool3d_backward.grad_input"))]
#[inline]
pub unsafe fn adaptive_max_pool3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    indices: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::adaptive_max_pool3d_backward_grad_input,
            (grad_output.raw(), input.raw(), indices.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `adaptive_max_pool3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`adaptive_max_pool3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_adaptive_max_pool3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    indices: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(adaptive_max_pool3d_backward_out(grad_output, input, indices, grad_input))
    }
}

/// Runs PyTorch's `_add_batch_dim`.
///
/// `_add_batch_dim(Tensor self, int batch_dim, int level) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _add_batch_dim(
    input: &Tensor,
    batch_dim: i64,
    level: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_add_batch_dim, (input.raw(), batch_dim, level)) }
}

/// Like `_add_batch_dim`, but panics on an error.
///
/// # Safety
/// As for [`_add_batch_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_batch_dim(input: &Tensor, batch_dim: i64, level: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_batch_dim(input, batch_dim, level)) }
}

/// Runs PyTorch's `_add_relu.Scalar`.
///
/// `_add_relu.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
/// [`_add_relu_scalar_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu", "_add_relu.Scalar"))]
#[inline]
pub unsafe fn _add_relu_scalar(
    input: &Tensor,
    other: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_scalar_with(input, other, identity) }
}

/// Like `_add_relu_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar(input: &Tensor, other: impl Into<Scalar>) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar(input, other)) }
}

/// Like [`_add_relu_scalar()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu_scalar()`].
#[inline]
pub unsafe fn _add_relu_scalar_with(
    input: &Tensor,
    other: impl Into<Scalar>,
    options: impl FnOnce(PrivateAddReluScalarOptions) -> PrivateAddReluScalarOptions,
) -> Result<Tensor> {
    let options = options(PrivateAddReluScalarOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_add_relu_Scalar,
            (input.raw(), other.into().raw(), options.alpha.raw()),
        )
    }
}

/// Like `_add_relu_scalar_with`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar_with(
    input: &Tensor,
    other: impl Into<Scalar>,
    options: impl FnOnce(PrivateAddReluScalarOptions) -> PrivateAddReluScalarOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar_with(input, other, options)) }
}

/// The options of [`_add_relu_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluScalarOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluScalarOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_add_relu.Tensor`.
///
/// `_add_relu.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
/// [`_add_relu_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu.Tensor"))]
#[inline]
pub unsafe fn _add_relu(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_with(input, other, identity) }
}

/// Like `_add_relu`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu(input: &Tensor, other: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu(input, other)) }
}

/// Like [`_add_relu()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu()`].
#[inline]
pub unsafe fn _add_relu_with(
    input: &Tensor,
    other: &Tensor,
    options: impl FnOnce(PrivateAddReluOptions) -> PrivateAddReluOptions,
) -> Result<Tensor> {
    let options = options(PrivateAddReluOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_add_relu_Tensor, (input.raw(), other.raw(), options.alpha.raw()))
    }
}

/// Like `_add_relu_with`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_with(
    input: &Tensor,
    other: &Tensor,
    options: impl FnOnce(PrivateAddReluOptions) -> PrivateAddReluOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_with(input, other, options)) }
}

/// The options of [`_add_relu_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_add_relu_.Scalar`. In place.
///
/// `_add_relu_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
/// [`_add_relu_scalar_with_()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu_", "_add_relu_.Scalar"))]
#[inline]
pub unsafe fn _add_relu_scalar_(
    input: &mut Tensor,
    other: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_scalar_with_(input, other, identity) }
}

/// Like `_add_relu_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar_(input: &mut Tensor, other: impl Into<Scalar>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar_(input, other)) }
}

/// Like [`_add_relu_scalar_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu_scalar_()`].
#[inline]
pub unsafe fn _add_relu_scalar_with_(
    input: &mut Tensor,
    other: impl Into<Scalar>,
    options: impl FnOnce(
        PrivateAddReluScalarInPlaceOptions,
    ) -> PrivateAddReluScalarInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateAddReluScalarInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_add_relu__Scalar,
            (input.raw_mut(), other.into().raw(), options.alpha.raw()),
        )
    }
}

/// Like `_add_relu_scalar_with_`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar_with_(
    input: &mut Tensor,
    other: impl Into<Scalar>,
    options: impl FnOnce(
        PrivateAddReluScalarInPlaceOptions,
    ) -> PrivateAddReluScalarInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar_with_(input, other, options)) }
}

/// The options of [`_add_relu_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluScalarInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluScalarInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_add_relu_.Tensor`. In place.
///
/// `_add_relu_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
/// [`_add_relu_with_()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu_.Tensor"))]
#[inline]
pub unsafe fn _add_relu_(input: &mut Tensor, other: &Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_with_(input, other, identity) }
}

/// Like `_add_relu_`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_(input: &mut Tensor, other: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_(input, other)) }
}

/// Like [`_add_relu_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu_()`].
#[inline]
pub unsafe fn _add_relu_with_(
    input: &mut Tensor,
    other: &Tensor,
    options: impl FnOnce(PrivateAddReluInPlaceOptions) -> PrivateAddReluInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateAddReluInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_add_relu__Tensor,
            (input.raw_mut(), other.raw(), options.alpha.raw()),
        )
    }
}

/// Like `_add_relu_with_`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_with_(
    input: &mut Tensor,
    other: &Tensor,
    options: impl FnOnce(PrivateAddReluInPlaceOptions) -> PrivateAddReluInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_with_(input, other, options)) }
}

/// The options of [`_add_relu_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_add_relu.Scalar_out`. Writes to `out`.
///
/// `_add_relu.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_add_relu_scalar_out_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu", "_add_relu.Scalar_out"))]
#[inline]
pub unsafe fn _add_relu_scalar_out(
    input: &Tensor,
    other: impl Into<Scalar>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_scalar_out_with(input, other, out, identity) }
}

/// Like `_add_relu_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar_out(
    input: &Tensor,
    other: impl Into<Scalar>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar_out(input, other, out)) }
}

/// Like [`_add_relu_scalar_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu_scalar_out()`].
#[inline]
pub unsafe fn _add_relu_scalar_out_with(
    input: &Tensor,
    other: impl Into<Scalar>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateAddReluScalarOutOptions,
    ) -> PrivateAddReluScalarOutOptions,
) -> Result<()> {
    let options = options(PrivateAddReluScalarOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_add_relu_Scalar_out,
            (input.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
        )
    }
}

/// Like `_add_relu_scalar_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar_out_with(
    input: &Tensor,
    other: impl Into<Scalar>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateAddReluScalarOutOptions,
    ) -> PrivateAddReluScalarOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar_out_with(input, other, out, options)) }
}

/// The options of [`_add_relu_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluScalarOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluScalarOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_add_relu.out`. Writes to `out`.
///
/// `_add_relu.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_add_relu_out_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu", "_add_relu.out"))]
#[inline]
pub unsafe fn _add_relu_out(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_out_with(input, other, out, identity) }
}

/// Like `_add_relu_out`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_out(input: &Tensor, other: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_out(input, other, out)) }
}

/// Like [`_add_relu_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu_out()`].
#[inline]
pub unsafe fn _add_relu_out_with(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateAddReluOutOptions) -> PrivateAddReluOutOptions,
) -> Result<()> {
    let options = options(PrivateAddReluOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_add_relu_out,
            (input.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
        )
    }
}

/// Like `_add_relu_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_out_with(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateAddReluOutOptions) -> PrivateAddReluOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_out_with(input, other, out, options)) }
}

/// The options of [`_add_relu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_addmm_activation`.
///
/// `_addmm_activation(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False) -> Tensor`, in every release.
/// [`_addmm_activation_with()`] overrides `beta=1`, `alpha=1`, `use_gelu=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _addmm_activation(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _addmm_activation_with(input, mat1, mat2, identity) }
}

/// Like `_addmm_activation`, but panics on an error.
///
/// # Safety
/// As for [`_addmm_activation()`].
#[inline]
#[track_caller]
pub unsafe fn must__addmm_activation(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_addmm_activation(input, mat1, mat2)) }
}

/// Like [`_addmm_activation()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_addmm_activation()`].
#[inline]
pub unsafe fn _addmm_activation_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(PrivateAddmmActivationOptions) -> PrivateAddmmActivationOptions,
) -> Result<Tensor> {
    let options = options(PrivateAddmmActivationOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_addmm_activation,
            (
                input.raw(),
                mat1.raw(),
                mat2.raw(),
                options.beta.raw(),
                options.alpha.raw(),
                options.use_gelu,
            ),
        )
    }
}

/// Like `_addmm_activation_with`, but panics on an error.
///
/// # Safety
/// As for [`_addmm_activation()`].
#[inline]
#[track_caller]
pub unsafe fn must__addmm_activation_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(PrivateAddmmActivationOptions) -> PrivateAddmmActivationOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_addmm_activation_with(input, mat1, mat2, options)) }
}

/// The options of [`_addmm_activation_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddmmActivationOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
    pub(crate) use_gelu: bool,
}

impl Default for PrivateAddmmActivationOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
            use_gelu: false,
        }
    }
}

impl PrivateAddmmActivationOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `use_gelu`, which is `False` by default.
    #[inline]
    pub fn use_gelu(mut self, use_gelu: bool) -> Self {
        self.use_gelu = use_gelu;
        self
    }
}

/// Runs PyTorch's `_addmm_activation.out`. Writes to `out`.
///
/// `_addmm_activation.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_addmm_activation_out_with()`] overrides `beta=1`, `alpha=1`, `use_gelu=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_addmm_activation", "_addmm_activation.out"))]
#[inline]
pub unsafe fn _addmm_activation_out(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _addmm_activation_out_with(input, mat1, mat2, out, identity) }
}

/// Like `_addmm_activation_out`, but panics on an error.
///
/// # Safety
/// As for [`_addmm_activation_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__addmm_activation_out(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_addmm_activation_out(input, mat1, mat2, out)) }
}

/// Like [`_addmm_activation_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_addmm_activation_out()`].
#[inline]
pub unsafe fn _addmm_activation_out_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateAddmmActivationOutOptions,
    ) -> PrivateAddmmActivationOutOptions,
) -> Result<()> {
    let options = options(PrivateAddmmActivationOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_addmm_activation_out,
            (
                input.raw(),
                mat1.raw(),
                mat2.raw(),
                options.beta.raw(),
                options.alpha.raw(),
                options.use_gelu,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_addmm_activation_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_addmm_activation_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__addmm_activation_out_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateAddmmActivationOutOptions,
    ) -> PrivateAddmmActivationOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_addmm_activation_out_with(input, mat1, mat2, out, options)) }
}

/// The options of [`_addmm_activation_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddmmActivationOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
    pub(crate) use_gelu: bool,
}

impl Default for PrivateAddmmActivationOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
            use_gelu: false,
        }
    }
}

impl PrivateAddmmActivationOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `use_gelu`, which is `False` by default.
    #[inline]
    pub fn use_gelu(mut self, use_gelu: bool) -> Self {
        self.use_gelu = use_gelu;
        self
    }
}

/// Runs PyTorch's `affine_grid_generator_backward`.
///
/// `affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn affine_grid_generator_backward(
    grad: &Tensor,
    size: impl IntList,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::affine_grid_generator_backward,
            (grad.raw(), size.ints().raw(), align_corners),
        )
    }
}

/// Like `affine_grid_generator_backward`, but panics on an error.
///
/// # Safety
/// As for [`affine_grid_generator_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_affine_grid_generator_backward(
    grad: &Tensor,
    size: impl IntList,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(affine_grid_generator_backward(grad, size, align_corners)) }
}

/// Runs PyTorch's `_aminmax`.
///
/// `_aminmax(Tensor self) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _aminmax(input: &Tensor) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_aminmax, (input.raw(),)) }
}

/// Like `_aminmax`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax(input: &Tensor) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax(input)) }
}

/// Runs PyTorch's `_aminmax.dim`.
///
/// `_aminmax.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)`, in every release.
/// [`_aminmax_dim_with()`] overrides `keepdim=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_aminmax", "_aminmax.dim"))]
#[inline]
pub unsafe fn _aminmax_dim(input: &Tensor, dim: i64) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _aminmax_dim_with(input, dim, identity) }
}

/// Like `_aminmax_dim`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax_dim(input: &Tensor, dim: i64) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax_dim(input, dim)) }
}

/// Like [`_aminmax_dim()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_aminmax_dim()`].
#[inline]
pub unsafe fn _aminmax_dim_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(PrivateAminmaxDimOptions) -> PrivateAminmaxDimOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateAminmaxDimOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_aminmax_dim, (input.raw(), dim, options.keepdim)) }
}

/// Like `_aminmax_dim_with`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax_dim_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(PrivateAminmaxDimOptions) -> PrivateAminmaxDimOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax_dim_with(input, dim, options)) }
}

/// The options of [`_aminmax_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAminmaxDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for PrivateAminmaxDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl PrivateAminmaxDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// Runs PyTorch's `_aminmax.dim_out`. Writes to `out0`, `out1`.
///
/// `_aminmax.dim_out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_aminmax_dim_out_with()`] overrides `keepdim=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_aminmax", "_aminmax.dim_out"))]
#[inline]
pub unsafe fn _aminmax_dim_out(
    input: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _aminmax_dim_out_with(input, dim, out0, out1, identity) }
}

/// Like `_aminmax_dim_out`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax_dim_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax_dim_out(
    input: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax_dim_out(input, dim, out0, out1)) }
}

/// Like [`_aminmax_dim_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_aminmax_dim_out()`].
#[inline]
pub unsafe fn _aminmax_dim_out_with(
    input: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateAminmaxDimOutOptions) -> PrivateAminmaxDimOutOptions,
) -> Result<()> {
    let options = options(PrivateAminmaxDimOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_aminmax_dim_out,
            (input.raw(), dim, options.keepdim, out0.raw_mut(), out1.raw_mut()),
        )
    }
}

/// Like `_aminmax_dim_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax_dim_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax_dim_out_with(
    input: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateAminmaxDimOutOptions) -> PrivateAminmaxDimOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax_dim_out_with(input, dim, out0, out1, options)) }
}

/// The options of [`_aminmax_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAminmaxDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for PrivateAminmaxDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl PrivateAminmaxDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// Runs PyTorch's `_aminmax.out`. Writes to `out0`, `out1`.
///
/// `_aminmax.out(Tensor self, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_aminmax", "_aminmax.out"))]
#[inline]
pub unsafe fn _aminmax_out(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_aminmax_out, (input.raw(), out0.raw_mut(), out1.raw_mut())) }
}

/// Like `_aminmax_out`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax_out(input: &Tensor, out0: &mut Tensor, out1: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax_out(input, out0, out1)) }
}

/// Runs PyTorch's `_amp_foreach_non_finite_check_and_unscale`.
///
/// `_amp_foreach_non_finite_check_and_unscale(Tensor[] self, Tensor found_inf, Tensor inv_scale) -> (Tensor[] self_out, Tensor found_inf_out)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _amp_foreach_non_finite_check_and_unscale(
    input: impl TensorList,
    found_inf: &Tensor,
    inv_scale: &Tensor,
) -> Result<(Vec<Tensor>, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_foreach_non_finite_check_and_unscale,
            (input.tensors().raw(), found_inf.raw(), inv_scale.raw()),
        )
    }
}

/// Like `_amp_foreach_non_finite_check_and_unscale`, but panics on an error.
///
/// # Safety
/// As for [`_amp_foreach_non_finite_check_and_unscale()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_foreach_non_finite_check_and_unscale(
    input: impl TensorList,
    found_inf: &Tensor,
    inv_scale: &Tensor,
) -> (Vec<Tensor>, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_amp_foreach_non_finite_check_and_unscale(input, found_inf, inv_scale))
    }
}

/// Runs PyTorch's `_amp_foreach_non_finite_check_and_unscale_`. In place.
///
/// `_amp_foreach_non_finite_check_and_unscale_(Tensor(a!)[] self, Tensor(b!) found_inf, Tensor inv_scale) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _amp_foreach_non_finite_check_and_unscale_(
    input: &mut [Tensor],
    found_inf: &mut Tensor,
    inv_scale: &Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_foreach_non_finite_check_and_unscale_,
            (raw_tensors_mut(input), found_inf.raw_mut(), inv_scale.raw()),
        )
    }
}

/// Like `_amp_foreach_non_finite_check_and_unscale_`, but panics on an error.
///
/// # Safety
/// As for [`_amp_foreach_non_finite_check_and_unscale_()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_foreach_non_finite_check_and_unscale_(
    input: &mut [Tensor],
    found_inf: &mut Tensor,
    inv_scale: &Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_amp_foreach_non_finite_check_and_unscale_(input, found_inf, inv_scale))
    }
}

/// Runs PyTorch's `_amp_foreach_non_finite_check_and_unscale.out`. Writes to `out`.
///
/// `_amp_foreach_non_finite_check_and_unscale.out(Tensor[] self, Tensor(b!) found_inf, Tensor inv_scale, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_amp_foreach_non_finite_check_and_unscale",
        "_amp_foreach_non_finite_check_and_unscale.out"
    )
)]
#[inline]
pub unsafe fn _amp_foreach_non_finite_check_and_unscale_out(
    input: impl TensorList,
    found_inf: &mut Tensor,
    inv_scale: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_foreach_non_finite_check_and_unscale_out,
            (
                input.tensors().raw(),
                found_inf.raw_mut(),
                inv_scale.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_amp_foreach_non_finite_check_and_unscale_out`, but panics on an error.
///
/// # Safety
/// As for [`_amp_foreach_non_finite_check_and_unscale_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_foreach_non_finite_check_and_unscale_out(
    input: impl TensorList,
    found_inf: &mut Tensor,
    inv_scale: &Tensor,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _amp_foreach_non_finite_check_and_unscale_out(
                input,
                found_inf,
                inv_scale,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `_amp_update_scale`.
///
/// `_amp_update_scale(Tensor self, Tensor growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> (Tensor, Tensor growth_tracker_out)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _amp_update_scale(
    input: &Tensor,
    growth_tracker: &Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_update_scale,
            (
                input.raw(),
                growth_tracker.raw(),
                found_inf.raw(),
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
            ),
        )
    }
}

/// Like `_amp_update_scale`, but panics on an error.
///
/// # Safety
/// As for [`_amp_update_scale()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_update_scale(
    input: &Tensor,
    growth_tracker: &Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _amp_update_scale(
                input,
                growth_tracker,
                found_inf,
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
            ),
        )
    }
}

/// Runs PyTorch's `_amp_update_scale_`. In place.
///
/// `_amp_update_scale_(Tensor(a!) self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _amp_update_scale_(
    input: &mut Tensor,
    growth_tracker: &mut Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_update_scale_,
            (
                input.raw_mut(),
                growth_tracker.raw_mut(),
                found_inf.raw(),
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
            ),
        )
    }
}

/// Like `_amp_update_scale_`, but panics on an error.
///
/// # Safety
/// As for [`_amp_update_scale_()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_update_scale_(
    input: &mut Tensor,
    growth_tracker: &mut Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _amp_update_scale_(
                input,
                growth_tracker,
                found_inf,
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
            ),
        )
    }
}

/// Runs PyTorch's `_amp_update_scale.out`. Writes to `out`.
///
/// `_amp_update_scale.out(Tensor self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_amp_update_scale", "_amp_update_scale.out"))]
#[inline]
pub unsafe fn _amp_update_scale_out(
    input: &Tensor,
    growth_tracker: &mut Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_amp_update_scale_out,
            (
                input.raw(),
                growth_tracker.raw_mut(),
                found_inf.raw(),
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_amp_update_scale_out`, but panics on an error.
///
/// # Safety
/// As for [`_amp_update_scale_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__amp_update_scale_out(
    input: &Tensor,
    growth_tracker: &mut Tensor,
    found_inf: &Tensor,
    scale_growth_factor: f64,
    scale_backoff_factor: f64,
    growth_interval: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _amp_update_scale_out(
                input,
                growth_tracker,
                found_inf,
                scale_growth_factor,
                scale_backoff_factor,
                growth_interval,
                out,
            ),
        )
    }
}
