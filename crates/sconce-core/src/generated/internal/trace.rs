// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `trace_backward`.
///
/// `trace_backward(Tensor grad, SymInt[] sizes) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn trace_backward(grad: &Tensor, sizes: impl IntList) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::trace_backward, (grad.raw(), sizes.ints().raw())) }
}

/// Like `trace_backward`, but panics on an error.
///
/// # Safety
/// As for [`trace_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_trace_backward(grad: &Tensor, sizes: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(trace_backward(grad, sizes)) }
}
