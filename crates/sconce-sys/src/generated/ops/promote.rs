// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `promote_types(ScalarType type1, ScalarType type2) -> ScalarType`
pub static promote_types: Function<
    unsafe extern "C" fn(Code, Code, *mut Code) -> Status,
> = Function::op("promote_types");
