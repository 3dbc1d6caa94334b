// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_shape_as_tensor`.
///
/// `_shape_as_tensor(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _shape_as_tensor(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_shape_as_tensor, (input.raw(),)) }
}

/// Like `_shape_as_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_shape_as_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__shape_as_tensor(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_shape_as_tensor(input)) }
}
