// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `heaviside(Tensor self, Tensor values) -> Tensor`
pub static heaviside: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("heaviside");

/// `heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)`
pub static heaviside_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("heaviside_");

/// `heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)`
pub static heaviside_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("heaviside.out").effect(Effect::Outputs);
