// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `erfc(Tensor self) -> Tensor`
pub static erfc: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("erfc");

/// `erfc_(Tensor(a!) self) -> Tensor(a!)`
pub static erfc_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "erfc_",
);

/// `erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static erfc_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("erfc.out").effect(Effect::Outputs);
