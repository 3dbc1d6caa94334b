// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `softshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
pub static softshrink: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("softshrink");

/// `softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`
pub static softshrink_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("softshrink.out").effect(Effect::Outputs);

/// `softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor`
pub static softshrink_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("softshrink_backward");

/// `softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static softshrink_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("softshrink_backward.grad_input").effect(Effect::Outputs);
