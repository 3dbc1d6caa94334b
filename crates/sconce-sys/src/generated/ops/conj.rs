// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_conj(Tensor(a) self) -> Tensor(a)`
pub static _conj: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_conj");

/// `conj(Tensor(a) self) -> Tensor(a)`
pub static conj: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("conj");

/// `_conj_copy(Tensor self) -> Tensor`
pub static _conj_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_conj_copy");

/// `_conj_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _conj_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_conj_copy.out").effect(Effect::Outputs);

/// `_conj_physical(Tensor self) -> Tensor`
pub static _conj_physical: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_conj_physical");

/// `_conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _conj_physical_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_conj_physical.out").effect(Effect::Outputs);

/// `conj_physical(Tensor self) -> Tensor`
pub static conj_physical: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("conj_physical");

/// `conj_physical_(Tensor(a!) self) -> Tensor(a!)`
pub static conj_physical_: Function<
    unsafe extern "C" fn(TensorMut, *mut ()) -> Status,
> = Function::op("conj_physical_");

/// `conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static conj_physical_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("conj_physical.out").effect(Effect::Outputs);
