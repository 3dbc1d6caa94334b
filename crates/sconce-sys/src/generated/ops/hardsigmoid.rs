// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hardsigmoid(Tensor self) -> Tensor`
pub static hardsigmoid: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hardsigmoid");

/// `hardsigmoid_(Tensor(a!) self) -> Tensor(a!)`
pub static hardsigmoid_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "hardsigmoid_",
);

/// `hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static hardsigmoid_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hardsigmoid.out").effect(Effect::Outputs);

/// `hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static hardsigmoid_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hardsigmoid_backward");

/// `hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static hardsigmoid_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hardsigmoid_backward.grad_input").effect(Effect::Outputs);
