// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `unsqueeze(Tensor(a) self, int dim) -> Tensor(a)`
pub static unsqueeze: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("unsqueeze");

/// `unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)`
pub static unsqueeze_: Function<
    unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status,
> = Function::op("unsqueeze_").effect(Effect::Reshapes);

/// `unsqueeze_copy(Tensor self, int dim) -> Tensor`
pub static unsqueeze_copy: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("unsqueeze_copy");

/// `unsqueeze_copy.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static unsqueeze_copy_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("unsqueeze_copy.out").effect(Effect::Outputs);
