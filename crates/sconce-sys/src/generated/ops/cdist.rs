// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor`
pub static cdist: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cdist");

/// `_cdist_backward(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist) -> Tensor`
pub static _cdist_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_cdist_backward");

/// `_cdist_backward.out(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist, *, Tensor(a!) out) -> Tensor(a!)`
pub static _cdist_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_cdist_backward.out").effect(Effect::Outputs);

/// `_cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor`
pub static _cdist_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_cdist_forward");

/// `_cdist_forward.out(Tensor x1, Tensor x2, float p, int? compute_mode, *, Tensor(a!) out) -> Tensor(a!)`
pub static _cdist_forward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_cdist_forward.out").effect(Effect::Outputs);
