// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor`
pub static smooth_l1_loss: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, f64, *mut OptionalHandle) -> Status,
> = Function::op("smooth_l1_loss");

/// `smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static smooth_l1_loss_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, f64, TensorMut, *mut ()) -> Status,
> = Function::op("smooth_l1_loss.out").effect(Effect::Outputs);

/// `smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta) -> Tensor`
pub static smooth_l1_loss_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("smooth_l1_loss_backward");

/// `smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static smooth_l1_loss_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        f64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("smooth_l1_loss_backward.grad_input").effect(Effect::Outputs);
