// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `diagonal_backward`.
///
/// `diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn diagonal_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    offset: i64,
    dim1: i64,
    dim2: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::diagonal_backward,
            (grad_output.raw(), input_sizes.ints().raw(), offset, dim1, dim2),
        )
    }
}

/// Like `diagonal_backward`, but panics on an error.
///
/// # Safety
/// As for [`diagonal_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_diagonal_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    offset: i64,
    dim1: i64,
    dim2: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(diagonal_backward(grad_output, input_sizes, offset, dim1, dim2)) }
}

/// Runs PyTorch's `diagonal_backward.out`. Writes to `out`.
///
/// `diagonal_backward.out(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("diagonal_backward", "diagonal_backward.out"))]
#[inline]
pub unsafe fn diagonal_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    offset: i64,
    dim1: i64,
    dim2: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::diagonal_backward_out,
            (
                grad_output.raw(),
                input_sizes.ints().raw(),
                offset,
                dim1,
                dim2,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `diagonal_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`diagonal_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_diagonal_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    offset: i64,
    dim1: i64,
    dim2: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(diagonal_backward_out(grad_output, input_sizes, offset, dim1, dim2, out))
    }
}
