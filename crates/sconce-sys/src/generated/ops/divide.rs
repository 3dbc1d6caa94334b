// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`
pub static divide_Scalar_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("divide.Scalar_mode");

/// `divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
pub static divide_Tensor_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("divide.Tensor_mode");

/// `divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`
pub static divide__Scalar_mode: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Maybe<Slice<u8>>, *mut ()) -> Status,
> = Function::op("divide_.Scalar_mode");

/// `divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`
pub static divide__Tensor_mode: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Maybe<Slice<u8>>, *mut ()) -> Status,
> = Function::op("divide_.Tensor_mode");

/// `divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`
pub static divide_out_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("divide.out_mode").effect(Effect::Outputs);
