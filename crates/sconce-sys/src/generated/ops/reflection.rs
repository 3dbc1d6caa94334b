// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
pub static reflection_pad1d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad1d");

/// `reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)`
pub static reflection_pad1d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad1d.out").effect(Effect::Outputs);

/// `reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor`
pub static reflection_pad1d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad1d_backward");

/// `reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static reflection_pad1d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad1d_backward.grad_input").effect(Effect::Outputs);

/// `reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
pub static reflection_pad2d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad2d");

/// `reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)`
pub static reflection_pad2d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad2d.out").effect(Effect::Outputs);

/// `reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor`
pub static reflection_pad2d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad2d_backward");

/// `reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static reflection_pad2d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad2d_backward.grad_input").effect(Effect::Outputs);

/// `reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
pub static reflection_pad3d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad3d");

/// `reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)`
pub static reflection_pad3d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad3d.out").effect(Effect::Outputs);

/// `reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor`
pub static reflection_pad3d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("reflection_pad3d_backward");

/// `reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static reflection_pad3d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("reflection_pad3d_backward.grad_input").effect(Effect::Outputs);
