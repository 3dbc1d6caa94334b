// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
pub static multilabel_margin_loss: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("multilabel_margin_loss");

/// `multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
pub static multilabel_margin_loss_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, TensorMut, *mut ()) -> Status,
> = Function::op("multilabel_margin_loss.out").effect(Effect::Outputs);

/// `multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target) -> Tensor`
pub static multilabel_margin_loss_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("multilabel_margin_loss_backward");

/// `multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static multilabel_margin_loss_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("multilabel_margin_loss_backward.grad_input").effect(Effect::Outputs);

/// `multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)`
pub static multilabel_margin_loss_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Code,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("multilabel_margin_loss_forward");

/// `multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *, Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!))`
pub static multilabel_margin_loss_forward_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Code,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("multilabel_margin_loss_forward.output").effect(Effect::Outputs);
