// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_cummin_helper`.
///
/// `_cummin_helper(Tensor self, Tensor(a!) values, Tensor(b!) indices, int dim) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cummin_helper(
    input: &Tensor,
    values: &mut Tensor,
    indices: &mut Tensor,
    dim: i64,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cummin_helper,
            (input.raw(), values.raw_mut(), indices.raw_mut(), dim),
        )
    }
}

/// Like `_cummin_helper`, but panics on an error.
///
/// # Safety
/// As for [`_cummin_helper()`].
#[inline]
#[track_caller]
pub unsafe fn must__cummin_helper(
    input: &Tensor,
    values: &mut Tensor,
    indices: &mut Tensor,
    dim: i64,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cummin_helper(input, values, indices, dim)) }
}
