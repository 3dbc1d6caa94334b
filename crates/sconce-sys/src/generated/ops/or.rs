// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `__or__.Scalar(Tensor self, Scalar other) -> Tensor`
pub static __or___Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("__or__.Scalar");

/// `__or__.Tensor(Tensor self, Tensor other) -> Tensor`
pub static __or___Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("__or__.Tensor");

/// `__ior__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static __ior___Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("__ior__.Scalar");

/// `__ior__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static __ior___Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("__ior__.Tensor");
