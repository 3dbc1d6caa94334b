// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor`
pub static histc: Function<
    unsafe extern "C" fn(TensorRef, i64, Scalar, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("histc");

/// `histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static histc_out: Function<
    unsafe extern "C" fn(TensorRef, i64, Scalar, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("histc.out").effect(Effect::Outputs);
