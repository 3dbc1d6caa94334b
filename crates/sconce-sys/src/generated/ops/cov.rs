// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor`
pub static cov: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cov");
