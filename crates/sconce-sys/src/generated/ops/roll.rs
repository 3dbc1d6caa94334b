// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor`
pub static roll: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("roll");

/// `roll.out(Tensor self, SymInt[1] shifts, int[1] dims=[], *, Tensor(a!) out) -> Tensor(a!)`
pub static roll_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("roll.out").effect(Effect::Outputs);
