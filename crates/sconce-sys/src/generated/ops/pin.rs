// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_pin_memory(Tensor self, Device? device=None) -> Tensor`
pub static _pin_memory: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Device>, *mut OptionalHandle) -> Status,
> = Function::op("_pin_memory");

/// `_pin_memory.out(Tensor self, Device? device=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _pin_memory_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Device>, TensorMut, *mut ()) -> Status,
> = Function::op("_pin_memory.out").effect(Effect::Outputs);

/// `pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)`
pub static pin_memory: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Device>, *mut OptionalHandle) -> Status,
> = Function::op("pin_memory");
