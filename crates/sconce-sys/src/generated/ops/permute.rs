// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `permute(Tensor(a) self, int[] dims) -> Tensor(a)`
pub static permute: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("permute");

/// `permute_copy(Tensor self, int[] dims) -> Tensor`
pub static permute_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("permute_copy");

/// `permute_copy.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)`
pub static permute_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("permute_copy.out").effect(Effect::Outputs);
