// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
pub static vsplit_array: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut HandleList) -> Status,
> = Function::op("vsplit.array");

/// `vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
pub static vsplit_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("vsplit.int");
