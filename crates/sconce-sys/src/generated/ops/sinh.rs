// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sinh(Tensor self) -> Tensor`
pub static sinh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sinh");

/// `sinh_(Tensor(a!) self) -> Tensor(a!)`
pub static sinh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sinh_",
);

/// `sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sinh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sinh.out").effect(Effect::Outputs);
