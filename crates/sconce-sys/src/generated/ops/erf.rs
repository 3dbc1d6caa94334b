// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `erf(Tensor self) -> Tensor`
pub static erf: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("erf");

/// `erf_(Tensor(a!) self) -> Tensor(a!)`
pub static erf_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "erf_",
);

/// `erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static erf_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("erf.out").effect(Effect::Outputs);
