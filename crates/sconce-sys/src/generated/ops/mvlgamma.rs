// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mvlgamma(Tensor self, int p) -> Tensor`
pub static mvlgamma: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("mvlgamma");

/// `mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)`
pub static mvlgamma_: Function<
    unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status,
> = Function::op("mvlgamma_");

/// `mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`
pub static mvlgamma_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("mvlgamma.out").effect(Effect::Outputs);
