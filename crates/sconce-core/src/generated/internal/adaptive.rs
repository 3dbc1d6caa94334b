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
