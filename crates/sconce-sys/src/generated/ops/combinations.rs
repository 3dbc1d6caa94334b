// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor`
pub static combinations: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("combinations");
