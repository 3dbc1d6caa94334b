// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor`
pub static bincount: Function<
    unsafe extern "C" fn(TensorRef, Maybe<TensorRef>, i64, *mut OptionalHandle) -> Status,
> = Function::op("bincount");

/// `bincount.out(Tensor self, Tensor? weights=None, SymInt minlength=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static bincount_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<TensorRef>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("bincount.out").effect(Effect::Outputs);
