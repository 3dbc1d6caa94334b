// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_autocast_to_full_precision`.
///
/// `_autocast_to_full_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _autocast_to_full_precision(
    input: &Tensor,
    cuda_enabled: bool,
    cpu_enabled: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_autocast_to_full_precision, (input.raw(), cuda_enabled, cpu_enabled))
    }
}

/// Like `_autocast_to_full_precision`, but panics on an error.
///
/// # Safety
/// As for [`_autocast_to_full_precision()`].
#[inline]
#[track_caller]
pub unsafe fn must__autocast_to_full_precision(
    input: &Tensor,
    cuda_enabled: bool,
    cpu_enabled: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_autocast_to_full_precision(input, cuda_enabled, cpu_enabled)) }
}

/// Runs PyTorch's `_autocast_to_reduced_precision`.
///
/// `_autocast_to_reduced_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled, ScalarType cuda_dtype, ScalarType cpu_dtype) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _autocast_to_reduced_precision(
    input: &Tensor,
    cuda_enabled: bool,
    cpu_enabled: bool,
    cuda_dtype: DType,
    cpu_dtype: DType,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_autocast_to_reduced_precision,
            (input.raw(), cuda_enabled, cpu_enabled, cuda_dtype.raw(), cpu_dtype.raw()),
        )
    }
}

/// Like `_autocast_to_reduced_precision`, but panics on an error.
///
/// # Safety
/// As for [`_autocast_to_reduced_precision()`].
#[inline]
#[track_caller]
pub unsafe fn must__autocast_to_reduced_precision(
    input: &Tensor,
    cuda_enabled: bool,
    cpu_enabled: bool,
    cuda_dtype: DType,
    cpu_dtype: DType,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _autocast_to_reduced_precision(
                input,
                cuda_enabled,
                cpu_enabled,
                cuda_dtype,
                cpu_dtype,
            ),
        )
    }
}
