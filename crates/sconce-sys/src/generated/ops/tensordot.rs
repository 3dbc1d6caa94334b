// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor`
pub static tensordot: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("tensordot");

/// `tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!) out) -> Tensor(a!)`
pub static tensordot_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("tensordot.out").effect(Effect::Outputs);
