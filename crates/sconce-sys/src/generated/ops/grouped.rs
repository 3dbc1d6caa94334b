// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_grouped_mm(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None) -> Tensor`
pub static _grouped_mm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_grouped_mm");

/// `_grouped_mm.out(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _grouped_mm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_grouped_mm.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 16)]);
