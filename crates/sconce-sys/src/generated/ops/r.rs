// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `rad2deg(Tensor self) -> Tensor`
pub static rad2deg: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("rad2deg");

/// `rad2deg_(Tensor(a!) self) -> Tensor(a!)`
pub static rad2deg_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "rad2deg_",
);

/// `rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static rad2deg_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("rad2deg.out");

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
> = Function::op("rand.generator_out");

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
> = Function::op("rand_like.generator_out");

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
> = Function::op("randint.generator_out");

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
> = Function::op("randint.low_generator_out");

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
> = Function::op("randint_like.Tensor_generator_out");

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
> = Function::op("randint_like.generator_out");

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
> = Function::op("randint_like.low_generator_dtype_out");

/// `randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static randn_generator: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("randn.generator");

/// `randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`
pub static randn_generator_out: Function<
    unsafe extern "C" fn(Slice<i64>, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("randn.generator_out");

/// `randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static randn_like_generator: Function<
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
> = Function::op("randn_like.generator");

/// `randn_like.generator_out(Tensor self, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static randn_like_generator_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Generator>,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("randn_like.generator_out");

/// `random(Tensor self, *, Generator? generator=None) -> Tensor`
pub static random: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("random");

/// `random.from(Tensor self, int from, int? to, *, Generator? generator=None) -> Tensor`
pub static random_from: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("random.from");

/// `random.to(Tensor self, int to, *, Generator? generator=None) -> Tensor`
pub static random_to: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("random.to");

/// `random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)`
pub static random_: Function<
    unsafe extern "C" fn(TensorMut, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("random_");

/// `random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)`
pub static random__from: Function<
    unsafe extern "C" fn(TensorMut, i64, Maybe<i64>, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("random_.from");

/// `random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)`
pub static random__to: Function<
    unsafe extern "C" fn(TensorMut, i64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("random_.to");

/// `random.from_out(Tensor self, int from, int? to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static random_from_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<i64>,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("random.from_out");

/// `random.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static random_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("random.out");

/// `random.to_out(Tensor self, int to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static random_to_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("random.to_out");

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
> = Function::op("randperm.generator_out");

/// `range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static range: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("range");

/// `range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static range_step: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        Scalar,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("range.step");

/// `range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static range_out: Function<
    unsafe extern "C" fn(Scalar, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("range.out");

/// `range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)`
pub static range_out_: Function<
    unsafe extern "C" fn(Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("range.out_");

/// `ravel(Tensor(a) self) -> Tensor(a)`
pub static ravel: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ravel");
