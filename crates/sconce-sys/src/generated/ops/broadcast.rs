// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `broadcast_tensors(Tensor[] tensors) -> Tensor[]`
pub static broadcast_tensors: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("broadcast_tensors");

/// `broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)`
pub static broadcast_to: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("broadcast_to");
