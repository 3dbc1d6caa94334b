// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static linspace: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linspace");

/// `linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static linspace_Scalar_Tensor: Function<
    unsafe extern "C" fn(
        Scalar,
        TensorRef,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linspace.Scalar_Tensor");

/// `linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static linspace_Tensor_Scalar: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linspace.Tensor_Scalar");

/// `linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static linspace_Tensor_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("linspace.Tensor_Tensor");

/// `linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)`
pub static linspace_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linspace.Scalar_Tensor_out").effect(Effect::Outputs);

/// `linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`
pub static linspace_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linspace.Tensor_Scalar_out").effect(Effect::Outputs);

/// `linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)`
pub static linspace_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linspace.Tensor_Tensor_out").effect(Effect::Outputs);

/// `linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`
pub static linspace_out: Function<
    unsafe extern "C" fn(Scalar, Scalar, i64, TensorMut, *mut ()) -> Status,
> = Function::op("linspace.out").effect(Effect::Outputs);
