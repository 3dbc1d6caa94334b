// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `relu(Tensor self) -> Tensor`
pub static relu: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("relu");

/// `relu_(Tensor(a!) self) -> Tensor(a!)`
pub static relu_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "relu_",
);

/// `relu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static relu_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("relu.out").effect(Effect::Outputs);
