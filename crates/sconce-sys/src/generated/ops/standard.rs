// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_standard_gamma(Tensor self, Generator? generator=None) -> Tensor`
pub static _standard_gamma: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("_standard_gamma");

/// `_standard_gamma.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _standard_gamma_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("_standard_gamma.out").effect(Effect::Outputs);

/// `_standard_gamma_grad(Tensor self, Tensor output) -> Tensor`
pub static _standard_gamma_grad: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_standard_gamma_grad");

/// `_standard_gamma_grad.out(Tensor self, Tensor output, *, Tensor(a!) out) -> Tensor(a!)`
pub static _standard_gamma_grad_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_standard_gamma_grad.out").effect(Effect::Outputs);
