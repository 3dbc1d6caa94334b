// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor`
pub static binomial: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("binomial");

/// `binomial.out(Tensor count, Tensor prob, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static binomial_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("binomial.out").effect(Effect::Outputs);
