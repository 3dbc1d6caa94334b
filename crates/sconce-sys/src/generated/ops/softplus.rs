// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor`
pub static softplus: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("softplus");

/// `softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)`
pub static softplus_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("softplus.out").effect(Effect::Outputs);

/// `softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor`
pub static softplus_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("softplus_backward");

/// `softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static softplus_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("softplus_backward.grad_input").effect(Effect::Outputs);
