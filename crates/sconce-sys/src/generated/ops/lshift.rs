// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `__lshift__.Scalar(Tensor self, Scalar other) -> Tensor`
pub static __lshift___Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("__lshift__.Scalar");

/// `__lshift__.Tensor(Tensor self, Tensor other) -> Tensor`
pub static __lshift___Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("__lshift__.Tensor");

/// `__ilshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static __ilshift___Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("__ilshift__.Scalar");

/// `__ilshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static __ilshift___Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("__ilshift__.Tensor");

/// `__lshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static __lshift___Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("__lshift__.Scalar_out").effect(Effect::Outputs);

/// `__lshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static __lshift___Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("__lshift__.Tensor_out").effect(Effect::Outputs);
