// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor`
pub static kl_div: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Code, bool, *mut OptionalHandle) -> Status,
> = Function::op("kl_div");
