// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor`
pub static adaptive_avg_pool1d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("adaptive_avg_pool1d");

/// `adaptive_avg_pool1d.out(Tensor self, int[1] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static adaptive_avg_pool1d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_avg_pool1d.out").effect(Effect::Outputs);

/// `_adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`
pub static _adaptive_avg_pool2d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_adaptive_avg_pool2d");

/// `_adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _adaptive_avg_pool2d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_adaptive_avg_pool2d.out").effect(Effect::Outputs);

/// `adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`
pub static adaptive_avg_pool2d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("adaptive_avg_pool2d");

/// `adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static adaptive_avg_pool2d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_avg_pool2d.out").effect(Effect::Outputs);

/// `_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static _adaptive_avg_pool2d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_adaptive_avg_pool2d_backward");

/// `_adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _adaptive_avg_pool2d_backward_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_adaptive_avg_pool2d_backward.out").effect(Effect::Outputs);

/// `_adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`
pub static _adaptive_avg_pool3d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_adaptive_avg_pool3d");

/// `_adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _adaptive_avg_pool3d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("_adaptive_avg_pool3d.out").effect(Effect::Outputs);

/// `adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`
pub static adaptive_avg_pool3d: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("adaptive_avg_pool3d");

/// `adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static adaptive_avg_pool3d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_avg_pool3d.out").effect(Effect::Outputs);

/// `_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor`
pub static _adaptive_avg_pool3d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_adaptive_avg_pool3d_backward");

/// `_adaptive_avg_pool3d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _adaptive_avg_pool3d_backward_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_adaptive_avg_pool3d_backward.out").effect(Effect::Outputs);

/// `adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static adaptive_avg_pool3d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_avg_pool3d_backward.grad_input").effect(Effect::Outputs);

/// `adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)`
pub static adaptive_max_pool1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("adaptive_max_pool1d");

/// `adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)`
pub static adaptive_max_pool2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("adaptive_max_pool2d");

/// `adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
pub static adaptive_max_pool2d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_max_pool2d.out").effect(Effect::Outputs);

/// `adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor`
pub static adaptive_max_pool2d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("adaptive_max_pool2d_backward");

/// `adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static adaptive_max_pool2d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_max_pool2d_backward.grad_input").effect(Effect::Outputs);

/// `adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)`
pub static adaptive_max_pool3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("adaptive_max_pool3d");

/// `adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
pub static adaptive_max_pool3d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_max_pool3d.out").effect(Effect::Outputs);

/// `adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor`
pub static adaptive_max_pool3d_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("adaptive_max_pool3d_backward");

/// `adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static adaptive_max_pool3d_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("adaptive_max_pool3d_backward.grad_input").effect(Effect::Outputs);
