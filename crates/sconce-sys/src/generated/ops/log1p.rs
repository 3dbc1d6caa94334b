// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `log1p(Tensor self) -> Tensor`
pub static log1p: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log1p");

/// `log1p_(Tensor(a!) self) -> Tensor(a!)`
pub static log1p_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "log1p_",
);

/// `log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static log1p_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log1p.out").effect(Effect::Outputs);
