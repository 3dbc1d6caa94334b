// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor`
pub static einsum: Function<
    unsafe extern "C" fn(
        Slice<u8>,
        Slice<Handle>,
        Maybe<Slice<i64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("einsum");
