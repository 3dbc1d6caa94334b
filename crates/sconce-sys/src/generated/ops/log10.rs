// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `log10(Tensor self) -> Tensor`
pub static log10: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log10");

/// `log10_(Tensor(a!) self) -> Tensor(a!)`
pub static log10_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "log10_",
);

/// `log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static log10_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log10.out").effect(Effect::Outputs);
