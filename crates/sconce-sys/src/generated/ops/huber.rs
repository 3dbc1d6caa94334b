// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor`
pub static huber_loss: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, f64, *mut OptionalHandle) -> Status,
> = Function::op("huber_loss");

/// `huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static huber_loss_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, f64, TensorMut, *mut ()) -> Status,
> = Function::op("huber_loss.out").effect(Effect::Outputs);

/// `huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor`
pub static huber_loss_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("huber_loss_backward");

/// `huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static huber_loss_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        f64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("huber_loss_backward.out").effect(Effect::Outputs);
