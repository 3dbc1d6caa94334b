// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `frac(Tensor self) -> Tensor`
pub static frac: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("frac");

/// `frac_(Tensor(a!) self) -> Tensor(a!)`
pub static frac_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "frac_",
);

/// `frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static frac_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("frac.out").effect(Effect::Outputs);
