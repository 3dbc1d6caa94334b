// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
pub static hardshrink: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("hardshrink");

/// `hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`
pub static hardshrink_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("hardshrink.out").effect(Effect::Outputs);

/// `hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor`
pub static hardshrink_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("hardshrink_backward");

/// `hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static hardshrink_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("hardshrink_backward.grad_input").effect(Effect::Outputs);
