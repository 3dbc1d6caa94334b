// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_dyn_quant_matmul_4bit(Tensor inp, Tensor packed_weights, int block_size, int in_features, int out_features) -> Tensor`
pub static _dyn_quant_matmul_4bit: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_dyn_quant_matmul_4bit");

/// `_dyn_quant_pack_4bit_weight(Tensor weights, Tensor scales_zeros, Tensor? bias, int block_size, int in_features, int out_features) -> Tensor`
pub static _dyn_quant_pack_4bit_weight: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_dyn_quant_pack_4bit_weight");
