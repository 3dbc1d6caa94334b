// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `signbit(Tensor self) -> Tensor`
pub static signbit: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("signbit");

/// `signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static signbit_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("signbit.out").effect(Effect::Outputs);
