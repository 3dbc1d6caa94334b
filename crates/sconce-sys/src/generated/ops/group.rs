// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor`
pub static group_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("group_norm");
