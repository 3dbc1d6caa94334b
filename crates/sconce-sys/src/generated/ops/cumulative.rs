// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
pub static cumulative_trapezoid_dx: Function<
    unsafe extern "C" fn(TensorRef, Scalar, i64, *mut OptionalHandle) -> Status,
> = Function::op("cumulative_trapezoid.dx");

/// `cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
pub static cumulative_trapezoid_x: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("cumulative_trapezoid.x");
