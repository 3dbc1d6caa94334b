// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `nonzero(Tensor self) -> Tensor`
pub static nonzero: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("nonzero");

/// `nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static nonzero_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("nonzero.out").effect(Effect::Outputs);

/// `nonzero_numpy(Tensor self) -> Tensor[]`
pub static nonzero_numpy: Function<
    unsafe extern "C" fn(TensorRef, *mut HandleList) -> Status,
> = Function::op("nonzero_numpy");

/// `nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor`
pub static nonzero_static: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("nonzero_static");

/// `nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)`
pub static nonzero_static_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("nonzero_static.out").effect(Effect::Outputs);
