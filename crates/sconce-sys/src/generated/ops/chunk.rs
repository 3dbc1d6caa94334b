// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]`
pub static chunk: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut HandleList) -> Status,
> = Function::op("chunk");

/// `_chunk_cat(Tensor[] tensors, int dim, int num_chunks) -> Tensor`
pub static _chunk_cat: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_chunk_cat");

/// `_chunk_cat.out(Tensor[] tensors, int dim, int num_chunks, *, Tensor(a!) out) -> Tensor(a!)`
pub static _chunk_cat_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_chunk_cat.out").effect(Effect::Outputs);
