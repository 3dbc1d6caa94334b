// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `block_diag(Tensor[] tensors) -> Tensor`
pub static block_diag: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("block_diag");

/// `block_diag.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static block_diag_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("block_diag.out").effect(Effect::Outputs);
