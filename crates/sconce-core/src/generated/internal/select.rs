// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `select_backward`.
///
/// `select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn select_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    index: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::select_backward,
            (grad_output.raw(), input_sizes.ints().raw(), dim, index),
        )
    }
}

/// Like `select_backward`, but panics on an error.
///
/// # Safety
/// As for [`select_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_select_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    index: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(select_backward(grad_output, input_sizes, dim, index)) }
}

/// Runs PyTorch's `select_backward.out`. Writes to `out`.
///
/// `select_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("select_backward", "select_backward.out"))]
#[inline]
pub unsafe fn select_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    index: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::select_backward_out,
            (grad_output.raw(), input_sizes.ints().raw(), dim, index, out.raw_mut()),
        )
    }
}

/// Like `select_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`select_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_select_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    index: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(select_backward_out(grad_output, input_sizes, dim, index, out)) }
}
