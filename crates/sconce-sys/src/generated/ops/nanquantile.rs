// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`
pub static nanquantile: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        bool,
        Slice<u8>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nanquantile");

/// `nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`
pub static nanquantile_scalar: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<i64>,
        bool,
        Slice<u8>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("nanquantile.scalar");

/// `nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
pub static nanquantile_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        bool,
        Slice<u8>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nanquantile.out").effect(Effect::Outputs);

/// `nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
pub static nanquantile_scalar_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<i64>,
        bool,
        Slice<u8>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("nanquantile.scalar_out").effect(Effect::Outputs);
