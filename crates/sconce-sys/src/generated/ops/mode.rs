// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`
pub static mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("mode");

/// `mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static mode_values: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("mode.values").effect(Effect::Outputs);
