// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `bernoulli(Tensor self, *, Generator? generator=None) -> Tensor`
pub static bernoulli: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("bernoulli");

/// `bernoulli.Tensor(Tensor self, Tensor p, *, Generator? generator=None) -> Tensor`
pub static bernoulli_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("bernoulli.Tensor");

/// `bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor`
pub static bernoulli_p: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("bernoulli.p");

/// `bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)`
pub static bernoulli__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("bernoulli_.Tensor");

/// `bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)`
pub static bernoulli__float: Function<
    unsafe extern "C" fn(TensorMut, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("bernoulli_.float");

/// `bernoulli.Tensor_out(Tensor self, Tensor p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static bernoulli_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("bernoulli.Tensor_out").effect(Effect::Outputs);

/// `bernoulli.float_out(Tensor self, float p=0.5, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static bernoulli_float_out: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("bernoulli.float_out").effect(Effect::Outputs);

/// `bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static bernoulli_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("bernoulli.out").effect(Effect::Outputs);
