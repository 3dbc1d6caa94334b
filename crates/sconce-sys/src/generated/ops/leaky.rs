// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor`
pub static leaky_relu: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("leaky_relu");

/// `leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)`
pub static leaky_relu_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("leaky_relu_");

/// `leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)`
pub static leaky_relu_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("leaky_relu.out").effect(Effect::Outputs);

/// `leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor`
pub static leaky_relu_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("leaky_relu_backward");

/// `leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static leaky_relu_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("leaky_relu_backward.grad_input").effect(Effect::Outputs);
