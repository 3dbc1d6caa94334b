//! The dtypes that distributions compute in, and their limits.

use sconce_core::{DType, Result, Tensor};

#[inline]
pub fn is_half(dtype: DType) -> bool {
    matches!(dtype, DType::F16 | DType::BF16)
}

/// The dtype to compute in for tensors of `dtype`. Half precision overflows in squares, and lacks
/// the kernels of several families.
#[inline]
pub fn widened(dtype: DType) -> DType {
    match dtype {
        DType::F64 => DType::F64,
        _ => DType::F32,
    }
}

/// `to_dtype`, without a call into libtorch if there is nothing to do.
#[inline]
pub fn cast(tensor: &Tensor, dtype: DType) -> Result<Tensor> {
    match tensor.dtype() == dtype {
        true => Ok(tensor.shallow_clone()),
        false => tensor.to_dtype(dtype),
    }
}

/// The greatest number below 1.
#[inline]
pub fn below_one(dtype: DType) -> Result<f64> {
    Ok(1. - dtype.finfo()?.eps / 2.)
}

/// The least positive number of `dtype` that is normal in the dtype to compute in.
#[inline]
pub fn above_zero(dtype: DType) -> Result<f64> {
    match dtype {
        DType::F16 => Ok(sconce_core::f16::MIN_POSITIVE_SUBNORMAL.into()),
        _ => Ok(dtype.finfo()?.tiny),
    }
}
