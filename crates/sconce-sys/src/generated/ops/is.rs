// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_is_all_true(Tensor self) -> Tensor`
pub static _is_all_true: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_is_all_true");

/// `_is_any_true(Tensor self) -> Tensor`
pub static _is_any_true: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_is_any_true");

/// `is_coalesced(Tensor self) -> bool`
pub static is_coalesced: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_coalesced",
);

/// `is_complex(Tensor self) -> bool`
pub static is_complex: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_complex",
);

/// `is_conj(Tensor self) -> bool`
pub static is_conj: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_conj",
);

/// `is_distributed(Tensor self) -> bool`
pub static is_distributed: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("is_distributed");

/// `is_floating_point(Tensor self) -> bool`
pub static is_floating_point: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("is_floating_point");

/// `is_inference(Tensor self) -> bool`
pub static is_inference: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_inference",
);

/// `is_leaf(Tensor self) -> bool`
pub static is_leaf: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_leaf",
);

/// `is_neg(Tensor self) -> bool`
pub static is_neg: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_neg",
);

/// `is_nonzero(Tensor self) -> bool`
pub static is_nonzero: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_nonzero",
);

/// `is_pinned(Tensor self, Device? device=None) -> bool`
pub static is_pinned: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Device>, *mut i64) -> Status,
> = Function::op("is_pinned");

/// `is_same_size(Tensor self, Tensor other) -> bool`
pub static is_same_size: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("is_same_size");

/// `is_set_to(Tensor self, Tensor tensor) -> bool`
pub static is_set_to: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut i64) -> Status,
> = Function::op("is_set_to");

/// `is_signed(Tensor self) -> bool`
pub static is_signed: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "is_signed",
);

/// `is_vulkan_available() -> bool`
pub static is_vulkan_available: Function<unsafe extern "C" fn(*mut i64) -> Status> = Function::op(
    "is_vulkan_available",
);

/// `_is_zerotensor(Tensor self) -> bool`
pub static _is_zerotensor: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("_is_zerotensor");
