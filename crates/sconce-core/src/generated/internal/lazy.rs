// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_lazy_clone`.
///
/// `_lazy_clone(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _lazy_clone(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_lazy_clone, (input.raw(),)) }
}

/// Like `_lazy_clone`, but panics on an error.
///
/// # Safety
/// As for [`_lazy_clone()`].
#[inline]
#[track_caller]
pub unsafe fn must__lazy_clone(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_lazy_clone(input)) }
}
