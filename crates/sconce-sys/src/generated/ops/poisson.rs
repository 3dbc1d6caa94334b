// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `poisson(Tensor self, Generator? generator=None) -> Tensor`
pub static poisson: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("poisson");

/// `poisson.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static poisson_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("poisson.out").effect(Effect::Outputs);

/// `poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor`
pub static poisson_nll_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        f64,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("poisson_nll_loss");
