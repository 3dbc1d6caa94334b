// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `concatenate(Tensor[] tensors, int dim=0) -> Tensor`
pub static concatenate: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, *mut OptionalHandle) -> Status,
> = Function::op("concatenate");

/// `concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static concatenate_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("concatenate.out").effect(Effect::Outputs);
