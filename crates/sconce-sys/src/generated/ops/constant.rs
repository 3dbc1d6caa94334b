// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor`
pub static constant_pad_nd: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("constant_pad_nd");

/// `constant_pad_nd.out(Tensor self, SymInt[] pad, Scalar value=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static constant_pad_nd_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("constant_pad_nd.out").effect(Effect::Outputs);
