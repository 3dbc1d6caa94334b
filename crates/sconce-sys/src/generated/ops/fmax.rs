// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `fmax(Tensor self, Tensor other) -> Tensor`
pub static fmax: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fmax");

/// `fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static fmax_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("fmax.out").effect(Effect::Outputs);
