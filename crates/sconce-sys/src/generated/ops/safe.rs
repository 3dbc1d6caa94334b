// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_safe_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
pub static _safe_softmax: Function<
    unsafe extern "C" fn(TensorRef, i64, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("_safe_softmax");
