// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `retain_grad(Tensor(a!) self) -> ()`
pub static retain_grad: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
        "retain_grad",
    )
    .effect(Effect::Reshapes);
