// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hspmm(Tensor mat1, Tensor mat2) -> Tensor`
pub static hspmm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("hspmm");

/// `hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
pub static hspmm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("hspmm.out").effect(Effect::Outputs);
