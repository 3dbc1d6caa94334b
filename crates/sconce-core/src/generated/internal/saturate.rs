// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_saturate_weight_to_fp16`.
///
/// `_saturate_weight_to_fp16(Tensor weight) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _saturate_weight_to_fp16(weight: &mut Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_saturate_weight_to_fp16, (weight.raw_mut(),)) }
}

/// Like `_saturate_weight_to_fp16`, but panics on an error.
///
/// # Safety
/// As for [`_saturate_weight_to_fp16()`].
#[inline]
#[track_caller]
pub unsafe fn must__saturate_weight_to_fp16(weight: &mut Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_saturate_weight_to_fp16(weight)) }
}
