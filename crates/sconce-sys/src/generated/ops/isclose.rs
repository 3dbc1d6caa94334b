// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor`
pub static isclose: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("isclose");
