//! A linear layer in bytes: a scale for each row of the weight, and one for the whole input.

use sconce_core::{DType, Result, Tensor};
use sconce_sys::platform::Vectors;

use super::{Activation, onednn};

pub struct Scales {
    scales: Tensor,
    zero_points: Tensor,
}

/// The packed weight, and what undoes its rounding.
pub fn pack(weight: &Tensor, rows: i64) -> Result<(Tensor, Scales)> {
    // Older processors add pairs of products in 16 bits, which full bytes would overflow.
    let limit = if Vectors::detect().bytes { 127. } else { 63. };
    let scales = weight
        .abs()?
        .amax(1)?
        .div_scalar(limit)?
        .clamp_min(f32::MIN_POSITIVE)?;
    let bytes = weight
        .div(&scales.unsqueeze(1)?)?
        .round()?
        .to(DType::I8)?
        .contiguous()?;
    // SAFETY: it is a matrix of signed bytes on the CPU.
    let packed = unsafe { onednn::qlinear_prepack(&bytes, [rows, weight.shape()[1]]) }?;
    let zero_points = scales.zeros_like_with(|o| o.dtype(DType::I64))?;
    Ok((
        packed,
        Scales {
            scales,
            zero_points,
        },
    ))
}

/// # Safety
/// `weight` and `scales` must be from one call of [`pack`], and `x` a float32 tensor on the CPU that
/// is not empty and has as many features as the weight. A bias has one float32 for each scale.
pub unsafe fn linear(
    x: &Tensor,
    weight: &Tensor,
    scales: &Scales,
    bias: Option<&Tensor>,
    activation: Option<Activation>,
) -> Result<Tensor> {
    let (low, high) = x.aminmax()?;
    let (low, high) = (
        f64::from(low.item::<f32>()?),
        f64::from(high.item::<f32>()?),
    );
    if !(high - low).is_finite() {
        let shape = [&x.shape()[..x.dim() as usize - 1], &[scales.scales.numel()]].concat();
        return x.new_full(&shape[..], f64::NAN);
    }
    // The range holds zero, and is a step wider than the values, since the zero point is rounded.
    let scale = ((high.max(0.) - low.min(0.)) / 254.).max(1e-30);
    let zero_point = (-low.min(0.) / scale).ceil();
    // The conversion rounds down.
    let shift = x.new_full([], zero_point + 0.5)?;
    let bytes = shift.add_with(x, |o| o.alpha(1. / scale))?.to(DType::U8)?;

    let fused = activation.filter(|it| matches!(it, Activation::Relu | Activation::Gelu { .. }));
    let super::Fused {
        name,
        numbers,
        algorithm,
    } = Activation::fused(fused);
    let Scales {
        scales,
        zero_points,
    } = scales;
    // SAFETY: the caller vouches for the sizes, and the input is in unsigned bytes.
    let y = unsafe {
        onednn::qlinear_pointwise(
            &bytes,
            scale,
            zero_point as i64,
            weight,
            scales,
            zero_points,
            bias,
            1.,
            0,
            Some(DType::F32),
            name,
            &numbers,
            algorithm,
        )
    }?;
    Activation::apply(activation.filter(|_| fused.is_none()), y)
}
