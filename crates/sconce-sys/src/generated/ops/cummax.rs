// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)`
pub static cummax: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("cummax");

/// `cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static cummax_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("cummax.out").effect(Effect::Outputs);

/// `_cummax_helper(Tensor self, Tensor(a!) values, Tensor(b!) indices, int dim) -> ()`
pub static _cummax_helper: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, i64, *mut ()) -> Status,
> = Function::op("_cummax_helper").effect(Effect::Reallocates);
