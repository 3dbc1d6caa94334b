// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cartesian_prod(Tensor[] tensors) -> Tensor`
pub static cartesian_prod: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("cartesian_prod");
