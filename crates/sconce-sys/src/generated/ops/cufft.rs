// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_cufft_clear_plan_cache(DeviceIndex device_index) -> ()`
pub static _cufft_clear_plan_cache: Function<
    unsafe extern "C" fn(i64, *mut ()) -> Status,
> = Function::op("_cufft_clear_plan_cache");

/// `_cufft_get_plan_cache_max_size(DeviceIndex device_index) -> int`
pub static _cufft_get_plan_cache_max_size: Function<
    unsafe extern "C" fn(i64, *mut i64) -> Status,
> = Function::op("_cufft_get_plan_cache_max_size");

/// `_cufft_get_plan_cache_size(DeviceIndex device_index) -> int`
pub static _cufft_get_plan_cache_size: Function<
    unsafe extern "C" fn(i64, *mut i64) -> Status,
> = Function::op("_cufft_get_plan_cache_size");

/// `_cufft_set_plan_cache_max_size(DeviceIndex device_index, int max_size) -> ()`
pub static _cufft_set_plan_cache_max_size: Function<
    unsafe extern "C" fn(i64, i64, *mut ()) -> Status,
> = Function::op("_cufft_set_plan_cache_max_size");
