// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `meshgrid(Tensor[] tensors) -> Tensor[]`
pub static meshgrid: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("meshgrid");

/// `meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]`
pub static meshgrid_indexing: Function<
    unsafe extern "C" fn(Slice<Handle>, Slice<u8>, *mut HandleList) -> Status,
> = Function::op("meshgrid.indexing");
