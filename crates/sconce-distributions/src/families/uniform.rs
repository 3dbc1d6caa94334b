//! The uniform distribution.

use sconce_core::{Result, Tensor};

use super::{describe, parameters};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::{self, Family};
use crate::math::xlogy;
use crate::range::Range;
use crate::spec::Spec;
use crate::support::Support;

/// The uniform distribution between two bounds.
///
/// Both bounds have the same density as the numbers between, since a sample can be rounded to `high`.
#[derive(Debug)]
pub struct Uniform {
    spec: Spec,
    low: Tensor,
    high: Tensor,
}

impl Uniform {
    /// `low` must be less than `high`.
    #[inline]
    pub fn new(low: &Tensor, high: &Tensor) -> Result<Self> {
        let parameters = [("low", low, Range::FINITE), ("high", high, Range::FINITE)];
        let (spec, [low, high]) = Spec::elementwise("Uniform", parameters)?;
        let rule = "be less than `high`, by a finite amount";
        spec.require("low", rule, Range::POSITIVE.holds(&high.sub(&low)?)?)?;
        Ok(Self { spec, low, high })
    }

    parameters! {
        /// The lower bound.
        low;
        /// The upper bound.
        high;
    }

    #[inline]
    fn width(&self) -> Result<Tensor> {
        self.high.sub(&self.low)
    }

    /// The divergence with `self` as its second argument, for a `p` that fills its bounds.
    #[inline]
    pub(crate) fn kl_of(&self, p: &impl Distribution) -> Result<Tensor> {
        let (low, high) = p.support()?.bounds(p.spec())?;
        let is_outside = low.lt(&self.low)?.logical_or(&high.gt(&self.high)?)?;
        (self.entropy()?.sub(&p.entropy()?)?).masked_fill(&is_outside, f64::INFINITY)
    }
}

/// The mean of `ln |x|` between two bounds. The absolute value keeps NaN out of masked gradients.
#[inline]
fn mean_log(low: &Tensor, high: &Tensor) -> Result<Tensor> {
    let rise = xlogy(high, &high.abs()?)?.sub(&xlogy(low, &low.abs()?)?)?;
    rise.div(&high.sub(low)?)?.sub_scalar(1)
}

impl Distribution for Uniform {}

impl Internals for Uniform {
    describe!(Uniform, |it| Support::Between(
        it.low.shallow_clone(),
        it.high.shallow_clone()
    ));

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        let zeros = self.checked(value)?.zeros_like()?;
        zeros.sub(&self.entropy()?)
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        self.width()?.log()
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        self.low.add(&self.high)?.div_scalar(2)
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        self.width()?.square()?.div_scalar(12)
    }

    #[inline]
    fn compute_stddev(&self) -> Result<Tensor> {
        self.width()?.div_scalar(12f64.sqrt())
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        let (dtype, device) = (self.low.dtype(), self.low.device());
        let noise = Tensor::rand_with(batch, |o| o.dtype(dtype).device(device))?;
        self.low.add(&noise.mul(&self.width()?)?)
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        let (low, high) = (&self.low, &self.high);
        let divergence = match q {
            Family::Normal(q) => return kl::to_normal(self, q).map(Some),
            Family::Uniform(q) => return q.kl_of(self).map(Some),
            Family::Exponential(q) => kl::to_exponential(self, q)?,
            Family::Gamma(q) => kl::to_gamma(self, &mean_log(low, high)?, q)?,
            Family::Beta(q) => {
                let mirrored = mean_log(&high.rsub_scalar(1)?, &low.rsub_scalar(1)?)?;
                let mean_logs = Tensor::stack([&mean_log(low, high)?, &mirrored], -1)?;
                kl::from_mean_log_prob(self, q.pair()?.mean_log_prob(&mean_logs)?)?
                    .masked_fill(&high.gt_scalar(1)?, f64::INFINITY)?
            }
            _ => return Ok(None),
        };
        (divergence.masked_fill(&low.lt_scalar(0)?, f64::INFINITY)).map(Some)
    }
}
