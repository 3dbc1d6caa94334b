// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `vstack(Tensor[] tensors) -> Tensor`
pub static vstack: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("vstack");

/// `vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static vstack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("vstack.out").effect(Effect::Outputs);
