// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sinc(Tensor self) -> Tensor`
pub static sinc: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sinc");

/// `sinc_(Tensor(a!) self) -> Tensor(a!)`
pub static sinc_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sinc_",
);

/// `sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sinc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sinc.out").effect(Effect::Outputs);
