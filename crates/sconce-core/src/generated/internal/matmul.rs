// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
