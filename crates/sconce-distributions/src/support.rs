//! The values that a distribution can take.

use sconce_core::{DType, Device, Result, Tensor};

use crate::math::finite_or_zero;
use crate::precision::{above_zero, below_one, cast};
use crate::range::{Range, all_true};
use crate::spec::Spec;

/// A set of values. Every interval has its finite ends, and `Real` and `Between` their infinite ones too.
pub enum Support {
    Real,
    Finite,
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
            Self::Real | Self::Finite | Self::Between(..) => {
                (-f64::INFINITY, f64::INFINITY, "not be NaN")
            }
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
        match self {
            Self::Binary => {}
            Self::Finite => spec.check("value", &value, Range::FINITE)?,
            Self::NonNegative | Self::Counts => spec.check("value", &value, Range::NON_NEGATIVE)?,
            _ => spec.check("value", &value, Range::closed(low, high, rule))?,
        }
        match self {
            Self::Between(low, high) => {
                // A sample in half precision may have been rounded past a bound, but not past the
                // bound's own rounding.
                let plain = if is_float { given } else { &value };
                let above = plain.ge(&cast(low, plain.dtype())?)?;
                let below = plain.le(&cast(high, plain.dtype())?)?;
                let is_inside = above.logical_and(&below)?;
                if !all_true(&is_inside)? {
                    let example =
                        first_outside(&is_inside, [&value, low, high]).unwrap_or_default();
                    return Err(spec.invalid(
                        "value",
                        &format!("be within the bounds of the support{example}"),
                    ));
                }
            }
            Self::Simplex => {
                // The error of a sum grows with the root of its length.
                let of_sum = 1e-6 * (value.size(-1)? as f64).sqrt();
                let slack = given.dtype().finfo().map_or(0., |it| it.eps).max(of_sum);
                let is_one =
                    Range::closed(1. - slack, 1. + slack, "").holds(&value.sum_dim(-1)?)?;
                spec.require("value", "sum to 1 along its last dimension", is_one)?;
            }
            Self::Binary => {
                let excess = value.addcmul_with(&value, &value, |o| o.value(-1))?;
                let rule =
                    "be 0 or 1; for values between them, use `binary_cross_entropy_with_logits`";
                spec.require("value", rule, is_zero(excess)?)?;
            }
            Self::Counts | Self::Indices(_) if is_float => {
                spec.require("value", "be a whole number", is_zero(value.frac()?)?)?;
            }
            _ => {}
        }
        Ok(value)
    }

    /// Keeps `x` from an end where a density may be infinite, also once it is rounded to `dtype`.
    #[inline]
    pub(crate) fn off_ends(&self, x: &Tensor, dtype: DType) -> Result<Tensor> {
        match self {
            Self::NonNegative => x.clamp_min(above_zero(dtype)?),
            Self::Unit | Self::Simplex => x.clamp(above_zero(dtype)?, below_one(dtype)?),
            _ => Ok(x.shallow_clone()),
        }
    }

    /// Converts a sample to a narrower dtype, but neither onto such an end nor past a bound.
    #[inline]
    pub(crate) fn rounded(&self, sample: &Tensor, dtype: DType) -> Result<Tensor> {
        let rounded = self.off_ends(sample, dtype)?.to_dtype(dtype)?;
        let Self::Between(low, high) = self else {
            return Ok(rounded);
        };
        let plain = rounded.detach()?;
        let step = |towards: f64| plain.nextafter(&plain.full_like(towards)?);
        let wide = plain.to_dtype(low.dtype())?;
        let inside = wide.gt(high)?.where_cond(&step(-f64::INFINITY)?, &plain)?;
        let inside = wide.lt(low)?.where_cond(&step(f64::INFINITY)?, &inside)?;
        // As a constant correction, which leaves the gradient alone.
        rounded.add(&finite_or_zero(&inside.sub(&plain)?)?)
    }
}

/// The words for the first value that is outside its bounds. Inside `vmap` it cannot be read.
#[cold]
#[inline]
fn first_outside(is_inside: &Tensor, [value, low, high]: [&Tensor; 3]) -> Result<String> {
    let is_outside = is_inside.logical_not()?;
    let first = |it: &Tensor| {
        it.masked_select(&is_outside)?
            .to(Device::Cpu)?
            .to(DType::F64)?
            .item_at::<f64>([0])
    };
    Ok(format!(
        ", but has {} where they are {} and {}",
        first(value)?,
        first(low)?,
        first(high)?
    ))
}
