// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
pub static argmin: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("argmin");

/// `argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static argmin_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("argmin.out").effect(Effect::Outputs);
