// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor`
pub static multi_margin_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        Maybe<TensorRef>,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("multi_margin_loss");

/// `multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
pub static multi_margin_loss_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        Maybe<TensorRef>,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("multi_margin_loss.out").effect(Effect::Outputs);

/// `multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor`
pub static multi_margin_loss_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        Maybe<TensorRef>,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("multi_margin_loss_backward");

/// `multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static multi_margin_loss_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        Maybe<TensorRef>,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("multi_margin_loss_backward.grad_input").effect(Effect::Outputs);
