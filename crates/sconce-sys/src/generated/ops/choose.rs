// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width) -> (Tensor, Tensor)`
pub static choose_qparams_optimized: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        i64,
        f64,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("choose_qparams_optimized");

/// `_choose_qparams_per_tensor(Tensor self, bool reduce_range=False) -> (float, int)`
pub static _choose_qparams_per_tensor: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut Tuple2<f64, i64>) -> Status,
> = Function::op("_choose_qparams_per_tensor");
