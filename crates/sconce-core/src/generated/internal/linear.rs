// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `linear_backward`.
///
/// `linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn linear_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::linear_backward,
            (input.raw(), grad_output.raw(), weight.raw(), output_mask.raw()),
        )
    }
}

/// Like `linear_backward`, but panics on an error.
///
/// # Safety
/// As for [`linear_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_linear_backward(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(linear_backward(input, grad_output, weight, output_mask)) }
}

/// Runs PyTorch's `linear_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("linear_backward", "linear_backward.out"))]
#[inline]
pub unsafe fn linear_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::linear_backward_out,
            (
                input.raw(),
                grad_output.raw(),
                weight.raw(),
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `linear_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`linear_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_linear_backward_out(
    input: &Tensor,
    grad_output: &Tensor,
    weight: &Tensor,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            linear_backward_out(
                input,
                grad_output,
                weight,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}
