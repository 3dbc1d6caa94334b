// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_rowwise_prune`.
///
/// `_rowwise_prune(Tensor weight, Tensor mask, ScalarType compressed_indices_dtype) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _rowwise_prune(
    weight: &Tensor,
    mask: &Tensor,
    compressed_indices_dtype: DType,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_rowwise_prune,
            (weight.raw(), mask.raw(), compressed_indices_dtype.raw()),
        )
    }
}

/// Like `_rowwise_prune`, but panics on an error.
///
/// # Safety
/// As for [`_rowwise_prune()`].
#[inline]
#[track_caller]
pub unsafe fn must__rowwise_prune(
    weight: &Tensor,
    mask: &Tensor,
    compressed_indices_dtype: DType,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_rowwise_prune(weight, mask, compressed_indices_dtype)) }
}
