// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_int_mm(Tensor self, Tensor mat2) -> Tensor`
pub static _int_mm: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_int_mm");

/// `_int_mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
pub static _int_mm_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_int_mm.out").effect(Effect::Outputs);

/// `int_repr(Tensor self) -> Tensor`
pub static int_repr: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("int_repr");

/// `int_repr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static int_repr_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("int_repr.out").effect(Effect::Outputs);
