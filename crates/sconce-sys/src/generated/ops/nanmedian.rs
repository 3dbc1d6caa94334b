// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `nanmedian(Tensor self) -> Tensor`
pub static nanmedian: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("nanmedian");

/// `nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
pub static nanmedian_dim: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("nanmedian.dim");

/// `nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static nanmedian_dim_values: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("nanmedian.dim_values").effect(Effect::Outputs);

/// `nanmedian.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static nanmedian_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("nanmedian.out").effect(Effect::Outputs);
