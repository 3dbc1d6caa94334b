// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `gelu(Tensor self, *, str approximate='none') -> Tensor`
pub static gelu: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, *mut OptionalHandle) -> Status,
> = Function::op("gelu");

/// `gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)`
pub static gelu_: Function<
    unsafe extern "C" fn(TensorMut, Slice<u8>, *mut ()) -> Status,
> = Function::op("gelu_");

/// `gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)`
pub static gelu_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, TensorMut, *mut ()) -> Status,
> = Function::op("gelu.out").effect(Effect::Outputs);

/// `gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor`
pub static gelu_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<u8>, *mut OptionalHandle) -> Status,
> = Function::op("gelu_backward");

/// `gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)`
pub static gelu_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<u8>, TensorMut, *mut ()) -> Status,
> = Function::op("gelu_backward.grad_input").effect(Effect::Outputs);
