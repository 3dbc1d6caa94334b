// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `tanh(Tensor self) -> Tensor`
pub static tanh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("tanh");

/// `tanh_(Tensor(a!) self) -> Tensor(a!)`
pub static tanh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "tanh_",
);

/// `tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static tanh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("tanh.out").effect(Effect::Outputs);

/// `tanh_backward(Tensor grad_output, Tensor output) -> Tensor`
pub static tanh_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("tanh_backward");

/// `tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static tanh_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("tanh_backward.grad_input").effect(Effect::Outputs);
