// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `dstack(Tensor[] tensors) -> Tensor`
pub static dstack: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("dstack");

/// `dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static dstack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("dstack.out").effect(Effect::Outputs);
