//! The normal distribution.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_PI};

use sconce_core::{Result, Tensor};

use super::{describe, parameters};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::{self, Family};
use crate::math::HALF_LOG_TAU;
use crate::range::Range;
use crate::spec::Spec;
use crate::support::Support;

/// The normal distribution, or Gaussian.
#[derive(Debug)]
pub struct Normal {
    spec: Spec,
    loc: Tensor,
    scale: Tensor,
}

impl Normal {
    /// Takes the mean, and a positive standard deviation.
    #[inline]
    pub fn new(loc: &Tensor, scale: &Tensor) -> Result<Self> {
        Self::named("Normal", loc, scale)
    }

    /// `name` is the family that errors speak of.
    #[inline]
    pub(crate) fn named(name: &'static str, loc: &Tensor, scale: &Tensor) -> Result<Self> {
        let parameters = [
            ("loc", loc, Range::FINITE),
            ("scale", scale, Range::POSITIVE),
        ];
        let (spec, [loc, scale]) = Spec::elementwise(name, parameters)?;
        Ok(Self { spec, loc, scale })
    }

    parameters! {
        /// The mean.
        loc;
        /// The standard deviation.
        scale;
    }

    #[inline]
    fn log_density(&self, value: &Tensor) -> Result<Tensor> {
        let z = value.sub(&self.loc)?.div(&self.scale)?;
        let peak = self.scale.log()?.rsub_scalar(-HALF_LOG_TAU)?;
        peak.addcmul_with(&z, &z, |o| o.value(-0.5))
    }

    /// The mean of `log_prob` under any distribution with these moments.
    #[inline]
    pub(crate) fn mean_log_prob(&self, mean: &Tensor, variance: &Tensor) -> Result<Tensor> {
        let spread = variance.div(&self.scale.square()?)?;
        self.log_density(mean)?.sub_with(&spread, |o| o.alpha(0.5))
    }

    /// The mean distance of a sample from `point`.
    #[inline]
    fn mean_distance(&self, point: &Tensor) -> Result<Tensor> {
        let offset = self.loc.sub(point)?;
        let z = offset.div(&self.scale)?.mul_scalar(FRAC_1_SQRT_2)?;
        let near = z.square()?.neg()?.exp()?.mul_scalar(FRAC_2_PI.sqrt())?;
        near.mul(&self.scale)?.addcmul(&offset, &z.erf()?)
    }
}

impl Distribution for Normal {}

impl Internals for Normal {
    describe!(Normal, |_| Support::Real);

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        self.log_density(&self.checked(value)?)
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        self.scale.log()?.add_scalar(0.5 + HALF_LOG_TAU)
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        Ok(self.loc.shallow_clone())
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        self.scale.square()
    }

    #[inline]
    fn compute_stddev(&self) -> Result<Tensor> {
        Ok(self.scale.shallow_clone())
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        self.loc.add(&self.spec.randn(batch)?.mul(&self.scale)?)
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        match q {
            Family::Normal(q) => {
                let ratio = self.scale.div(&q.scale)?;
                let z = self.loc.sub(&q.loc)?.div(&q.scale)?;
                (ratio.log()?.rsub_scalar(-0.5)?)
                    .addcmul_with(&ratio, &ratio, |o| o.value(0.5))?
                    .addcmul_with(&z, &z, |o| o.value(0.5))
            }
            Family::Laplace(q) => {
                let distance = self.mean_distance(q.loc())?;
                kl::from_mean_log_prob(self, q.log_density_at_distance(&distance)?)
            }
            Family::Beta(_) | Family::Exponential(_) | Family::Gamma(_) | Family::Uniform(_) => {
                kl::infinite(self)
            }
            _ => return Ok(None),
        }
        .map(Some)
    }
}
