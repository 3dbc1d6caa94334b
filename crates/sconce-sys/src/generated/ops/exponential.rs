// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `exponential(Tensor self, float lambd=1, *, Generator? generator=None) -> Tensor`
pub static exponential: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("exponential");

/// `exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)`
pub static exponential_: Function<
    unsafe extern "C" fn(TensorMut, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("exponential_");

/// `exponential.out(Tensor self, float lambd=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static exponential_out: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("exponential.out").effect(Effect::Outputs);
