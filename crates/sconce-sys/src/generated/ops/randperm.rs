// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static randperm_generator: Function<
    unsafe extern "C" fn(
        i64,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("randperm.generator");

/// `randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`
pub static randperm_generator_out: Function<
    unsafe extern "C" fn(i64, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("randperm.generator_out").effect(Effect::Outputs);
