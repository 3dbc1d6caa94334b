// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor`
pub static trapz_dx: Function<
    unsafe extern "C" fn(TensorRef, f64, i64, *mut OptionalHandle) -> Status,
> = Function::op("trapz.dx");

/// `trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
pub static trapz_x: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("trapz.x");
