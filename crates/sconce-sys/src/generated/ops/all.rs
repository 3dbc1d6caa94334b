// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `all(Tensor self) -> Tensor`
pub static all: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("all");

/// `all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
pub static all_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("all.dim");

/// `all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
pub static all_dims: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("all.dims");

/// `all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static all_all_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("all.all_out").effect(Effect::Outputs);

/// `all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static all_dims_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("all.dims_out").effect(Effect::Outputs);

/// `all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static all_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("all.out").effect(Effect::Outputs);
