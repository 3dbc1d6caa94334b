// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_mixed_dtypes_linear(Tensor input, Tensor weight, Tensor scale, *, Tensor? bias=None, str? activation=None) -> Tensor`
pub static _mixed_dtypes_linear: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_mixed_dtypes_linear");
