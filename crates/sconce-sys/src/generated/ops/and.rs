// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `__and__.Scalar(Tensor self, Scalar other) -> Tensor`
pub static __and___Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("__and__.Scalar");

/// `__and__.Tensor(Tensor self, Tensor other) -> Tensor`
pub static __and___Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("__and__.Tensor");

/// `__iand__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static __iand___Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("__iand__.Scalar");

/// `__iand__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static __iand___Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("__iand__.Tensor");
