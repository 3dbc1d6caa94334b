//! The Rust types that a tensor's elements can be read as.

use half::{bf16, f16};
use num_complex::Complex;

use crate::args::Sealed;
use crate::{DType, Scalar};

/// A Rust type with the same bits as one [`DType`].
pub trait Element: Copy + Into<Scalar> + Send + Sync + Sealed + 'static {
    /// The dtype of a tensor of these.
    const DTYPE: DType;
}

macro_rules! elements {
    ($($type:ty => $dtype:ident,)+) => {$(
        impl Sealed for $type {}

        impl Element for $type {
            const DTYPE: DType = DType::$dtype;
        }
    )+};
}

elements! {
    bool => Bool,
    u8 => U8,
    u16 => U16,
    u32 => U32,
    u64 => U64,
    i8 => I8,
    i16 => I16,
    i32 => I32,
    i64 => I64,
    f16 => F16,
    bf16 => BF16,
    f32 => F32,
    f64 => F64,
    Complex<f16> => ComplexF16,
    Complex<bf16> => ComplexBF16,
    Complex<f32> => ComplexF32,
    Complex<f64> => ComplexF64,
}
