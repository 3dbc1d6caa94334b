// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`
pub static nll_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nll_loss");

/// `nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`
pub static nll_loss_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss.out").effect(Effect::Outputs);

/// `nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`
pub static nll_loss2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nll_loss2d");

/// `nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`
pub static nll_loss2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss2d.out").effect(Effect::Outputs);

/// `nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`
pub static nll_loss2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nll_loss2d_backward");

/// `nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static nll_loss2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss2d_backward.grad_input").effect(Effect::Outputs);

/// `nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)`
pub static nll_loss2d_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("nll_loss2d_forward");

/// `nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))`
pub static nll_loss2d_forward_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss2d_forward.output").effect(Effect::Outputs);

/// `nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`
pub static nll_loss_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nll_loss_backward");

/// `nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static nll_loss_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss_backward.grad_input").effect(Effect::Outputs);

/// `nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)`
pub static nll_loss_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("nll_loss_forward");

/// `nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))`
pub static nll_loss_forward_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nll_loss_forward.output").effect(Effect::Outputs);

/// `nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`
pub static nll_loss_nd: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nll_loss_nd");
