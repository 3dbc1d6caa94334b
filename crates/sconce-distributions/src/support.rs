//! The values that a distribution can take.

use sconce_core::{DType, Result, Tensor};

use crate::precision::{above_zero, below_one, cast};
use crate::range::{Range, all_true};
use crate::spec::Spec;

/// A set of values. Every interval has its ends.
pub enum Support {
    Real,
    NonNegative,
    Unit,
    Between(Tensor, Tensor),
    /// Vectors that are not negative and sum to 1.
    Simplex,
    /// 0 and 1.
    Binary,
    /// 0, 1, 2 and so on.
    Counts,
    /// The counts below this one.
    Indices(i64),
}

impl Support {
    /// The least and the greatest element, and the rule that says so. `Between` has its own.
    #[inline]
    fn limits(&self) -> (f64, f64, &'static str) {
        match *self {
            Self::Real | Self::Between(..) => (-f64::INFINITY, f64::INFINITY, "not be NaN"),
            Self::NonNegative | Self::Counts => (0., f64::INFINITY, "be at least 0"),
            Self::Unit | Self::Simplex | Self::Binary => (0., 1., "be between 0 and 1"),
            Self::Indices(count) => (0., (count - 1) as f64, "be the index of a category"),
        }
    }

    /// The least and the greatest element, without gradients.
    #[inline]
    pub(crate) fn bounds(&self, spec: &Spec) -> Result<(Tensor, Tensor)> {
        if let Self::Between(low, high) = self {
            return Ok((low.detach()?, high.detach()?));
        }
        let (low, high, _) = self.limits();
        Ok((spec.full(&[], low)?, spec.full(&[], high)?))
    }

    /// Checks that `given` is in the set, and gives it in the dtype to compute with.
    #[inline]
    pub(crate) fn checked(&self, spec: &Spec, given: &Tensor) -> Result<Tensor> {
        spec.check_dtype("value", given)?;
        let is_float = given.dtype().is_floating_point();
        let value = match (self, given.dtype()) {
            (Self::Indices(_), _) | (_, DType::F64) => given.shallow_clone(),
            _ => cast(given, spec.working_dtype())?,
        };
        let (low, high, rule) = self.limits();
        let is_zero = |tensor: Tensor| Range::closed(0., 0., "").holds(&tensor);
        if !matches!(self, Self::Binary) {
            spec.check("value", &value, Range::closed(low, high, rule))?;
        }
        match self {
            Self::Between(low, high) => {
                // A sample in half precision may have been rounded past a bound, but not past the
                // bound's own rounding.
                let plain = if is_float { given } else { &value };
                let above = plain.ge(&cast(low, plain.dtype())?)?;
                let below = plain.le(&cast(high, plain.dtype())?)?;
                let is_inside = all_true(&above.logical_and(&below)?)?;
                spec.require("value", "be within the bounds of the support", is_inside)?;
            }
            Self::Simplex => {
                let slack = given.dtype().finfo().map_or(0., |it| it.eps).max(1e-6);
                let is_one =
                    Range::closed(1. - slack, 1. + slack, "").holds(&value.sum_dim(-1)?)?;
                spec.require("value", "sum to 1 along its last dimension", is_one)?;
            }
            Self::Binary => {
                let excess = value.addcmul_with(&value, &value, |o| o.value(-1))?;
                spec.require("value", "be 0 or 1", is_zero(excess)?)?;
            }
            Self::Counts | Self::Indices(_) if is_float => {
                spec.require("value", "be a whole number", is_zero(value.frac()?)?)?;
            }
            _ => {}
        }
        Ok(value)
    }

    /// Converts a sample to half precision, but not onto an end where its density may be infinite.
    #[inline]
    pub(crate) fn rounded(&self, sample: &Tensor, dtype: DType) -> Result<Tensor> {
        match self {
            Self::NonNegative => sample.clamp_min(above_zero(dtype)?)?,
            Self::Unit | Self::Simplex => sample.clamp(above_zero(dtype)?, below_one(dtype)?)?,
            _ => sample.shallow_clone(),
        }
        .to_dtype(dtype)
    }
}
