// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hardswish(Tensor self) -> Tensor`
pub static hardswish: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hardswish");

/// `hardswish_(Tensor(a!) self) -> Tensor(a!)`
pub static hardswish_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "hardswish_",
);

/// `hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static hardswish_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hardswish.out").effect(Effect::Outputs);

/// `hardswish_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static hardswish_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hardswish_backward");

/// `hardswish_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static hardswish_backward_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hardswish_backward.out").effect(Effect::Outputs);
