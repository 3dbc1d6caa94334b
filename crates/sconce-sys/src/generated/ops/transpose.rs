// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
pub static transpose_int: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("transpose.int");

/// `transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`
pub static transpose_: Function<
    unsafe extern "C" fn(TensorMut, i64, i64, *mut ()) -> Status,
> = Function::op("transpose_").effect(Effect::Reshapes);

/// `transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor`
pub static transpose_copy_int: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("transpose_copy.int");

/// `transpose_copy.int_out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)`
pub static transpose_copy_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("transpose_copy.int_out").effect(Effect::Outputs);
