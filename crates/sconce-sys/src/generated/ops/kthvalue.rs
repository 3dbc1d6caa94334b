// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`
pub static kthvalue: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("kthvalue");

/// `kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static kthvalue_values: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("kthvalue.values").effect(Effect::Outputs);
