// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_indices(Tensor(a) self) -> Tensor(a)`
pub static _indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_indices");

/// `indices(Tensor(a) self) -> Tensor(a)`
pub static indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("indices");

/// `_indices_copy(Tensor self) -> Tensor`
pub static _indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_indices_copy");

/// `_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_indices_copy.out").effect(Effect::Outputs);

/// `indices_copy(Tensor self) -> Tensor`
pub static indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("indices_copy");

/// `indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("indices_copy.out").effect(Effect::Outputs);
