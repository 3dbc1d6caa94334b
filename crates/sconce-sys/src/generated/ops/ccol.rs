// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `ccol_indices(Tensor(a) self) -> Tensor(a)`
pub static ccol_indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ccol_indices");

/// `ccol_indices_copy(Tensor self) -> Tensor`
pub static ccol_indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ccol_indices_copy");

/// `ccol_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static ccol_indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ccol_indices_copy.out").effect(Effect::Outputs);
