// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_print(str s) -> ()`
pub static _print: Function<unsafe extern "C" fn(Slice<u8>, *mut ()) -> Status> = Function::op(
    "_print",
);
