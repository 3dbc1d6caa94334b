// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `erfinv(Tensor self) -> Tensor`
pub static erfinv: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("erfinv");

/// `erfinv_(Tensor(a!) self) -> Tensor(a!)`
pub static erfinv_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "erfinv_",
);

/// `erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static erfinv_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("erfinv.out").effect(Effect::Outputs);
