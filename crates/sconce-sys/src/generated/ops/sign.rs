// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sign(Tensor self) -> Tensor`
pub static sign: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sign");

/// `sign_(Tensor(a!) self) -> Tensor(a!)`
pub static sign_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sign_",
);

/// `sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sign_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sign.out").effect(Effect::Outputs);
