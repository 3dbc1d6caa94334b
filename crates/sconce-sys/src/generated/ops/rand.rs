// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static rand_generator: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rand.generator");

/// `rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`
pub static rand_generator_out: Function<
    unsafe extern "C" fn(Slice<i64>, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("rand.generator_out").effect(Effect::Outputs);

/// `rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static rand_like_generator: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rand_like.generator");

/// `rand_like.generator_out(Tensor self, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static rand_like_generator_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Generator>,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("rand_like.generator_out").effect(Effect::Outputs);
