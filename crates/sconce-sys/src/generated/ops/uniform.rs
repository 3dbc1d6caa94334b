// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `uniform(Tensor self, float from=0, float to=1, *, Generator? generator=None) -> Tensor`
pub static uniform: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("uniform");

/// `uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)`
pub static uniform_: Function<
    unsafe extern "C" fn(TensorMut, f64, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("uniform_");

/// `uniform.out(Tensor self, float from=0, float to=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static uniform_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("uniform.out").effect(Effect::Outputs);
