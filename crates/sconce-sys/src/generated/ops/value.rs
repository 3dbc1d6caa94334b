// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor`
pub static value_selecting_reduction_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("value_selecting_reduction_backward");
