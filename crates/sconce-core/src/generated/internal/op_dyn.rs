// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_dyn_quant_matmul_4bit`.
///
/// `_dyn_quant_matmul_4bit(Tensor inp, Tensor packed_weights, int block_size, int in_features, int out_features) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _dyn_quant_matmul_4bit(
    inp: &Tensor,
    packed_weights: &Tensor,
    block_size: i64,
    in_features: i64,
    out_features: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_dyn_quant_matmul_4bit,
            (inp.raw(), packed_weights.raw(), block_size, in_features, out_features),
        )
    }
}

/// Like `_dyn_quant_matmul_4bit`, but panics on an error.
///
/// # Safety
/// As for [`_dyn_quant_matmul_4bit()`].
#[inline]
#[track_caller]
pub unsafe fn must__dyn_quant_matmul_4bit(
    inp: &Tensor,
    packed_weights: &Tensor,
    block_size: i64,
    in_features: i64,
    out_features: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _dyn_quant_matmul_4bit(
                inp,
                packed_weights,
                block_size,
                in_features,
                out_features,
            ),
        )
    }
}

/// Runs PyTorch's `_dyn_quant_pack_4bit_weight`.
///
/// `_dyn_quant_pack_4bit_weight(Tensor weights, Tensor scales_zeros, Tensor? bias, int block_size, int in_features, int out_features) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _dyn_quant_pack_4bit_weight(
    weights: &Tensor,
    scales_zeros: &Tensor,
    bias: impl OptionalRef<Tensor>,
    block_size: i64,
    in_features: i64,
    out_features: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_dyn_quant_pack_4bit_weight,
            (
                weights.raw(),
                scales_zeros.raw(),
                bias.optional().raw(),
                block_size,
                in_features,
                out_features,
            ),
        )
    }
}

/// Like `_dyn_quant_pack_4bit_weight`, but panics on an error.
///
/// # Safety
/// As for [`_dyn_quant_pack_4bit_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must__dyn_quant_pack_4bit_weight(
    weights: &Tensor,
    scales_zeros: &Tensor,
    bias: impl OptionalRef<Tensor>,
    block_size: i64,
    in_features: i64,
    out_features: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _dyn_quant_pack_4bit_weight(
                weights,
                scales_zeros,
                bias,
                block_size,
                in_features,
                out_features,
            ),
        )
    }
}
