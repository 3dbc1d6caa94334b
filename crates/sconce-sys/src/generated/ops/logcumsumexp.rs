// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_logcumsumexp(Tensor self, int dim) -> Tensor`
pub static _logcumsumexp: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_logcumsumexp");

/// `_logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static _logcumsumexp_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_logcumsumexp.out").effect(Effect::Outputs);

/// `logcumsumexp(Tensor self, int dim) -> Tensor`
pub static logcumsumexp: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("logcumsumexp");

/// `logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static logcumsumexp_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("logcumsumexp.out").effect(Effect::Outputs);
