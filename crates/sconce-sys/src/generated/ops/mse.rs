// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
pub static mse_loss: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("mse_loss");

/// `mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
pub static mse_loss_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, TensorMut, *mut ()) -> Status,
> = Function::op("mse_loss.out").effect(Effect::Outputs);

/// `mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor`
pub static mse_loss_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("mse_loss_backward");

/// `mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static mse_loss_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mse_loss_backward.grad_input").effect(Effect::Outputs);
