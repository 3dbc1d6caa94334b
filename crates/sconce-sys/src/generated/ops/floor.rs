// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `floor(Tensor self) -> Tensor`
pub static floor: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("floor");

/// `floor_(Tensor(a!) self) -> Tensor(a!)`
pub static floor_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "floor_",
);

/// `floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static floor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("floor.out").effect(Effect::Outputs);

/// `floor_divide(Tensor self, Tensor other) -> Tensor`
pub static floor_divide: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("floor_divide");

/// `floor_divide.Scalar(Tensor self, Scalar other) -> Tensor`
pub static floor_divide_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("floor_divide.Scalar");

/// `floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static floor_divide__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("floor_divide_.Scalar");

/// `floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static floor_divide__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("floor_divide_.Tensor");

/// `floor_divide.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static floor_divide_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("floor_divide.Scalar_out").effect(Effect::Outputs);

/// `floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static floor_divide_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("floor_divide.out").effect(Effect::Outputs);
