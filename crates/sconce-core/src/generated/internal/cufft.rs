// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_cufft_clear_plan_cache`.
///
/// `_cufft_clear_plan_cache(DeviceIndex device_index) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cufft_clear_plan_cache(device_index: i64) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cufft_clear_plan_cache, (device_index.raw(),)) }
}

/// Like `_cufft_clear_plan_cache`, but panics on an error.
///
/// # Safety
/// As for [`_cufft_clear_plan_cache()`].
#[inline]
#[track_caller]
pub unsafe fn must__cufft_clear_plan_cache(device_index: i64) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cufft_clear_plan_cache(device_index)) }
}

/// Runs PyTorch's `_cufft_get_plan_cache_max_size`.
///
/// `_cufft_get_plan_cache_max_size(DeviceIndex device_index) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cufft_get_plan_cache_max_size(device_index: i64) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cufft_get_plan_cache_max_size, (device_index.raw(),)) }
}

/// Like `_cufft_get_plan_cache_max_size`, but panics on an error.
///
/// # Safety
/// As for [`_cufft_get_plan_cache_max_size()`].
#[inline]
#[track_caller]
pub unsafe fn must__cufft_get_plan_cache_max_size(device_index: i64) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cufft_get_plan_cache_max_size(device_index)) }
}

/// Runs PyTorch's `_cufft_get_plan_cache_size`.
///
/// `_cufft_get_plan_cache_size(DeviceIndex device_index) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cufft_get_plan_cache_size(device_index: i64) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cufft_get_plan_cache_size, (device_index.raw(),)) }
}

/// Like `_cufft_get_plan_cache_size`, but panics on an error.
///
/// # Safety
/// As for [`_cufft_get_plan_cache_size()`].
#[inline]
#[track_caller]
pub unsafe fn must__cufft_get_plan_cache_size(device_index: i64) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cufft_get_plan_cache_size(device_index)) }
}

/// Runs PyTorch's `_cufft_set_plan_cache_max_size`.
///
/// `_cufft_set_plan_cache_max_size(DeviceIndex device_index, int max_size) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cufft_set_plan_cache_max_size(
    device_index: i64,
    max_size: i64,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cufft_set_plan_cache_max_size, (device_index.raw(), max_size)) }
}

/// Like `_cufft_set_plan_cache_max_size`, but panics on an error.
///
/// # Safety
/// As for [`_cufft_set_plan_cache_max_size()`].
#[inline]
#[track_caller]
pub unsafe fn must__cufft_set_plan_cache_max_size(device_index: i64, max_size: i64) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cufft_set_plan_cache_max_size(device_index, max_size)) }
}
