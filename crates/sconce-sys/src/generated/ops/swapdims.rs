// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
pub static swapdims: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("swapdims");

/// `swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`
pub static swapdims_: Function<
    unsafe extern "C" fn(TensorMut, i64, i64, *mut ()) -> Status,
> = Function::op("swapdims_").effect(Effect::Reshapes);
