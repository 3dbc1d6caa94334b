// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `lcm(Tensor self, Tensor other) -> Tensor`
pub static lcm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("lcm");

/// `lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static lcm_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("lcm_");

/// `lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static lcm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("lcm.out").effect(Effect::Outputs);
