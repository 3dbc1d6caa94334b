// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `square(Tensor self) -> Tensor`
pub static square: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("square");

/// `square_(Tensor(a!) self) -> Tensor(a!)`
pub static square_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "square_",
);

/// `square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static square_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("square.out").effect(Effect::Outputs);
