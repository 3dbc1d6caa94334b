// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_transform_bias_rescale_qkv`.
///
/// `_transform_bias_rescale_qkv(Tensor qkv, Tensor qkv_bias, int num_heads) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _transform_bias_rescale_qkv(
    qkv: &Tensor,
    qkv_bias: &Tensor,
    num_heads: i64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_transform_bias_rescale_qkv, (qkv.raw(), qkv_bias.raw(), num_heads))
    }
}

/// Like `_transform_bias_rescale_qkv`, but panics on an error.
///
/// # Safety
/// As for [`_transform_bias_rescale_qkv()`].
#[inline]
#[track_caller]
pub unsafe fn must__transform_bias_rescale_qkv(
    qkv: &Tensor,
    qkv_bias: &Tensor,
    num_heads: i64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_transform_bias_rescale_qkv(qkv, qkv_bias, num_heads)) }
}

/// Runs PyTorch's `_transform_bias_rescale_qkv.out`. Writes to `out0`, `out1`, `out2`.
///
/// `_transform_bias_rescale_qkv.out(Tensor qkv, Tensor qkv_bias, int num_heads, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_transform_bias_rescale_qkv", "_transform_bias_rescale_qkv.out"))]
#[inline]
pub unsafe fn _transform_bias_rescale_qkv_out(
    qkv: &Tensor,
    qkv_bias: &Tensor,
    num_heads: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_transform_bias_rescale_qkv_out,
            (
                qkv.raw(),
                qkv_bias.raw(),
                num_heads,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `_transform_bias_rescale_qkv_out`, but panics on an error.
///
/// # Safety
/// As for [`_transform_bias_rescale_qkv_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__transform_bias_rescale_qkv_out(
    qkv: &Tensor,
    qkv_bias: &Tensor,
    num_heads: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_transform_bias_rescale_qkv_out(qkv, qkv_bias, num_heads, out0, out1, out2))
    }
}
