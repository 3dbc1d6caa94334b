// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `polar(Tensor abs, Tensor angle) -> Tensor`
pub static polar: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("polar");

/// `polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)`
pub static polar_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("polar.out").effect(Effect::Outputs);
