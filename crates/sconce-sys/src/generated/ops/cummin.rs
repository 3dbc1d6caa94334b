// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)`
pub static cummin: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("cummin");

/// `cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static cummin_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("cummin.out").effect(Effect::Outputs);

/// `_cummin_helper(Tensor self, Tensor(a!) values, Tensor(b!) indices, int dim) -> ()`
pub static _cummin_helper: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, i64, *mut ()) -> Status,
> = Function::op("_cummin_helper").effect(Effect::Reallocates);
