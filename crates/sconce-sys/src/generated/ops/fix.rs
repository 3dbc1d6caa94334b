// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `fix(Tensor self) -> Tensor`
pub static fix: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fix");

/// `fix_(Tensor(a!) self) -> Tensor(a!)`
pub static fix_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "fix_",
);

/// `fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static fix_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("fix.out").effect(Effect::Outputs);
