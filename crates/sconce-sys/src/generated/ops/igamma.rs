// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `igamma(Tensor self, Tensor other) -> Tensor`
pub static igamma: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("igamma");

/// `igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static igamma_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("igamma_");

/// `igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static igamma_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("igamma.out").effect(Effect::Outputs);
