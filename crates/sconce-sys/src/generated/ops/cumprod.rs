// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
pub static cumprod: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("cumprod");

/// `cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`
pub static cumprod_: Function<
    unsafe extern "C" fn(TensorMut, i64, Maybe<Code>, *mut ()) -> Status,
> = Function::op("cumprod_");

/// `cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static cumprod_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("cumprod.out").effect(Effect::Outputs);

/// `cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor`
pub static cumprod_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cumprod_backward");
