// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `ldexp.Tensor(Tensor self, Tensor other) -> Tensor`
pub static ldexp_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ldexp.Tensor");

/// `ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static ldexp_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("ldexp_");

/// `ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static ldexp_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ldexp.out").effect(Effect::Outputs);
