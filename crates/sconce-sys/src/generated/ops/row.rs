// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `row_indices(Tensor(a) self) -> Tensor(a)`
pub static row_indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("row_indices");

/// `row_indices_copy(Tensor self) -> Tensor`
pub static row_indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("row_indices_copy");

/// `row_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static row_indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("row_indices_copy.out").effect(Effect::Outputs);

/// `row_stack(Tensor[] tensors) -> Tensor`
pub static row_stack: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("row_stack");

/// `row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static row_stack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("row_stack.out").effect(Effect::Outputs);
