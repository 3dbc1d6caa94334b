// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `bmm(Tensor self, Tensor mat2) -> Tensor`
pub static bmm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("bmm");

/// `bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`
pub static bmm_dtype: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("bmm.dtype");

/// `bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static bmm_dtype_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, TensorMut, *mut ()) -> Status,
> = Function::op("bmm.dtype_out").effect(Effect::Outputs);

/// `bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
pub static bmm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("bmm.out").effect(Effect::Outputs);
