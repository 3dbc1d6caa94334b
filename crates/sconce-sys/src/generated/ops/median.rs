// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `median(Tensor self) -> Tensor`
pub static median: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("median");

/// `median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
pub static median_dim: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("median.dim");

/// `median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static median_dim_values: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("median.dim_values").effect(Effect::Outputs);

/// `median.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static median_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("median.out").effect(Effect::Outputs);
