// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mish(Tensor self) -> Tensor`
pub static mish: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("mish");

/// `mish_(Tensor(a!) self) -> Tensor(a!)`
pub static mish_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "mish_",
);

/// `mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static mish_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("mish.out").effect(Effect::Outputs);

/// `mish_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static mish_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("mish_backward");
