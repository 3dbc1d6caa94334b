// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor`
pub static bitwise_and_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_and.Scalar");

/// `bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static bitwise_and_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_and.Scalar_Tensor");

/// `bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor`
pub static bitwise_and_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_and.Tensor");

/// `bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static bitwise_and__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("bitwise_and_.Scalar");

/// `bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static bitwise_and__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("bitwise_and_.Tensor");

/// `bitwise_and.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_and_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_and.Scalar_Tensor_out").effect(Effect::Outputs);

/// `bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_and_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_and.Scalar_out").effect(Effect::Outputs);

/// `bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_and_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_and.Tensor_out").effect(Effect::Outputs);

/// `bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static bitwise_left_shift_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_left_shift.Scalar_Tensor");

/// `bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor`
pub static bitwise_left_shift_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_left_shift.Tensor");

/// `bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`
pub static bitwise_left_shift_Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_left_shift.Tensor_Scalar");

/// `bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static bitwise_left_shift__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("bitwise_left_shift_.Tensor");

/// `bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static bitwise_left_shift__Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("bitwise_left_shift_.Tensor_Scalar");

/// `bitwise_left_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_left_shift_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_left_shift.Scalar_Tensor_out").effect(Effect::Outputs);

/// `bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_left_shift_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_left_shift.Tensor_Scalar_out").effect(Effect::Outputs);

/// `bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_left_shift_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_left_shift.Tensor_out").effect(Effect::Outputs);

/// `bitwise_not(Tensor self) -> Tensor`
pub static bitwise_not: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_not");

/// `bitwise_not_(Tensor(a!) self) -> Tensor(a!)`
pub static bitwise_not_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "bitwise_not_",
);

/// `bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_not_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_not.out").effect(Effect::Outputs);

/// `bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor`
pub static bitwise_or_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_or.Scalar");

/// `bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static bitwise_or_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_or.Scalar_Tensor");

/// `bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor`
pub static bitwise_or_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_or.Tensor");

/// `bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static bitwise_or__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("bitwise_or_.Scalar");

/// `bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static bitwise_or__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("bitwise_or_.Tensor");

/// `bitwise_or.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_or_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_or.Scalar_Tensor_out").effect(Effect::Outputs);

/// `bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_or_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_or.Scalar_out").effect(Effect::Outputs);

/// `bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_or_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_or.Tensor_out").effect(Effect::Outputs);

/// `bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static bitwise_right_shift_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_right_shift.Scalar_Tensor");

/// `bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor`
pub static bitwise_right_shift_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_right_shift.Tensor");

/// `bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`
pub static bitwise_right_shift_Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_right_shift.Tensor_Scalar");

/// `bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static bitwise_right_shift__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("bitwise_right_shift_.Tensor");

/// `bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static bitwise_right_shift__Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("bitwise_right_shift_.Tensor_Scalar");

/// `bitwise_right_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_right_shift_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_right_shift.Scalar_Tensor_out").effect(Effect::Outputs);

/// `bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_right_shift_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_right_shift.Tensor_Scalar_out").effect(Effect::Outputs);

/// `bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_right_shift_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_right_shift.Tensor_out").effect(Effect::Outputs);

/// `bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor`
pub static bitwise_xor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_xor.Scalar");

/// `bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
pub static bitwise_xor_Scalar_Tensor: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_xor.Scalar_Tensor");

/// `bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor`
pub static bitwise_xor_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bitwise_xor.Tensor");

/// `bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static bitwise_xor__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("bitwise_xor_.Scalar");

/// `bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static bitwise_xor__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("bitwise_xor_.Tensor");

/// `bitwise_xor.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_xor_Scalar_Tensor_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_xor.Scalar_Tensor_out").effect(Effect::Outputs);

/// `bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_xor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_xor.Scalar_out").effect(Effect::Outputs);

/// `bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static bitwise_xor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bitwise_xor.Tensor_out").effect(Effect::Outputs);
