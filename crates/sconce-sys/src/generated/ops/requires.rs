// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)`
pub static requires_grad_: Function<
    unsafe extern "C" fn(TensorMut, bool, *mut ()) -> Status,
> = Function::op("requires_grad_").effect(Effect::Reshapes);
