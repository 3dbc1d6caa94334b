// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `fbgemm_linear_fp16_weight`.
///
/// `fbgemm_linear_fp16_weight(Tensor input, Tensor packed_weight, Tensor bias) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fbgemm_linear_fp16_weight(
    input: &Tensor,
    packed_weight: &Tensor,
    bias: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fbgemm_linear_fp16_weight,
            (input.raw(), packed_weight.raw(), bias.raw()),
        )
    }
}

/// Like `fbgemm_linear_fp16_weight`, but panics on an error.
///
/// # Safety
/// As for [`fbgemm_linear_fp16_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_fbgemm_linear_fp16_weight(
    input: &Tensor,
    packed_weight: &Tensor,
    bias: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(fbgemm_linear_fp16_weight(input, packed_weight, bias)) }
}

/// Runs PyTorch's `fbgemm_linear_fp16_weight.out`.
///
/// `fbgemm_linear_fp16_weight.out(Tensor input, Tensor packed_weight, Tensor bias, Tensor(a!) output) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("fbgemm_linear_fp16_weight", "fbgemm_linear_fp16_weight.out"))]
#[inline]
pub unsafe fn fbgemm_linear_fp16_weight_out(
    input: &Tensor,
    packed_weight: &Tensor,
    bias: &Tensor,
    output: &mut Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fbgemm_linear_fp16_weight_out,
            (input.raw(), packed_weight.raw(), bias.raw(), output.raw_mut()),
        )
    }
}

/// Like `fbgemm_linear_fp16_weight_out`, but panics on an error.
///
/// # Safety
/// As for [`fbgemm_linear_fp16_weight_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_fbgemm_linear_fp16_weight_out(
    input: &Tensor,
    packed_weight: &Tensor,
    bias: &Tensor,
    output: &mut Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(fbgemm_linear_fp16_weight_out(input, packed_weight, bias, output)) }
}

/// Runs PyTorch's `fbgemm_linear_fp16_weight_fp32_activation`.
///
/// `fbgemm_linear_fp16_weight_fp32_activation(Tensor input, Tensor packed_weight, Tensor? bias) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fbgemm_linear_fp16_weight_fp32_activation(
    input: &Tensor,
    packed_weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fbgemm_linear_fp16_weight_fp32_activation,
            (input.raw(), packed_weight.raw(), bias.optional().raw()),
        )
    }
}

/// Like `fbgemm_linear_fp16_weight_fp32_activation`, but panics on an error.
///
/// # Safety
/// As for [`fbgemm_linear_fp16_weight_fp32_activation()`].
#[inline]
#[track_caller]
pub unsafe fn must_fbgemm_linear_fp16_weight_fp32_activation(
    input: &Tensor,
    packed_weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(fbgemm_linear_fp16_weight_fp32_activation(input, packed_weight, bias))
    }
}

/// Runs PyTorch's `fbgemm_linear_fp16_weight_fp32_activation.out`.
///
/// `fbgemm_linear_fp16_weight_fp32_activation.out(Tensor input, Tensor packed_weight, Tensor? bias, Tensor(a!) output) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "fbgemm_linear_fp16_weight_fp32_activation",
        "fbgemm_linear_fp16_weight_fp32_activation.out"
    )
)]
#[inline]
pub unsafe fn fbgemm_linear_fp16_weight_fp32_activation_out(
    input: &Tensor,
    packed_weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    output: &mut Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fbgemm_linear_fp16_weight_fp32_activation_out,
            (input.raw(), packed_weight.raw(), bias.optional().raw(), output.raw_mut()),
        )
    }
}

/// Like `fbgemm_linear_fp16_weight_fp32_activation_out`, but panics on an error.
///
/// # Safety
/// As for [`fbgemm_linear_fp16_weight_fp32_activation_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_fbgemm_linear_fp16_weight_fp32_activation_out(
    input: &Tensor,
    packed_weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    output: &mut Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            fbgemm_linear_fp16_weight_fp32_activation_out(
                input,
                packed_weight,
                bias,
                output,
            ),
        )
    }
}

/// Runs PyTorch's `fbgemm_linear_int8_weight`.
///
/// `fbgemm_linear_int8_weight(Tensor input, Tensor weight, Tensor packed, Tensor col_offsets, Scalar weight_scale, Scalar weight_zero_point, Tensor bias) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fbgemm_linear_int8_weight(
    input: &Tensor,
    weight: &Tensor,
    packed: &Tensor,
    col_offsets: &Tensor,
    weight_scale: impl Into<Scalar>,
    weight_zero_point: impl Into<Scalar>,
    bias: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fbgemm_linear_int8_weight,
            (
                input.raw(),
                weight.raw(),
                packed.raw(),
                col_offsets.raw(),
                weight_scale.into().raw(),
                weight_zero_point.into().raw(),
                bias.raw(),
            ),
        )
    }
}

/// Like `fbgemm_linear_int8_weight`, but panics on an error.
///
/// # Safety
/// As for [`fbgemm_linear_int8_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_fbgemm_linear_int8_weight(
    input: &Tensor,
    weight: &Tensor,
    packed: &Tensor,
    col_offsets: &Tensor,
    weight_scale: impl Into<Scalar>,
    weight_zero_point: impl Into<Scalar>,
    bias: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            fbgemm_linear_int8_weight(
                input,
                weight,
                packed,
                col_offsets,
                weight_scale,
                weight_zero_point,
                bias,
            ),
        )
    }
}

/// Runs PyTorch's `fbgemm_linear_int8_weight_fp32_activation`.
///
/// `fbgemm_linear_int8_weight_fp32_activation(Tensor input, Tensor weight, Tensor packed, Tensor col_offsets, Scalar weight_scale, Scalar weight_zero_point, Tensor bias) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fbgemm_linear_int8_weight_fp32_activation(
    input: &Tensor,
    weight: &Tensor,
    packed: &Tensor,
    col_offsets: &Tensor,
    weight_scale: impl Into<Scalar>,
    weight_zero_point: impl Into<Scalar>,
    bias: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fbgemm_linear_int8_weight_fp32_activation,
            (
                input.raw(),
                weight.raw(),
                packed.raw(),
                col_offsets.raw(),
                weight_scale.into().raw(),
                weight_zero_point.into().raw(),
                bias.raw(),
            ),
        )
    }
}

/// Like `fbgemm_linear_int8_weight_fp32_activation`, but panics on an error.
///
/// # Safety
/// As for [`fbgemm_linear_int8_weight_fp32_activation()`].
#[inline]
#[track_caller]
pub unsafe fn must_fbgemm_linear_int8_weight_fp32_activation(
    input: &Tensor,
    weight: &Tensor,
    packed: &Tensor,
    col_offsets: &Tensor,
    weight_scale: impl Into<Scalar>,
    weight_zero_point: impl Into<Scalar>,
    bias: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            fbgemm_linear_int8_weight_fp32_activation(
                input,
                weight,
                packed,
                col_offsets,
                weight_scale,
                weight_zero_point,
                bias,
            ),
        )
    }
}

/// Runs PyTorch's `fbgemm_linear_quantize_weight`.
///
/// `fbgemm_linear_quantize_weight(Tensor input) -> (Tensor, Tensor, float, int)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fbgemm_linear_quantize_weight(
    input: &Tensor,
) -> Result<(Tensor, Tensor, f64, i64)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::fbgemm_linear_quantize_weight, (input.raw(),)) }
}

/// Like `fbgemm_linear_quantize_weight`, but panics on an error.
///
/// # Safety
/// As for [`fbgemm_linear_quantize_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must_fbgemm_linear_quantize_weight(
    input: &Tensor,
) -> (Tensor, Tensor, f64, i64) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(fbgemm_linear_quantize_weight(input)) }
}

/// Runs PyTorch's `fbgemm_pack_gemm_matrix_fp16`.
///
/// `fbgemm_pack_gemm_matrix_fp16(Tensor input) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fbgemm_pack_gemm_matrix_fp16(input: &mut Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::fbgemm_pack_gemm_matrix_fp16, (input.raw_mut(),)) }
}

/// Like `fbgemm_pack_gemm_matrix_fp16`, but panics on an error.
///
/// # Safety
/// As for [`fbgemm_pack_gemm_matrix_fp16()`].
#[inline]
#[track_caller]
pub unsafe fn must_fbgemm_pack_gemm_matrix_fp16(input: &mut Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(fbgemm_pack_gemm_matrix_fp16(input)) }
}

/// Runs PyTorch's `fbgemm_pack_quantized_matrix`.
///
/// `fbgemm_pack_quantized_matrix(Tensor input) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fbgemm_pack_quantized_matrix(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::fbgemm_pack_quantized_matrix, (input.raw(),)) }
}

/// Like `fbgemm_pack_quantized_matrix`, but panics on an error.
///
/// # Safety
/// As for [`fbgemm_pack_quantized_matrix()`].
#[inline]
#[track_caller]
pub unsafe fn must_fbgemm_pack_quantized_matrix(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(fbgemm_pack_quantized_matrix(input)) }
}

/// Runs PyTorch's `fbgemm_pack_quantized_matrix.KN`.
///
/// `fbgemm_pack_quantized_matrix.KN(Tensor input, int K, int N) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[doc(alias("fbgemm_pack_quantized_matrix", "fbgemm_pack_quantized_matrix.KN"))]
#[inline]
pub unsafe fn fbgemm_pack_quantized_matrix_kn(
    input: &Tensor,
    k: i64,
    n: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::fbgemm_pack_quantized_matrix_KN, (input.raw(), k, n)) }
}

/// Like `fbgemm_pack_quantized_matrix_kn`, but panics on an error.
///
/// # Safety
/// As for [`fbgemm_pack_quantized_matrix_kn()`].
#[inline]
#[track_caller]
pub unsafe fn must_fbgemm_pack_quantized_matrix_kn(
    input: &Tensor,
    k: i64,
    n: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(fbgemm_pack_quantized_matrix_kn(input, k, n)) }
}
