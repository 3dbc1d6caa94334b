//! The exponential distribution.

use sconce_core::{Result, Tensor};

use super::{describe, parameters};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::{self, Family};
use crate::range::Range;
use crate::spec::Spec;
use crate::support::Support;

/// The Euler-Mascheroni constant.
const EULER: f64 = 0.577_215_664_901_532_9;

/// The exponential distribution: the wait for an event that comes at a constant rate.
#[derive(Debug)]
pub struct Exponential {
    spec: Spec,
    rate: Tensor,
}

impl Exponential {
    /// Takes a positive rate.
    #[inline]
    pub fn new(rate: &Tensor) -> Result<Self> {
        let (spec, [rate]) = Spec::elementwise("Exponential", [("rate", rate, Range::POSITIVE)])?;
        Ok(Self { spec, rate })
    }

    parameters! {
        /// The reciprocal of the mean.
        rate;
    }

    #[inline]
    pub(crate) fn log_density(&self, value: &Tensor) -> Result<Tensor> {
        self.rate.log()?.sub(&self.rate.mul(value)?)
    }
}

impl Distribution for Exponential {}

impl Internals for Exponential {
    describe!(Exponential, |_| Support::NonNegative);

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        self.log_density(&self.checked(value)?)
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        self.rate.log()?.rsub_scalar(1)
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        self.rate.reciprocal()
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        self.rate.pow_scalar(-2)
    }

    #[inline]
    fn compute_stddev(&self) -> Result<Tensor> {
        self.compute_mean()
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        self.rate.new_empty(batch)?.exponential_()?.div(&self.rate)
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        match q {
            Family::Exponential(q) => {
                let ratio = q.rate.div(&self.rate)?;
                ratio.sub_scalar(1)?.sub(&ratio.log()?)
            }
            Family::Gamma(q) => kl::to_gamma(self, &self.rate.log()?.rsub_scalar(-EULER)?, q),
            Family::Normal(q) => kl::to_normal(self, q),
            Family::Beta(_) | Family::Uniform(_) => kl::infinite(self),
            _ => return Ok(None),
        }
        .map(Some)
    }
}
