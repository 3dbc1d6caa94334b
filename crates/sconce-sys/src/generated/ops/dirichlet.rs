// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_dirichlet_grad(Tensor x, Tensor alpha, Tensor total) -> Tensor`
pub static _dirichlet_grad: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_dirichlet_grad");

/// `_dirichlet_grad.out(Tensor x, Tensor alpha, Tensor total, *, Tensor(a!) out) -> Tensor(a!)`
pub static _dirichlet_grad_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_dirichlet_grad.out").effect(Effect::Outputs);
