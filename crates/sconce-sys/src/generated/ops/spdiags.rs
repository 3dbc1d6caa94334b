// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_spdiags(Tensor diagonals, Tensor offsets, int[] shape, Layout? layout=None) -> Tensor`
pub static _spdiags: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_spdiags");

/// `_spdiags.out(Tensor diagonals, Tensor offsets, int[] shape, Layout? layout=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _spdiags_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_spdiags.out").effect(Effect::Outputs);
