// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)`
pub static flatten_using_ints: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("flatten.using_ints");

/// `flatten_dense_tensors(Tensor[] tensors) -> Tensor`
pub static flatten_dense_tensors: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("flatten_dense_tensors");
