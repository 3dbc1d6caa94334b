// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor`
pub static pairwise_distance: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("pairwise_distance");
