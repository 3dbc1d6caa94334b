// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)`
pub static sort_stable: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<bool>,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("sort.stable");

/// `sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static sort_values_stable: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<bool>,
        i64,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("sort.values_stable").effect(Effect::Outputs);
