// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor`
pub static argsort: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("argsort");

/// `argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor`
pub static argsort_stable: Function<
    unsafe extern "C" fn(TensorRef, bool, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("argsort.stable");

/// `argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)`
pub static argsort_stable_out: Function<
    unsafe extern "C" fn(TensorRef, bool, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("argsort.stable_out").effect(Effect::Outputs);
