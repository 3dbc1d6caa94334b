//! The range and the precision of each dtype.

use crate::{DType, Error, ErrorKind, Result};

/// The limits of a floating-point dtype, from [`DType::finfo`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FloatInfo {
    /// The width of one number.
    pub bits: u32,
    /// The distance from 1 to the next larger number.
    pub eps: f64,
    /// The largest finite number.
    pub max: f64,
    /// The lowest finite number.
    pub min: f64,
    /// The smallest positive number that has full precision.
    #[doc(alias = "smallest_normal")]
    pub tiny: f64,
    /// The decimal precision, as a power of ten such as `1e-6`.
    pub resolution: f64,
}

/// The limits of an integer dtype, from [`DType::iinfo`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IntInfo {
    /// The width of one number.
    pub bits: u32,
    /// The largest number. That of `U64` needs more than an `i64`.
    pub max: i128,
    /// The lowest number.
    pub min: i128,
}

impl DType {
    /// The limits of a floating-point dtype, or of each part of a complex one.
    ///
    /// ```
    /// assert_eq!(DType::F16.finfo()?.max, 65504.);
    /// ```
    pub fn finfo(self) -> Result<FloatInfo> {
        (self.float_info()).ok_or_else(|| self.has_no("finfo", "floating-point and complex"))
    }

    fn float_info(self) -> Option<FloatInfo> {
        let part = self.part();
        // The bits after the point, the exponent of `tiny`, the largest number, and the resolution.
        let (fraction, lowest_exponent, max, resolution) = match part {
            Self::F64 => (52, -1022, f64::MAX, 1e-15),
            Self::F32 => (23, -126, f32::MAX.into(), 1e-6),
            Self::F16 => (10, -14, 65504., 1e-3),
            Self::BF16 => (7, -126, crate::bf16::MAX.into(), 1e-2),
            Self::F8E4M3Fn => (3, -6, 448., 1.),
            Self::F8E4M3Fnuz => (3, -7, 240., 1.),
            Self::F8E5M2 => (2, -14, 57344., 1.),
            Self::F8E5M2Fnuz => (2, -15, 57344., 1.),
            Self::F8E5M3Fnu => (3, -14, 114688., 1.),
            Self::F8E8M0Fnu => (0, -127, power_of_two(127), 1.),
            _ => return None,
        };
        let tiny = power_of_two(lowest_exponent);
        Some(FloatInfo {
            bits: 8 * part.itemsize() as u32,
            eps: power_of_two(-fraction),
            max,
            min: match part {
                Self::F8E5M3Fnu => 0.,
                Self::F8E8M0Fnu => tiny,
                _ => -max,
            },
            tiny,
            resolution,
        })
    }

    /// The limits of an integer dtype, or of the integers that a quantized one stores.
    ///
    /// ```
    /// assert_eq!(DType::I8.iinfo()?.min, -128);
    /// ```
    pub fn iinfo(self) -> Result<IntInfo> {
        self.int_info()
            .ok_or_else(|| self.has_no("iinfo", "integer"))
    }

    fn int_info(self) -> Option<IntInfo> {
        let bits = 8 * self.itemsize() as u32;
        let min = match self {
            Self::I8 | Self::I16 | Self::I32 | Self::I64 | Self::QI8 | Self::QI32 => {
                -1 << (bits - 1)
            }
            Self::U8 | Self::U16 | Self::U32 | Self::U64 => 0,
            Self::QU8 | Self::QU4x2 | Self::QU2x4 => 0,
            _ => return None,
        };
        let max = min + (1 << bits) - 1;
        Some(IntInfo { bits, max, min })
    }

    /// Whether every value of `narrow` is one of this dtype too, which must be that of an `Element`.
    pub(crate) fn holds(self, narrow: Self) -> bool {
        let integers = match narrow {
            _ if narrow.is_quantized() || (narrow.is_complex() && !self.is_complex()) => {
                return false;
            }
            Self::Bool => Some((0, 1)),
            _ => narrow.int_info().map(|it| (it.min, it.max)),
        };
        match (
            integers,
            narrow.float_info(),
            self.int_info(),
            self.float_info(),
        ) {
            (Some((min, max)), _, Some(wide), _) => wide.min <= min && max <= wide.max,
            (Some((_, max)), _, _, Some(wide)) => max as f64 * wide.eps <= 2.,
            (_, Some(narrow), _, Some(wide)) => wide.eps <= narrow.eps && narrow.max <= wide.max,
            _ => false,
        }
    }

    /// The dtype of a complex number's parts. Any other is its own.
    fn part(self) -> Self {
        match self {
            Self::ComplexF16 => Self::F16,
            Self::ComplexBF16 => Self::BF16,
            Self::ComplexF32 => Self::F32,
            Self::ComplexF64 => Self::F64,
            real => real,
        }
    }

    fn has_no(self, what: &str, kinds: &str) -> Error {
        let message = format!(
            "{self} has no `{what}`, which describes the {kinds} dtypes that can be computed with"
        );
        Error::new(ErrorKind::Type, message)
    }
}

/// `powi` need not be exact.
fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits((exponent + 1023).cast_unsigned() << 52)
}
