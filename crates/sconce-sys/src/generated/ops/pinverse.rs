// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `pinverse(Tensor self, float rcond=1e-15) -> Tensor`
pub static pinverse: Function<
    unsafe extern "C" fn(TensorRef, f64, *mut OptionalHandle) -> Status,
> = Function::op("pinverse");
