// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
pub static cumsum: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("cumsum");

/// `cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`
pub static cumsum_: Function<
    unsafe extern "C" fn(TensorMut, i64, Maybe<Code>, *mut ()) -> Status,
> = Function::op("cumsum_");

/// `cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static cumsum_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("cumsum.out").effect(Effect::Outputs);
