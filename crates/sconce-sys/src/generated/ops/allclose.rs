// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool`
pub static allclose: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, bool, *mut i64) -> Status,
> = Function::op("allclose");
