// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `tan(Tensor self) -> Tensor`
pub static tan: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("tan");

/// `tan_(Tensor(a!) self) -> Tensor(a!)`
pub static tan_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "tan_",
);

/// `tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static tan_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("tan.out").effect(Effect::Outputs);
