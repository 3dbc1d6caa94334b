// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sum(Tensor self, *, ScalarType? dtype=None) -> Tensor`
pub static sum: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("sum");

/// `sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static sum_dim_IntList: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("sum.dim_IntList");

/// `sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static sum_IntList_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("sum.IntList_out").effect(Effect::Outputs);

/// `sum.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static sum_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("sum.out").effect(Effect::Outputs);

/// `sum_to_size(Tensor self, SymInt[] size) -> Tensor`
pub static sum_to_size: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("sum_to_size");
