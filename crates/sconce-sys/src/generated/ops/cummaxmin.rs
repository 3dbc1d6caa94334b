// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor`
pub static cummaxmin_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cummaxmin_backward");
