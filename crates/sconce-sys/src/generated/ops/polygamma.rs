// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `polygamma(int n, Tensor self) -> Tensor`
pub static polygamma: Function<
    unsafe extern "C" fn(i64, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("polygamma");

/// `polygamma_(Tensor(a!) self, int n) -> Tensor(a!)`
pub static polygamma_: Function<
    unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status,
> = Function::op("polygamma_");

/// `polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static polygamma_out: Function<
    unsafe extern "C" fn(i64, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("polygamma.out").effect(Effect::Outputs);
