//! A single number of any type.

use std::fmt;

use half::{bf16, f16};
use num_complex::Complex;
use sconce_sys::abi::{self, ScalarKind};

use crate::Result;
use crate::call::FromRaw;
use crate::raw::Raw;

/// One number, as operators take it. Any Rust number, `bool` or complex number converts to it.
///
/// Only the variant takes part in type promotion, as for a Python number: an integer tensor times
/// a `Float` has the default floating-point dtype.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Scalar {
    /// A truth value.
    Bool(bool),
    /// An integer.
    Int(i64),
    /// An integer above `i64::MAX`.
    UInt(u64),
    /// A real number.
    Float(f64),
    /// A complex number.
    Complex(Complex<f64>),
}

macro_rules! conversions {
    ($($($type:ty),+ => |$value:ident| $scalar:expr;)+) => {$($(
        impl From<$type> for Scalar {
            #[inline]
            fn from($value: $type) -> Self {
                $scalar
            }
        }
    )+)+};
}

conversions! {
    bool => |value| Self::Bool(value);
    i64 => |value| Self::Int(value);
    f64 => |value| Self::Float(value);
    Complex<f64> => |value| Self::Complex(value);
    i8, i16, i32, u8, u16, u32 => |value| Self::Int(value.into());
    u64 => |value| i64::try_from(value).map_or(Self::UInt(value), Self::Int);
    isize => |value| Self::Int(value as i64);
    usize => |value| Self::from(value as u64);
    f16, bf16, f32 => |value| Self::Float(value.into());
    Complex<f16>, Complex<bf16>, Complex<f32> =>
        |value| Self::Complex(Complex::new(value.re.into(), value.im.into()));
}

impl Raw for Scalar {
    type Raw = abi::Scalar;

    #[inline]
    fn raw(&self) -> abi::Scalar {
        let (kind, bits, imaginary) = match *self {
            Self::Bool(value) => (ScalarKind::Bool, value.into(), 0.),
            Self::Int(value) => (ScalarKind::Int, value.cast_unsigned(), 0.),
            Self::UInt(value) => (ScalarKind::UInt, value, 0.),
            Self::Float(value) => (ScalarKind::Float, value.to_bits(), 0.),
            Self::Complex(value) => (ScalarKind::Complex, value.re.to_bits(), value.im),
        };
        abi::Scalar {
            kind,
            bits,
            imaginary,
        }
    }
}

impl FromRaw<abi::Scalar> for Scalar {
    #[inline]
    unsafe fn from_raw(raw: abi::Scalar) -> Result<Self> {
        Ok(match raw.kind {
            ScalarKind::Bool => Self::Bool(raw.bits != 0),
            ScalarKind::Int => Self::Int(raw.bits.cast_signed()),
            ScalarKind::UInt => Self::from(raw.bits),
            ScalarKind::Float => Self::Float(f64::from_bits(raw.bits)),
            ScalarKind::Complex => {
                Self::Complex(Complex::new(f64::from_bits(raw.bits), raw.imaginary))
            }
        })
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::UInt(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Complex(value) => value.fmt(f),
        }
    }
}
