// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_fw_primal(Tensor(a) self, int level) -> Tensor(a)`
pub static _fw_primal: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_fw_primal");

/// `_fw_primal_copy(Tensor self, int level) -> Tensor`
pub static _fw_primal_copy: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_fw_primal_copy");

/// `_fw_primal_copy.out(Tensor self, int level, *, Tensor(a!) out) -> Tensor(a!)`
pub static _fw_primal_copy_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_fw_primal_copy.out").effect(Effect::Outputs);
