// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `negative(Tensor self) -> Tensor`
pub static negative: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("negative");

/// `negative_(Tensor(a!) self) -> Tensor(a!)`
pub static negative_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "negative_",
);

/// `negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static negative_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("negative.out").effect(Effect::Outputs);
