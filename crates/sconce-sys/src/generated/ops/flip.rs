// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `flip(Tensor self, int[] dims) -> Tensor`
pub static flip: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("flip");

/// `flip.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)`
pub static flip_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("flip.out").effect(Effect::Outputs);
