// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
pub static add_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("add.Scalar");

/// `add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
pub static add_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("add.Tensor");

/// `add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
pub static add__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("add_.Scalar");

/// `add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
pub static add__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("add_.Tensor");

/// `add.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static add_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("add.Scalar_out").effect(Effect::Outputs);

/// `add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static add_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("add.out").effect(Effect::Outputs);

/// `_add_batch_dim(Tensor self, int batch_dim, int level) -> Tensor`
pub static _add_batch_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_add_batch_dim");

/// `_add_relu.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
pub static _add_relu_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("_add_relu.Scalar");

/// `_add_relu.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
pub static _add_relu_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("_add_relu.Tensor");

/// `_add_relu_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
pub static _add_relu__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, Scalar, *mut ()) -> Status,
> = Function::op("_add_relu_.Scalar");

/// `_add_relu_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
pub static _add_relu__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Scalar, *mut ()) -> Status,
> = Function::op("_add_relu_.Tensor");

/// `_add_relu.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _add_relu_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("_add_relu.Scalar_out").effect(Effect::Outputs);

/// `_add_relu.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
pub static _add_relu_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("_add_relu.out").effect(Effect::Outputs);
