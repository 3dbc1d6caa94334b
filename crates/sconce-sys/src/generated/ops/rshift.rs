// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `__rshift__.Scalar(Tensor self, Scalar other) -> Tensor`
pub static __rshift___Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("__rshift__.Scalar");

/// `__rshift__.Tensor(Tensor self, Tensor other) -> Tensor`
pub static __rshift___Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("__rshift__.Tensor");

/// `__irshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static __irshift___Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("__irshift__.Scalar");

/// `__irshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static __irshift___Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("__irshift__.Tensor");

/// `__rshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static __rshift___Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("__rshift__.Scalar_out").effect(Effect::Outputs);

/// `__rshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static __rshift___Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("__rshift__.Tensor_out").effect(Effect::Outputs);
