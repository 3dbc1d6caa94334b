//! The types of tensor elements.

use std::str::FromStr;

use crate::raw::coded_enum;
use crate::{Error, ErrorKind, Result};

coded_enum! {
    /// The type of a tensor's elements: PyTorch's `torch.dtype`.
    pub enum DType {
        /// An unsigned 8-bit integer.
        U8 = 0, "uint8";
        /// A signed 8-bit integer.
        I8 = 1, "int8";
        /// A signed 16-bit integer.
        I16 = 2, "int16";
        /// A signed 32-bit integer.
        I32 = 3, "int32";
        /// A signed 64-bit integer, the type of indices.
        I64 = 4, "int64";
        /// A half-precision float.
        F16 = 5, "float16";
        /// A single-precision float, the default.
        F32 = 6, "float32";
        /// A double-precision float.
        F64 = 7, "float64";
        /// A complex number of two `F16`.
        ComplexF16 = 8, "complex32";
        /// A complex number of two `F32`.
        ComplexF32 = 9, "complex64";
        /// A complex number of two `F64`.
        ComplexF64 = 10, "complex128";
        /// A truth value in one byte.
        Bool = 11, "bool";
        /// A quantized signed 8-bit integer.
        QI8 = 12, "qint8";
        /// A quantized unsigned 8-bit integer.
        QU8 = 13, "quint8";
        /// A quantized signed 32-bit integer.
        QI32 = 14, "qint32";
        /// A 16-bit float with the range of `F32`.
        BF16 = 15, "bfloat16";
        /// Two quantized unsigned 4-bit integers in a byte.
        QU4x2 = 16, "quint4x2";
        /// Four quantized unsigned 2-bit integers in a byte.
        QU2x4 = 17, "quint2x4";
        /// Eight uninterpreted bits in a byte.
        Bits1x8 = 18, "bits1x8";
        /// Four uninterpreted 2-bit fields in a byte.
        Bits2x4 = 19, "bits2x4";
        /// Two uninterpreted 4-bit fields in a byte.
        Bits4x2 = 20, "bits4x2";
        /// An uninterpreted byte.
        Bits8 = 21, "bits8";
        /// Two uninterpreted bytes.
        Bits16 = 22, "bits16";
        /// An 8-bit float with 5 bits of exponent.
        F8E5M2 = 23, "float8_e5m2";
        /// An 8-bit float with 4 bits of exponent and no infinities.
        F8E4M3Fn = 24, "float8_e4m3fn";
        /// `F8E5M2` without infinities and negative zero.
        F8E5M2Fnuz = 25, "float8_e5m2fnuz";
        /// `F8E4M3Fn` without negative zero.
        F8E4M3Fnuz = 26, "float8_e4m3fnuz";
        /// An unsigned 16-bit integer. Few operators take it.
        U16 = 27, "uint16";
        /// An unsigned 32-bit integer. Few operators take it.
        U32 = 28, "uint32";
        /// An unsigned 64-bit integer. Few operators take it.
        U64 = 29, "uint64";
        /// A placeholder for unsigned 1-bit integers, with no kernels.
        U1 = 30, "uint1";
        /// A placeholder for unsigned 2-bit integers, with no kernels.
        U2 = 31, "uint2";
        /// A placeholder for unsigned 3-bit integers, with no kernels.
        U3 = 32, "uint3";
        /// A placeholder for unsigned 4-bit integers, with no kernels.
        U4 = 33, "uint4";
        /// A placeholder for unsigned 5-bit integers, with no kernels.
        U5 = 34, "uint5";
        /// A placeholder for unsigned 6-bit integers, with no kernels.
        U6 = 35, "uint6";
        /// A placeholder for unsigned 7-bit integers, with no kernels.
        U7 = 36, "uint7";
        /// A placeholder for signed 1-bit integers, with no kernels.
        I1 = 37, "int1";
        /// A placeholder for signed 2-bit integers, with no kernels.
        I2 = 38, "int2";
        /// A placeholder for signed 3-bit integers, with no kernels.
        I3 = 39, "int3";
        /// A placeholder for signed 4-bit integers, with no kernels.
        I4 = 40, "int4";
        /// A placeholder for signed 5-bit integers, with no kernels.
        I5 = 41, "int5";
        /// A placeholder for signed 6-bit integers, with no kernels.
        I6 = 42, "int6";
        /// A placeholder for signed 7-bit integers, with no kernels.
        I7 = 43, "int7";
        /// A power of two in 8 bits, used as a block's scale.
        F8E8M0Fnu = 44, "float8_e8m0fnu";
        /// Two 4-bit floats in a byte.
        F4E2M1FnX2 = 45, "float4_e2m1fn_x2";
        /// A complex number of two `BF16`. Since libtorch 2.14.
        ComplexBF16 = 46, "bcomplex32";
        /// An unsigned 8-bit float with 5 bits of exponent. Since libtorch 2.16.
        F8E5M3Fnu = 47, "float8_e5m3fnu";
        /// A type that this version of sconce has no name for. No operator takes it as an argument.
        Unknown = -1, "unknown";
    }
}

impl DType {
    /// Whether it is a real floating-point type of any width.
    pub fn is_floating_point(self) -> bool {
        matches!(
            self,
            Self::F16
                | Self::BF16
                | Self::F32
                | Self::F64
                | Self::F8E5M2
                | Self::F8E4M3Fn
                | Self::F8E5M2Fnuz
                | Self::F8E4M3Fnuz
                | Self::F8E8M0Fnu
                | Self::F8E5M3Fnu
                | Self::F4E2M1FnX2
        )
    }

    /// Whether it is a complex type.
    pub fn is_complex(self) -> bool {
        matches!(
            self,
            Self::ComplexF16 | Self::ComplexBF16 | Self::ComplexF32 | Self::ComplexF64
        )
    }

    /// Whether it is a quantized type.
    pub fn is_quantized(self) -> bool {
        matches!(
            self,
            Self::QI8 | Self::QU8 | Self::QI32 | Self::QU4x2 | Self::QU2x4
        )
    }

    /// The one that prints as `name`.
    fn named(name: &str) -> Option<Self> {
        let mut known = (0..=i8::MAX.into()).filter_map(Self::from_code);
        known.find(|dtype| dtype.to_string() == name)
    }

    /// The size of one element in bytes.
    pub fn itemsize(self) -> usize {
        match self {
            Self::ComplexF64 => 16,
            Self::I64 | Self::U64 | Self::F64 | Self::ComplexF32 => 8,
            Self::I32 | Self::U32 | Self::F32 | Self::QI32 => 4,
            Self::ComplexF16 | Self::ComplexBF16 => 4,
            Self::I16 | Self::U16 | Self::F16 | Self::BF16 | Self::Bits16 => 2,
            _ => 1,
        }
    }
}

/// Parses PyTorch's name, such as `float32` or `long`, with or without `torch.` before it.
impl FromStr for DType {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.strip_prefix("torch.").unwrap_or(text) {
            "half" => Self::F16,
            "float" => Self::F32,
            "double" => Self::F64,
            "chalf" => Self::ComplexF16,
            "cfloat" => Self::ComplexF32,
            "cdouble" => Self::ComplexF64,
            "bit" => Self::U1,
            "short" => Self::I16,
            "int" => Self::I32,
            "long" => Self::I64,
            name => Self::named(name).ok_or_else(|| {
                let message = format!(
                    "{text:?} is not a dtype: expected one such as `float32`, `bfloat16`, `int64` or `bool`"
                );
                Error::new(ErrorKind::Value, message)
            })?,
        })
    }
}
