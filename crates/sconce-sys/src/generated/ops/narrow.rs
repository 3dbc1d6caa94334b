// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)`
pub static narrow: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("narrow");

/// `narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)`
pub static narrow_Tensor: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("narrow.Tensor");

/// `narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor`
pub static narrow_copy: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("narrow_copy");

/// `narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out) -> Tensor(a!)`
pub static narrow_copy_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("narrow_copy.out").effect(Effect::Outputs);
