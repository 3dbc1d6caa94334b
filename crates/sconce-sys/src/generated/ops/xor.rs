// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `__xor__.Scalar(Tensor self, Scalar other) -> Tensor`
pub static __xor___Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("__xor__.Scalar");

/// `__xor__.Tensor(Tensor self, Tensor other) -> Tensor`
pub static __xor___Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("__xor__.Tensor");

/// `__ixor__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static __ixor___Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("__ixor__.Scalar");

/// `__ixor__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static __ixor___Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("__ixor__.Tensor");
