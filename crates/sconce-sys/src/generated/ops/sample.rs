// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor`
pub static _sample_dirichlet: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("_sample_dirichlet");

/// `_sample_dirichlet.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _sample_dirichlet_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("_sample_dirichlet.out").effect(Effect::Outputs);
