// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`
pub static binary_cross_entropy: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("binary_cross_entropy");

/// `binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
pub static binary_cross_entropy_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("binary_cross_entropy.out").effect(Effect::Outputs);

/// `binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`
pub static binary_cross_entropy_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("binary_cross_entropy_backward");

/// `binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static binary_cross_entropy_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("binary_cross_entropy_backward.grad_input").effect(Effect::Outputs);

/// `binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor`
pub static binary_cross_entropy_with_logits: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("binary_cross_entropy_with_logits");

/// `binary_cross_entropy_with_logits.out(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
pub static binary_cross_entropy_with_logits_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("binary_cross_entropy_with_logits.out").effect(Effect::Outputs);
