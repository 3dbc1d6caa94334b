// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `mm(Tensor self, Tensor mat2) -> Tensor`
pub static mm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("mm");

/// `mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`
pub static mm_dtype: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("mm.dtype");

/// `mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static mm_dtype_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, TensorMut, *mut ()) -> Status,
> = Function::op("mm.dtype_out").effect(Effect::Outputs);

/// `mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
pub static mm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("mm.out").effect(Effect::Outputs);
