// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_propagate_xla_data`.
///
/// `_propagate_xla_data(Tensor input, Tensor output) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _propagate_xla_data(input: &Tensor, output: &Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_propagate_xla_data, (input.raw(), output.raw())) }
}

/// Like `_propagate_xla_data`, but panics on an error.
///
/// # Safety
/// As for [`_propagate_xla_data()`].
#[inline]
#[track_caller]
pub unsafe fn must__propagate_xla_data(input: &Tensor, output: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_propagate_xla_data(input, output)) }
}
