// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `log2(Tensor self) -> Tensor`
pub static log2: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("log2");

/// `log2_(Tensor(a!) self) -> Tensor(a!)`
pub static log2_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "log2_",
);

/// `log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static log2_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("log2.out").effect(Effect::Outputs);
