// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `outer(Tensor self, Tensor vec2) -> Tensor`
pub static outer: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("outer");

/// `outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`
pub static outer_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("outer.out").effect(Effect::Outputs);
