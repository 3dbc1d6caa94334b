// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_fw_primal`.
///
/// `_fw_primal(Tensor(a) self, int level) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fw_primal(input: &Tensor, level: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_fw_primal, (input.raw(), level)) }
}

/// Like `_fw_primal`, but panics on an error.
///
/// # Safety
/// As for [`_fw_primal()`].
#[inline]
#[track_caller]
pub unsafe fn must__fw_primal(input: &Tensor, level: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fw_primal(input, level)) }
}

/// Runs PyTorch's `_fw_primal_copy`.
///
/// `_fw_primal_copy(Tensor self, int level) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fw_primal_copy(input: &Tensor, level: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_fw_primal_copy, (input.raw(), level)) }
}

/// Like `_fw_primal_copy`, but panics on an error.
///
/// # Safety
/// As for [`_fw_primal_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__fw_primal_copy(input: &Tensor, level: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fw_primal_copy(input, level)) }
}

/// Runs PyTorch's `_fw_primal_copy.out`. Writes to `out`.
///
/// `_fw_primal_copy.out(Tensor self, int level, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fw_primal_copy", "_fw_primal_copy.out"))]
#[inline]
pub unsafe fn _fw_primal_copy_out(
    input: &Tensor,
    level: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_fw_primal_copy_out, (input.raw(), level, out.raw_mut())) }
}

/// Like `_fw_primal_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_fw_primal_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fw_primal_copy_out(input: &Tensor, level: i64, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fw_primal_copy_out(input, level, out)) }
}
