// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_local_scalar_dense`.
///
/// `_local_scalar_dense(Tensor self) -> Scalar`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _local_scalar_dense(input: &Tensor) -> Result<Scalar> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_local_scalar_dense, (input.raw(),)) }
}

/// Like `_local_scalar_dense`, but panics on an error.
///
/// # Safety
/// As for [`_local_scalar_dense()`].
#[inline]
#[track_caller]
pub unsafe fn must__local_scalar_dense(input: &Tensor) -> Scalar {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_local_scalar_dense(input)) }
}
