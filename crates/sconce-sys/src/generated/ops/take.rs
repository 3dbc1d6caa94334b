// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `take(Tensor self, Tensor index) -> Tensor`
pub static take: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("take");

/// `take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`
pub static take_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("take.out").effect(Effect::Outputs);

/// `take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor`
pub static take_along_dim: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("take_along_dim");

/// `take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static take_along_dim_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("take_along_dim.out").effect(Effect::Outputs);
