// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)`
pub static fractional_max_pool2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("fractional_max_pool2d");

/// `fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
pub static fractional_max_pool2d_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fractional_max_pool2d.output").effect(Effect::Outputs);

/// `fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices) -> Tensor`
pub static fractional_max_pool2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fractional_max_pool2d_backward");

/// `fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static fractional_max_pool2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fractional_max_pool2d_backward.grad_input").effect(Effect::Outputs);

/// `fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)`
pub static fractional_max_pool3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("fractional_max_pool3d");

/// `fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
pub static fractional_max_pool3d_output: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fractional_max_pool3d.output").effect(Effect::Outputs);

/// `fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices) -> Tensor`
pub static fractional_max_pool3d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fractional_max_pool3d_backward");

/// `fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static fractional_max_pool3d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fractional_max_pool3d_backward.grad_input").effect(Effect::Outputs);
