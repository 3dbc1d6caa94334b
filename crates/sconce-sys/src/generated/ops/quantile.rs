// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`
pub static quantile: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        bool,
        Slice<u8>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantile");

/// `quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`
pub static quantile_scalar: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<i64>,
        bool,
        Slice<u8>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantile.scalar");

/// `quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
pub static quantile_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        bool,
        Slice<u8>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantile.out").effect(Effect::Outputs);

/// `quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
pub static quantile_scalar_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<i64>,
        bool,
        Slice<u8>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantile.scalar_out").effect(Effect::Outputs);
