// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
> = Function::op("random.from_out").effect(Effect::Outputs);

/// `random.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static random_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("random.out").effect(Effect::Outputs);

/// `random.to_out(Tensor self, int to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static random_to_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("random.to_out").effect(Effect::Outputs);
