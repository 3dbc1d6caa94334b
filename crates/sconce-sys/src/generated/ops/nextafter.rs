// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `nextafter(Tensor self, Tensor other) -> Tensor`
pub static nextafter: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("nextafter");

/// `nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static nextafter_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("nextafter_");

/// `nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static nextafter_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("nextafter.out").effect(Effect::Outputs);
