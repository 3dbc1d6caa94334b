// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `min(Tensor self) -> Tensor`
pub static min: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("min");

/// `min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
pub static min_dim: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("min.dim");

/// `min.other(Tensor self, Tensor other) -> Tensor`
pub static min_other: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("min.other");

/// `min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)`
pub static min_dim_min: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("min.dim_min").effect(Effect::Outputs);

/// `min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static min_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("min.out").effect(Effect::Outputs);

/// `min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static min_unary_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("min.unary_out").effect(Effect::Outputs);
