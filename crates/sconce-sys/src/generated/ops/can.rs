// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `can_cast(ScalarType from_, ScalarType to) -> bool`
pub static can_cast: Function<unsafe extern "C" fn(Code, Code, *mut i64) -> Status> = Function::op(
    "can_cast",
);
