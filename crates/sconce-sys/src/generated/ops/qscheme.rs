// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `qscheme(Tensor self) -> QScheme`
pub static qscheme: Function<unsafe extern "C" fn(TensorRef, *mut Code) -> Status> = Function::op(
    "qscheme",
);
