// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hstack(Tensor[] tensors) -> Tensor`
pub static hstack: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("hstack");

/// `hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static hstack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("hstack.out").effect(Effect::Outputs);
