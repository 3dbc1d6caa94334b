// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor`
pub static affine_grid_generator: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("affine_grid_generator");

/// `affine_grid_generator.out(Tensor theta, SymInt[] size, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`
pub static affine_grid_generator_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("affine_grid_generator.out").effect(Effect::Outputs);

/// `affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor`
pub static affine_grid_generator_backward: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("affine_grid_generator_backward");
