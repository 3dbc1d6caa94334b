//! Tests whether all elements of a tensor lie in a range.

use sconce_core::modes::is_in_transform;
use sconce_core::trace::is_tracing;
use sconce_core::{Device, Result, Scalar, Tensor, internal};

/// An interval, which never holds NaN. Each end has a flag that says whether it belongs.
#[derive(Clone, Copy)]
pub struct Range {
    low: (f64, bool),
    high: (f64, bool),
    /// Completes the sentence "it must ...".
    pub rule: &'static str,
}

const INFINITY: f64 = f64::INFINITY;

impl Range {
    pub const NUMBER: Self = Self::closed(-INFINITY, INFINITY, "not be NaN");
    pub const UNIT: Self = Self::closed(0., 1., "be between 0 and 1");
    pub const FINITE: Self = Self {
        low: (-INFINITY, false),
        high: (INFINITY, false),
        rule: "be finite",
    };
    pub const POSITIVE: Self = Self {
        low: (0., false),
        rule: "be positive and finite",
        ..Self::FINITE
    };
    pub const NON_NEGATIVE: Self = Self {
        low: (0., true),
        rule: "be finite and not negative",
        ..Self::FINITE
    };

    #[inline]
    pub const fn closed(low: f64, high: f64, rule: &'static str) -> Self {
        Self {
            low: (low, true),
            high: (high, true),
            rule,
        }
    }

    #[inline]
    fn has(self, number: f64) -> bool {
        (number > self.low.0 || self.low.1 && number == self.low.0)
            && (number < self.high.0 || self.high.1 && number == self.high.0)
    }

    /// Whether every element is in the range.
    #[inline]
    pub fn holds(self, tensor: &Tensor) -> Result<bool> {
        if !has_values(tensor) {
            return Ok(true);
        }
        if !is_in_transform() {
            return Ok(self.outlier(tensor)?.is_none());
        }
        // Under `vmap` the extremes are a batch, which cannot be read.
        let above = match self.low {
            (low, true) => tensor.ge_scalar(low)?,
            (low, false) => tensor.gt_scalar(low)?,
        };
        let below = match self.high {
            (high, true) => tensor.le_scalar(high)?,
            (high, false) => tensor.lt_scalar(high)?,
        };
        all_true(&above.logical_and(&below)?)
    }

    /// An element outside the range. One pass finds both extremes, which are NaN if any element is.
    #[inline]
    pub fn outlier(self, tensor: &Tensor) -> Result<Option<f64>> {
        let (least, greatest) = tensor.detach()?.aminmax()?;
        let extremes = [number(&least)?, number(&greatest)?];
        Ok(extremes.into_iter().find(|&it| !self.has(it)))
    }
}

/// Whether a mask is true everywhere, and under `vmap` for every sample.
#[inline]
pub fn all_true(mask: &Tensor) -> Result<bool> {
    if !has_values(mask) {
        return Ok(true);
    }
    // SAFETY: the op checks that its argument is a mask, and then only runs `all`.
    let all = unsafe { internal::_is_all_true(mask) }?;
    Ok(number(&all)? == 1.)
}

/// A traced program cannot branch on values, so it goes without checks.
#[inline]
fn has_values(tensor: &Tensor) -> bool {
    tensor.numel() > 0 && tensor.device() != Device::Meta && !is_tracing()
}

#[inline]
fn number(tensor: &Tensor) -> Result<f64> {
    Ok(match tensor.item_scalar()? {
        Scalar::Float(number) => number,
        Scalar::Int(number) => number as f64,
        Scalar::Bool(flag) => flag.into(),
        _ => f64::NAN,
    })
}
