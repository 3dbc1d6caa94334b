// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cat(Tensor[] tensors, int dim=0) -> Tensor`
pub static cat: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, *mut OptionalHandle) -> Status,
> = Function::op("cat");

/// `cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static cat_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("cat.out").effect(Effect::Outputs);
