// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`
pub static div_Scalar_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("div.Scalar_mode");

/// `div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
pub static div_Tensor_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("div.Tensor_mode");

/// `div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`
pub static div__Scalar_mode: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Maybe<Slice<u8>>, *mut ()) -> Status,
> = Function::op("div_.Scalar_mode");

/// `div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`
pub static div__Tensor_mode: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Maybe<Slice<u8>>, *mut ()) -> Status,
> = Function::op("div_.Tensor_mode");

/// `div.Scalar_mode_out(Tensor self, Scalar other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`
pub static div_Scalar_mode_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("div.Scalar_mode_out").effect(Effect::Outputs);

/// `div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`
pub static div_out_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("div.out_mode").effect(Effect::Outputs);
