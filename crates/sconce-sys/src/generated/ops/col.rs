// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `col_indices(Tensor(a) self) -> Tensor(a)`
pub static col_indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("col_indices");

/// `col_indices_copy(Tensor self) -> Tensor`
pub static col_indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("col_indices_copy");

/// `col_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static col_indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("col_indices_copy.out").effect(Effect::Outputs);
