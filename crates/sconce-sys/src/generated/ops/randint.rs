// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static randint_generator: Function<
    unsafe extern "C" fn(
        i64,
        Slice<i64>,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("randint.generator");

/// `randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static randint_low_generator: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        Slice<i64>,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("randint.low_generator");

/// `randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`
pub static randint_generator_out: Function<
    unsafe extern "C" fn(i64, Slice<i64>, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("randint.generator_out").effect(Effect::Outputs);

/// `randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`
pub static randint_low_generator_out: Function<
    unsafe extern "C" fn(
        i64,
        i64,
        Slice<i64>,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("randint.low_generator_out").effect(Effect::Outputs);

/// `randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static randint_like_Tensor_generator: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("randint_like.Tensor_generator");

/// `randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static randint_like_generator: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("randint_like.generator");

/// `randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static randint_like_low_generator_dtype: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("randint_like.low_generator_dtype");

/// `randint_like.Tensor_generator_out(Tensor self, Tensor high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static randint_like_Tensor_generator_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("randint_like.Tensor_generator_out").effect(Effect::Outputs);

/// `randint_like.generator_out(Tensor self, SymInt high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static randint_like_generator_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<Generator>,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("randint_like.generator_out").effect(Effect::Outputs);

/// `randint_like.low_generator_dtype_out(Tensor self, SymInt low, SymInt high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static randint_like_low_generator_dtype_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        Maybe<Generator>,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("randint_like.low_generator_dtype_out").effect(Effect::Outputs);
