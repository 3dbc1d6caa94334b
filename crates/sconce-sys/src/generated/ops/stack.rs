// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_stack(Tensor[] tensors, int dim=0) -> Tensor`
pub static _stack: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, *mut OptionalHandle) -> Status,
> = Function::op("_stack");

/// `_stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static _stack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_stack.out").effect(Effect::Outputs);

/// `stack(Tensor[] tensors, int dim=0) -> Tensor`
pub static stack: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, *mut OptionalHandle) -> Status,
> = Function::op("stack");

/// `stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static stack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("stack.out").effect(Effect::Outputs);
