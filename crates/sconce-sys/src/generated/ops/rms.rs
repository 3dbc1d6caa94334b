// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor`
pub static rms_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rms_norm");
