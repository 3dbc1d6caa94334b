// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sgn(Tensor self) -> Tensor`
pub static sgn: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sgn");

/// `sgn_(Tensor(a!) self) -> Tensor(a!)`
pub static sgn_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sgn_",
);

/// `sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sgn_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sgn.out").effect(Effect::Outputs);
