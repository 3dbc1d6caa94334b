// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static logspace: Function<
    unsafe extern "C" fn(
        Scalar,
        Scalar,
        i64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("logspace");

/// `logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static logspace_Scalar_Tensor: Function<
    unsafe extern "C" fn(
        Scalar,
        TensorRef,
        i64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("logspace.Scalar_Tensor");

/// `logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static logspace_Tensor_Scalar: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        i64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("logspace.Tensor_Scalar");

/// `logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static logspace_Tensor_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("logspace.Tensor_Tensor");

/// `logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static logspace_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, i64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("logspace.Scalar_Tensor_out").effect(Effect::Outputs);

/// `logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static logspace_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, i64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("logspace.Tensor_Scalar_out").effect(Effect::Outputs);

/// `logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static logspace_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("logspace.Tensor_Tensor_out").effect(Effect::Outputs);

/// `logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static logspace_out: Function<
    unsafe extern "C" fn(Scalar, Scalar, i64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("logspace.out").effect(Effect::Outputs);
