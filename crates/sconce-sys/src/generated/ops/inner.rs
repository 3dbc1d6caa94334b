// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `inner(Tensor self, Tensor other) -> Tensor`
pub static inner: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("inner");

/// `inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static inner_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("inner.out").effect(Effect::Outputs);
