//! The Poisson distribution.

use sconce_core::{Result, Tensor};

use super::{describe, parameters};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::{self, Family};
use crate::math::xlogy;
use crate::range::Range;
use crate::spec::{Spec, expanded};
use crate::support::Support;

/// The Poisson distribution: the count of events that come at a constant rate.
///
/// Its samples are floats. It has no `rsample` and no entropy.
#[derive(Debug)]
pub struct Poisson {
    spec: Spec,
    rate: Tensor,
}

impl Poisson {
    /// Takes a rate that is not negative.
    #[inline]
    pub fn new(rate: &Tensor) -> Result<Self> {
        let (spec, [rate]) = Spec::elementwise("Poisson", [("rate", rate, Range::NON_NEGATIVE)])?;
        Ok(Self { spec, rate })
    }

    parameters! {
        /// The mean count.
        rate;
    }

    /// The log probability without the factorial of the count.
    #[inline]
    pub(crate) fn log_weight(&self, count: &Tensor) -> Result<Tensor> {
        xlogy(count, &self.rate)?.sub(&self.rate)
    }
}

impl Distribution for Poisson {}

impl Internals for Poisson {
    describe!(Poisson, |_| Support::Counts);

    #[inline]
    fn is_continuous(&self) -> bool {
        false
    }

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        let count = self.checked(value)?;
        self.log_weight(&count)?
            .sub(&count.add_scalar(1)?.lgamma()?)
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        Ok(self.rate.shallow_clone())
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        self.mean()
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        // libtorch counts in an `i64`, and gives a negative number if that overflows.
        let countable = Range::closed(0., 9e18, "be at most 9e18 for a sample");
        self.spec.check("rate", &self.rate, countable)?;
        expanded(&self.rate, batch)?.poisson()
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        match q {
            Family::Poisson(q) => self.log_weight(&self.rate)?.sub(&q.log_weight(&self.rate)?),
            Family::Bernoulli(_) => kl::infinite(self),
            _ => return Ok(None),
        }
        .map(Some)
    }
}
