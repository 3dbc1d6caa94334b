// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor`
pub static hash_tensor: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, i64, *mut OptionalHandle) -> Status,
> = Function::op("hash_tensor");

/// `hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)`
pub static hash_tensor_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, i64, TensorMut, *mut ()) -> Status,
> = Function::op("hash_tensor.out").effect(Effect::Outputs);
