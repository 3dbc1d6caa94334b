// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_autocast_to_full_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled) -> Tensor(a)`
pub static _autocast_to_full_precision: Function<
    unsafe extern "C" fn(TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("_autocast_to_full_precision");

/// `_autocast_to_reduced_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled, ScalarType cuda_dtype, ScalarType cpu_dtype) -> Tensor(a)`
pub static _autocast_to_reduced_precision: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        bool,
        Code,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_autocast_to_reduced_precision");
