// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `matmul(Tensor self, Tensor other) -> Tensor`
pub static matmul: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("matmul");

/// `matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static matmul_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("matmul.out").effect(Effect::Outputs);

/// `matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)`
pub static matmul_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<bool>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("matmul_backward");

/// `matmul_backward.out(Tensor grad, Tensor self, Tensor other, bool[2] mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static matmul_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<bool>,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("matmul_backward.out").effect(Effect::Outputs);
