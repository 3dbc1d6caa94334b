// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `msort(Tensor self) -> Tensor`
pub static msort: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("msort");

/// `msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static msort_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("msort.out").effect(Effect::Outputs);
