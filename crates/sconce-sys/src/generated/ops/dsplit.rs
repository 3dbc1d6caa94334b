// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
pub static dsplit_array: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut HandleList) -> Status,
> = Function::op("dsplit.array");

/// `dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
pub static dsplit_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("dsplit.int");
