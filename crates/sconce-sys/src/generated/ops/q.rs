// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `q_per_channel_axis(Tensor self) -> int`
pub static q_per_channel_axis: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("q_per_channel_axis");

/// `q_per_channel_scales(Tensor self) -> Tensor`
pub static q_per_channel_scales: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("q_per_channel_scales");

/// `q_per_channel_scales.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static q_per_channel_scales_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("q_per_channel_scales.out").effect(Effect::Outputs);

/// `q_per_channel_zero_points(Tensor self) -> Tensor`
pub static q_per_channel_zero_points: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("q_per_channel_zero_points");

/// `q_per_channel_zero_points.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static q_per_channel_zero_points_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("q_per_channel_zero_points.out").effect(Effect::Outputs);

/// `q_scale(Tensor self) -> float`
pub static q_scale: Function<unsafe extern "C" fn(TensorRef, *mut f64) -> Status> = Function::op(
    "q_scale",
);

/// `q_zero_point(Tensor self) -> int`
pub static q_zero_point: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "q_zero_point",
);
