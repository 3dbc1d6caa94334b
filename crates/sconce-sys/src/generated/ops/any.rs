// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `any(Tensor self) -> Tensor`
pub static any: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("any");

/// `any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
pub static any_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("any.dim");

/// `any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
pub static any_dims: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("any.dims");

/// `any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static any_all_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("any.all_out").effect(Effect::Outputs);

/// `any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static any_dims_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("any.dims_out").effect(Effect::Outputs);

/// `any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static any_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("any.out").effect(Effect::Outputs);
