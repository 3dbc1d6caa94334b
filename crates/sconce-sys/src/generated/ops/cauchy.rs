// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cauchy(Tensor self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor`
pub static cauchy: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cauchy");

/// `cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)`
pub static cauchy_: Function<
    unsafe extern "C" fn(TensorMut, f64, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("cauchy_");

/// `cauchy.out(Tensor self, float median=0, float sigma=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static cauchy_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("cauchy.out").effect(Effect::Outputs);
