// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `concat(Tensor[] tensors, int dim=0) -> Tensor`
pub static concat: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, *mut OptionalHandle) -> Status,
> = Function::op("concat");

/// `concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static concat_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("concat.out").effect(Effect::Outputs);
