// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `column_stack(Tensor[] tensors) -> Tensor`
pub static column_stack: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("column_stack");

/// `column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static column_stack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("column_stack.out").effect(Effect::Outputs);
