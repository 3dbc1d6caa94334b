// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `silu(Tensor self) -> Tensor`
pub static silu: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("silu");

/// `silu_(Tensor(a!) self) -> Tensor(a!)`
pub static silu_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "silu_",
);

/// `silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static silu_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("silu.out").effect(Effect::Outputs);

/// `silu_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static silu_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("silu_backward");

/// `silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static silu_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("silu_backward.grad_input").effect(Effect::Outputs);
