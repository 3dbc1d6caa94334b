// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `alias(Tensor(a) self) -> Tensor(a)`
pub static alias: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("alias");

/// `alias_copy(Tensor self) -> Tensor`
pub static alias_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("alias_copy");

/// `alias_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static alias_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("alias_copy.out").effect(Effect::Outputs);
