// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `selu(Tensor self) -> Tensor`
pub static selu: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("selu");

/// `selu_(Tensor(a!) self) -> Tensor(a!)`
pub static selu_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "selu_",
);
