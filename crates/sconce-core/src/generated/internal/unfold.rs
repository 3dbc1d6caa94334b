// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `unfold_backward`.
///
/// `unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn unfold_backward(
    grad_in: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    size: i64,
    step: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::unfold_backward,
            (grad_in.raw(), input_sizes.ints().raw(), dim, size, step),
        )
    }
}

/// Like `unfold_backward`, but panics on an error.
///
/// # Safety
/// As for [`unfold_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_unfold_backward(
    grad_in: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    size: i64,
    step: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unfold_backward(grad_in, input_sizes, dim, size, step)) }
}

/// Runs PyTorch's `unfold_backward.out`. Writes to `out`.
///
/// `unfold_backward.out(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("unfold_backward", "unfold_backward.out"))]
#[inline]
pub unsafe fn unfold_backward_out(
    grad_in: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    size: i64,
    step: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::unfold_backward_out,
            (grad_in.raw(), input_sizes.ints().raw(), dim, size, step, out.raw_mut()),
        )
    }
}

/// Like `unfold_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`unfold_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_unfold_backward_out(
    grad_in: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    size: i64,
    step: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unfold_backward_out(grad_in, input_sizes, dim, size, step, out)) }
}
