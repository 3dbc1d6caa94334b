// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor`
pub static instance_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        bool,
        f64,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("instance_norm");
