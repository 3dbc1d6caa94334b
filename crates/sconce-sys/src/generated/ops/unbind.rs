// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]`
pub static unbind_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("unbind.int");

/// `unbind_copy.int(Tensor self, int dim=0) -> Tensor[]`
pub static unbind_copy_int: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut HandleList) -> Status,
> = Function::op("unbind_copy.int");

/// `unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()`
pub static unbind_copy_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorsMut, *mut ()) -> Status,
> = Function::op("unbind_copy.int_out").effect(Effect::Outputs);
