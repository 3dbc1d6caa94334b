// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `igammac(Tensor self, Tensor other) -> Tensor`
pub static igammac: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("igammac");

/// `igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static igammac_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("igammac_");

/// `igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static igammac_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("igammac.out").effect(Effect::Outputs);
