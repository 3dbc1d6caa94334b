// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `logit(Tensor self, float? eps=None) -> Tensor`
pub static logit: Function<
    unsafe extern "C" fn(TensorRef, Maybe<f64>, *mut OptionalHandle) -> Status,
> = Function::op("logit");

/// `logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)`
pub static logit_: Function<
    unsafe extern "C" fn(TensorMut, Maybe<f64>, *mut ()) -> Status,
> = Function::op("logit_");

/// `logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static logit_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<f64>, TensorMut, *mut ()) -> Status,
> = Function::op("logit.out").effect(Effect::Outputs);

/// `logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor`
pub static logit_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<f64>, *mut OptionalHandle) -> Status,
> = Function::op("logit_backward");

/// `logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static logit_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<f64>, TensorMut, *mut ()) -> Status,
> = Function::op("logit_backward.grad_input").effect(Effect::Outputs);
