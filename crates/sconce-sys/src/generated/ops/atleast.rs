// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `atleast_1d(Tensor self) -> Tensor`
pub static atleast_1d: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atleast_1d");

/// `atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]`
pub static atleast_1d_Sequence: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("atleast_1d.Sequence");

/// `atleast_2d(Tensor self) -> Tensor`
pub static atleast_2d: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atleast_2d");

/// `atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]`
pub static atleast_2d_Sequence: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("atleast_2d.Sequence");

/// `atleast_3d(Tensor self) -> Tensor`
pub static atleast_3d: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("atleast_3d");

/// `atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]`
pub static atleast_3d_Sequence: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut HandleList) -> Status,
> = Function::op("atleast_3d.Sequence");
