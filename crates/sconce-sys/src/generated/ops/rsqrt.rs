// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `rsqrt(Tensor self) -> Tensor`
pub static rsqrt: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("rsqrt");

/// `rsqrt_(Tensor(a!) self) -> Tensor(a!)`
pub static rsqrt_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "rsqrt_",
);

/// `rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static rsqrt_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("rsqrt.out").effect(Effect::Outputs);
