// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor`
pub static layer_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("layer_norm");
