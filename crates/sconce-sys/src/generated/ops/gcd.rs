// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `gcd(Tensor self, Tensor other) -> Tensor`
pub static gcd: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("gcd");

/// `gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static gcd_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("gcd_");

/// `gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static gcd_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("gcd.out").effect(Effect::Outputs);
