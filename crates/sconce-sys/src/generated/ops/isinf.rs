// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `isinf(Tensor self) -> Tensor`
pub static isinf: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("isinf");

/// `isinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static isinf_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("isinf.out").effect(Effect::Outputs);
