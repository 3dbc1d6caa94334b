// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
pub static argmax: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("argmax");

/// `argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static argmax_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("argmax.out").effect(Effect::Outputs);
