// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_compute_linear_combination(Tensor input, Tensor coefficients) -> Tensor`
pub static _compute_linear_combination: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_compute_linear_combination");

/// `_compute_linear_combination.out(Tensor input, Tensor coefficients, *, Tensor(a!) out) -> Tensor(a!)`
pub static _compute_linear_combination_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_compute_linear_combination.out").effect(Effect::Outputs);
