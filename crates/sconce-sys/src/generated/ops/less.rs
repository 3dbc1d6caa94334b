// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `less.Scalar(Tensor self, Scalar other) -> Tensor`
pub static less_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("less.Scalar");

/// `less.Tensor(Tensor self, Tensor other) -> Tensor`
pub static less_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("less.Tensor");

/// `less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static less__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("less_.Scalar");

/// `less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static less__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("less_.Tensor");

/// `less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static less_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("less.Scalar_out").effect(Effect::Outputs);

/// `less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static less_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("less.Tensor_out").effect(Effect::Outputs);

/// `less_equal.Scalar(Tensor self, Scalar other) -> Tensor`
pub static less_equal_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("less_equal.Scalar");

/// `less_equal.Tensor(Tensor self, Tensor other) -> Tensor`
pub static less_equal_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("less_equal.Tensor");

/// `less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static less_equal__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("less_equal_.Scalar");

/// `less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static less_equal__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("less_equal_.Tensor");

/// `less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static less_equal_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("less_equal.Scalar_out").effect(Effect::Outputs);

/// `less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static less_equal_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("less_equal.Tensor_out").effect(Effect::Outputs);
