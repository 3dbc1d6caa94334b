// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
pub static grid_sampler: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("grid_sampler");

/// `grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
pub static grid_sampler_2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("grid_sampler_2d");

/// `grid_sampler_2d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`
pub static grid_sampler_2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("grid_sampler_2d.out").effect(Effect::Outputs);

/// `grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)`
pub static grid_sampler_2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        Slice<bool>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("grid_sampler_2d_backward");

/// `grid_sampler_2d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static grid_sampler_2d_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        Slice<bool>,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("grid_sampler_2d_backward.out").effect(Effect::Outputs);

/// `_grid_sampler_2d_cpu_fallback(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
pub static _grid_sampler_2d_cpu_fallback: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_grid_sampler_2d_cpu_fallback");

/// `_grid_sampler_2d_cpu_fallback.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`
pub static _grid_sampler_2d_cpu_fallback_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_grid_sampler_2d_cpu_fallback.out").effect(Effect::Outputs);

/// `_grid_sampler_2d_cpu_fallback_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> (Tensor, Tensor)`
pub static _grid_sampler_2d_cpu_fallback_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_grid_sampler_2d_cpu_fallback_backward");

/// `grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
pub static grid_sampler_3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("grid_sampler_3d");

/// `grid_sampler_3d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`
pub static grid_sampler_3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("grid_sampler_3d.out").effect(Effect::Outputs);

/// `grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)`
pub static grid_sampler_3d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        Slice<bool>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("grid_sampler_3d_backward");

/// `grid_sampler_3d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static grid_sampler_3d_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        Slice<bool>,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("grid_sampler_3d_backward.out").effect(Effect::Outputs);
