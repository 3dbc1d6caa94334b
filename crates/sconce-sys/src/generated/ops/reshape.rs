// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)`
pub static reshape: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reshape");

/// `_reshape_alias(Tensor(a) self, SymInt[] size, SymInt[] stride) -> Tensor(a)`
pub static _reshape_alias: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_reshape_alias");

/// `_reshape_alias_copy(Tensor self, SymInt[] size, SymInt[] stride) -> Tensor`
pub static _reshape_alias_copy: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_reshape_alias_copy");

/// `_reshape_alias_copy.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`
pub static _reshape_alias_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_reshape_alias_copy.out").effect(Effect::Outputs);

/// `reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)`
pub static reshape_as: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("reshape_as");

/// `_reshape_copy(Tensor self, SymInt[] size) -> Tensor`
pub static _reshape_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_reshape_copy");

/// `_reshape_from_tensor(Tensor self, Tensor shape) -> Tensor`
pub static _reshape_from_tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_reshape_from_tensor");
