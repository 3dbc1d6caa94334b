// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)`
pub static unflatten_int: Function<
    unsafe extern "C" fn(TensorRef, i64, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("unflatten.int");

/// `unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]`
pub static unflatten_dense_tensors: Function<
    unsafe extern "C" fn(TensorRef, Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("unflatten_dense_tensors");
