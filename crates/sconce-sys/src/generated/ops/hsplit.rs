// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
pub static hsplit_array: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut HandleList) -> Status,
> = Function::op("hsplit.array");

/// `hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
pub static hsplit_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("hsplit.int");
