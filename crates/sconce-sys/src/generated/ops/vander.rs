// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `vander(Tensor x, int? N=None, bool increasing=False) -> Tensor`
pub static vander: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("vander");
