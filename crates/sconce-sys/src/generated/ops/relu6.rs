// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `relu6(Tensor self) -> Tensor`
pub static relu6: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("relu6");

/// `relu6_(Tensor(a!) self) -> Tensor(a!)`
pub static relu6_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "relu6_",
);
