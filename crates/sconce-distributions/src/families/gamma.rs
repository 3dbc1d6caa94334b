//! The gamma distribution.

use sconce_core::{Result, Tensor};

use super::{describe, parameters};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::{self, Family};
use crate::math::xlogy;
use crate::precision::above_zero;
use crate::range::Range;
use crate::spec::{Spec, expanded};
use crate::support::Support;

/// The gamma distribution, of positive numbers.
#[derive(Debug)]
pub struct Gamma {
    spec: Spec,
    concentration: Tensor,
    rate: Tensor,
}

impl Gamma {
    /// Takes a positive concentration and a positive rate.
    #[inline]
    pub fn new(concentration: &Tensor, rate: &Tensor) -> Result<Self> {
        let parameters = [
            ("concentration", concentration, Range::POSITIVE),
            ("rate", rate, Range::POSITIVE),
        ];
        let (spec, [concentration, rate]) = Spec::elementwise("Gamma", parameters)?;
        Ok(Self {
            spec,
            concentration,
            rate,
        })
    }

    parameters! {
        /// The shape parameter, often called alpha.
        concentration;
        /// The reciprocal of the scale, often called beta.
        rate;
    }

    /// The log density without its power of the value.
    #[inline]
    fn log_decay(&self, value: &Tensor) -> Result<Tensor> {
        let constant = self.concentration.xlogy(&self.rate)?;
        (constant.sub(&self.concentration.lgamma()?)?).sub(&self.rate.mul(value)?)
    }

    /// The mean of `log_prob` under any distribution with this mean and this mean logarithm.
    #[inline]
    pub(crate) fn mean_log_prob(&self, mean: &Tensor, mean_log: &Tensor) -> Result<Tensor> {
        let power = self.concentration.sub_scalar(1)?;
        self.log_decay(mean)?.addcmul(&power, mean_log)
    }
}

/// Draws positive numbers in the shape `batch`, with gradients.
#[inline]
pub fn draw(concentration: &Tensor, rate: &Tensor, batch: &[i64]) -> Result<Tensor> {
    let sample = expanded(concentration, batch)?
        .standard_gamma()?
        .div(rate)?;
    // Through an alias, so that a sample which underflowed keeps its gradient.
    sample.detach()?.clamp_min_(above_zero(sample.dtype())?)?;
    Ok(sample)
}

impl Distribution for Gamma {}

impl Internals for Gamma {
    describe!(Gamma, |_| Support::NonNegative);

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        let value = self.checked(value)?;
        xlogy(&self.concentration.sub_scalar(1)?, &value)?.add(&self.log_decay(&value)?)
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        let alpha = &self.concentration;
        (alpha.add(&alpha.lgamma()?)?)
            .addcmul(&alpha.rsub_scalar(1)?, &alpha.digamma()?)?
            .sub(&self.rate.log()?)
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        self.concentration.div(&self.rate)
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        self.mean()?.div(&self.rate)
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        draw(&self.concentration, &self.rate, batch)
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        match q {
            Family::Gamma(q) => {
                let (ours, theirs) = (&self.concentration, &q.concentration);
                let ratio = q.rate.div(&self.rate)?;
                (theirs.lgamma()?.sub(&ours.lgamma()?)?)
                    .addcmul(&ours.sub(theirs)?, &ours.digamma()?)?
                    .addcmul(ours, &ratio.sub_scalar(1)?)?
                    .sub(&theirs.xlogy(&ratio)?)
            }
            Family::Exponential(q) => kl::to_exponential(self, q),
            Family::Normal(q) => kl::to_normal(self, q),
            Family::Beta(_) | Family::Uniform(_) => kl::infinite(self),
            _ => return Ok(None),
        }
        .map(Some)
    }
}
