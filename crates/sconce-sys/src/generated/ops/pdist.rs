// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `pdist(Tensor self, float p=2) -> Tensor`
pub static pdist: Function<
    unsafe extern "C" fn(TensorRef, f64, *mut OptionalHandle) -> Status,
> = Function::op("pdist");

/// `_pdist_backward(Tensor grad_output, Tensor self, float p, Tensor pdist) -> Tensor`
pub static _pdist_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_pdist_backward");

/// `_pdist_backward.out(Tensor grad_output, Tensor self, float p, Tensor pdist, *, Tensor(a!) out) -> Tensor(a!)`
pub static _pdist_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_pdist_backward.out").effect(Effect::Outputs);

/// `_pdist_forward(Tensor self, float p=2) -> Tensor`
pub static _pdist_forward: Function<
    unsafe extern "C" fn(TensorRef, f64, *mut OptionalHandle) -> Status,
> = Function::op("_pdist_forward");

/// `_pdist_forward.out(Tensor self, float p=2, *, Tensor(a!) out) -> Tensor(a!)`
pub static _pdist_forward_out: Function<
    unsafe extern "C" fn(TensorRef, f64, TensorMut, *mut ()) -> Status,
> = Function::op("_pdist_forward.out").effect(Effect::Outputs);
