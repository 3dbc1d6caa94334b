// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)`
pub static topk: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("topk");

/// `topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static topk_values: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        bool,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("topk.values").effect(Effect::Outputs);
