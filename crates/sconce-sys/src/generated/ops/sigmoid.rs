// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sigmoid(Tensor self) -> Tensor`
pub static sigmoid: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sigmoid");

/// `sigmoid_(Tensor(a!) self) -> Tensor(a!)`
pub static sigmoid_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "sigmoid_",
);

/// `sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static sigmoid_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sigmoid.out").effect(Effect::Outputs);

/// `sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor`
pub static sigmoid_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("sigmoid_backward");

/// `sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static sigmoid_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("sigmoid_backward.grad_input").effect(Effect::Outputs);
