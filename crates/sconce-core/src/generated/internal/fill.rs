// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_fill_mem_eff_dropout_mask_`. In place.
///
/// `_fill_mem_eff_dropout_mask_(Tensor(a!) self, float dropout_p, int seed, int offset) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fill_mem_eff_dropout_mask_(
    input: &mut Tensor,
    dropout_p: f64,
    seed: i64,
    offset: i64,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fill_mem_eff_dropout_mask_,
            (input.raw_mut(), dropout_p, seed, offset),
        )
    }
}

/// Like `_fill_mem_eff_dropout_mask_`, but panics on an error.
///
/// # Safety
/// As for [`_fill_mem_eff_dropout_mask_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fill_mem_eff_dropout_mask_(
    input: &mut Tensor,
    dropout_p: f64,
    seed: i64,
    offset: i64,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fill_mem_eff_dropout_mask_(input, dropout_p, seed, offset)) }
}
