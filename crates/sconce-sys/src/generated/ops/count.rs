// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `count_nonzero(Tensor self, int? dim=None) -> Tensor`
pub static count_nonzero: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("count_nonzero");

/// `count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor`
pub static count_nonzero_dim_IntList: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("count_nonzero.dim_IntList");

/// `count_nonzero.dim_IntList_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static count_nonzero_dim_IntList_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("count_nonzero.dim_IntList_out").effect(Effect::Outputs);

/// `count_nonzero.out(Tensor self, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static count_nonzero_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("count_nonzero.out").effect(Effect::Outputs);
