// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor`
pub static threshold: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("threshold");

/// `threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)`
pub static threshold_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("threshold_");

/// `threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`
pub static threshold_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("threshold.out").effect(Effect::Outputs);

/// `threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor`
pub static threshold_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("threshold_backward");

/// `threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static threshold_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("threshold_backward.grad_input").effect(Effect::Outputs);
