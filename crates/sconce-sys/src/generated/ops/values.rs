// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_values(Tensor(a) self) -> Tensor(a)`
pub static _values: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_values");

/// `values(Tensor(a) self) -> Tensor(a)`
pub static values: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("values");

/// `_values_copy(Tensor self) -> Tensor`
pub static _values_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_values_copy");

/// `_values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _values_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_values_copy.out").effect(Effect::Outputs);

/// `values_copy(Tensor self) -> Tensor`
pub static values_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("values_copy");

/// `values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static values_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("values_copy.out").effect(Effect::Outputs);
