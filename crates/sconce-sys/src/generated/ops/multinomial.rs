// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor`
pub static multinomial: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("multinomial");

/// `multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static multinomial_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("multinomial.out").effect(Effect::Outputs);
