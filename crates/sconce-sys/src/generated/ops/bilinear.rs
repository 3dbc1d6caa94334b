// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor`
pub static bilinear: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("bilinear");
