// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mean(Tensor self, *, ScalarType? dtype=None) -> Tensor`
pub static mean: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("mean");

/// `mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static mean_dim: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("mean.dim");

/// `mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static mean_dtype_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("mean.dtype_out").effect(Effect::Outputs);

/// `mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static mean_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("mean.out").effect(Effect::Outputs);
