// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `get_device(Tensor self) -> int`
pub static get_device: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
        "get_device",
    )
    .only(&[Span::ALL.since(2, 12)]);
