//! A linear layer in 8-bit integers, with a scale for each row of the weight and for each row of the input.

use sconce_core::{DType, Result, Tensor};
use sconce_sys::platform::Vectors;

use super::onednn;

/// How many elements of a weight are converted at a time, which bounds the memory that it takes.
const CHUNK: i64 = 1 << 18;

/// So many products of two bytes fit the kernel's sum of 32 bits.
pub const MOST_FEATURES: i64 = 1 << 16;

pub struct Scales {
    scales: Tensor,
    zero_points: Tensor,
}

impl Scales {
    pub fn is_same(&self, other: &Self) -> Result<bool> {
        self.scales.equal(&other.scales)
    }
}

/// Each row as signed bytes up to `limit`, and the column of scales that undoes that. The scale of a
/// row with an element that is not finite is NaN.
fn quantize(rows: &Tensor, limit: f64) -> Result<(Tensor, Tensor)> {
    let mut largest = rows.amax(1)?.maximum(rows.amin(1)?.neg_()?)?.unsqueeze(1)?;
    largest.div_scalar_(limit)?.clamp_min_(f32::MIN_POSITIVE)?;
    let bytes = rows.mul(&largest.reciprocal()?)?.round_()?.to(DType::I8)?;
    Ok((bytes, largest.mul_scalar(0)?.add(&largest)?))
}

/// The packed weight, and what undoes its rounding.
pub fn pack(weight: &Tensor, rows: i64) -> Result<(Tensor, Scales)> {
    // Older processors add pairs of products in 16 bits, which full bytes would overflow.
    let limit = if Vectors::detect().bytes { 127. } else { 63. };
    let (shape, step) = (weight.shape(), (CHUNK / weight.shape()[1]).max(1));
    let (bytes, mut scales) = (
        Tensor::empty_with(&shape, |o| o.dtype(DType::I8))?,
        Vec::new(),
    );
    for (part, mut place) in weight.split(step, 0)?.iter().zip(bytes.split(step, 0)?) {
        let (bytes, scale) = quantize(&part.to(DType::F32)?, limit)?;
        place.copy_(&bytes)?;
        scales.push(scale);
    }
    // SAFETY: it is a matrix of signed bytes on the CPU.
    let packed = unsafe { onednn::qlinear_prepack(&bytes, [rows, shape[1]]) }?;
    let scales = Tensor::cat(&scales, 0)?.view([-1])?;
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
/// `weight` and `scales` must be from one call of [`pack`], and `x` a row-major float32 matrix on the
/// CPU that is not empty and has as many features as the weight.
pub unsafe fn linear(
    x: &Tensor,
    weight: &Tensor,
    scales: &Scales,
    bias: Option<&Tensor>,
) -> Result<Tensor> {
    let (bytes, row_scales) = quantize(x, 127.)?;
    // The kernel takes unsigned bytes. Flipping the top bit adds 128.
    let mut bytes = bytes.view_dtype(DType::U8)?;
    bytes.bitwise_xor_scalar_(128)?;
    let Scales {
        scales,
        zero_points,
    } = scales;
    // SAFETY: the caller vouches for the sizes, and the input is in unsigned bytes.
    let mut y = unsafe {
        onednn::qlinear_pointwise(
            &bytes,
            1.,
            128,
            weight,
            scales,
            zero_points,
            None,
            1.,
            0,
            Some(DType::F32),
            "none",
            &[],
            "",
        )
    }?;
    match bias {
        Some(bias) => bias.addcmul_out(&y.shallow_clone(), &row_scales, &mut y)?,
        None => drop(y.mul_(&row_scales)?),
    }
    Ok(y)
}
