//! Turns elements into text of one notation and one width.

use super::PrintOptions;
use crate::{Complex, DType, Device, Result, Tensor};

/// The text of each element, in row-major order.
#[derive(Default)]
pub(super) struct Cells {
    pub texts: Vec<String>,
    /// The width by which lines are broken. Zeros, infinities and NaN may exceed it.
    pub width: usize,
}

impl Cells {
    pub fn of(tensor: &Tensor, options: &PrintOptions) -> Result<Self> {
        let tensor = tensor.to(Device::Cpu)?;
        Ok(match tensor.dtype() {
            DType::Bool => {
                let name = |flag| if flag { "True" } else { "False" };
                Self::exact(tensor.to_vec()?.into_iter().map(name))
            }
            DType::U64 => Self::exact(tensor.to_vec::<u64>()?),
            dtype if dtype.is_complex() => {
                Self::complex(&tensor.to(DType::ComplexF64)?.to_vec()?, options)
            }
            dtype if dtype.is_floating_point() => {
                Self::real(&tensor.to(DType::F64)?.to_vec()?, options)
            }
            _ => Self::exact(tensor.to(DType::I64)?.to_vec::<i64>()?),
        })
    }

    fn exact(values: impl IntoIterator<Item: ToString>) -> Self {
        let texts: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
        let width = texts.iter().map(String::len).max();
        Self::aligned(texts, width)
    }

    fn real(values: &[f64], options: &PrintOptions) -> Self {
        let notation = Notation::for_values(values, options);
        let texts: Vec<_> = values.iter().map(|&value| notation.write(value)).collect();
        let widths = (values.iter().zip(&texts))
            .filter(|(value, _)| is_ordinary(value))
            .map(|(_, text)| text.len());
        let width = widths.max();
        Self::aligned(texts, width)
    }

    fn complex(values: &[Complex<f64>], options: &PrintOptions) -> Self {
        let (re, im): (Vec<_>, Vec<_>) = values.iter().map(|value| (value.re, value.im)).unzip();
        let (re, im) = (Self::real(&re, options), Self::real(&im, options));
        let join = |(re, im): (&String, &String)| match im.trim_start() {
            im if im.starts_with('-') => format!("{re}{im}j"),
            im => format!("{re}+{im}j"),
        };
        Self {
            texts: re.texts.iter().zip(&im.texts).map(join).collect(),
            width: re.width + im.width + 1,
        }
    }

    fn aligned(texts: Vec<String>, width: Option<usize>) -> Self {
        let width = width.unwrap_or(1);
        let texts = texts.iter().map(|text| format!("{text:>width$}")).collect();
        Self { texts, width }
    }
}

/// Only these values have a say in the notation and the width.
fn is_ordinary(value: &f64) -> bool {
    value.is_finite() && *value != 0.
}

#[derive(Clone, Copy)]
enum Notation {
    Whole,
    Fixed(usize),
    Scientific(usize),
}

impl Notation {
    fn for_values(values: &[f64], options: &PrintOptions) -> Self {
        let sizes = || values.iter().copied().filter(is_ordinary).map(f64::abs);
        let (Some(least), Some(most)) = (sizes().reduce(f64::min), sizes().reduce(f64::max)) else {
            return Self::Whole;
        };
        let is_wide = most / least > 1e3 || most > 1e8 || least < 1e-4;
        if options.sci_mode.unwrap_or(is_wide) {
            Self::Scientific(options.precision)
        } else if sizes().all(|size| size.fract() == 0.) {
            Self::Whole
        } else {
            Self::Fixed(options.precision)
        }
    }

    fn write(self, value: f64) -> String {
        match self {
            _ if !value.is_finite() => value.to_string().to_lowercase(),
            Self::Whole => format!("{value:.0}."),
            Self::Fixed(digits) => format!("{value:.digits$}"),
            Self::Scientific(digits) => python_exponent(&format!("{value:.digits$e}")),
        }
    }
}

/// Python's `str` of a float.
pub(super) fn python_float(value: f64) -> String {
    python_exponent(&format!("{value:?}"))
}

/// Python gives an exponent a sign and at least two digits.
fn python_exponent(text: &str) -> String {
    let Some((mantissa, exponent)) = text.split_once('e') else {
        return text.to_lowercase();
    };
    match exponent.strip_prefix('-') {
        Some(digits) => format!("{mantissa}e-{digits:0>2}"),
        None => format!("{mantissa}e+{exponent:0>2}"),
    }
}
