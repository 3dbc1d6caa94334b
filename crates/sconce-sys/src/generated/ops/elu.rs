// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor`
pub static elu: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("elu");

/// `elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)`
pub static elu_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("elu_");

/// `elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static elu_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("elu.out").effect(Effect::Outputs);

/// `elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor`
pub static elu_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        bool,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("elu_backward");

/// `elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static elu_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        bool,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("elu_backward.grad_input").effect(Effect::Outputs);
