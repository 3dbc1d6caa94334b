//! The beta distribution, as a Dirichlet distribution of two elements.

use sconce_core::{Result, Tensor};

use super::{describe, parameters};
use crate::Dirichlet;
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::{self, Family};
use crate::range::Range;
use crate::spec::Spec;
use crate::support::Support;

/// The beta distribution, of numbers between 0 and 1.
#[derive(Debug)]
pub struct Beta {
    spec: Spec,
    concentration1: Tensor,
    concentration0: Tensor,
}

impl Beta {
    /// Takes two positive concentrations.
    #[inline]
    pub fn new(concentration1: &Tensor, concentration0: &Tensor) -> Result<Self> {
        let parameters = [
            ("concentration1", concentration1, Range::POSITIVE),
            ("concentration0", concentration0, Range::POSITIVE),
        ];
        let (spec, [concentration1, concentration0]) = Spec::elementwise("Beta", parameters)?;
        Ok(Self {
            spec,
            concentration1,
            concentration0,
        })
    }

    parameters! {
        /// The pull towards 1, often called alpha.
        concentration1;
        /// The pull towards 0, often called beta.
        concentration0;
    }

    /// The distribution of `[x, 1 - x]`.
    #[inline]
    pub(crate) fn pair(&self) -> Result<Dirichlet> {
        let concentration = Tensor::stack([&self.concentration1, &self.concentration0], -1)?;
        Ok(Dirichlet::unchecked(self.spec.clone(), concentration, 2))
    }
}

impl Distribution for Beta {}

impl Internals for Beta {
    describe!(Beta, |_| Support::Unit);

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        let value = self.checked(value)?;
        let pair = Tensor::stack([&value, &value.rsub_scalar(1)?], -1)?;
        self.pair()?.log_density(&pair)
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        self.pair()?.entropy()
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        self.pair()?.mean()?.select(-1, 0)
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        // The smaller concentration's variance is the same number, with less cancellation.
        let variances = self.pair()?.variance()?;
        let is_first_smaller = self.concentration1.le(&self.concentration0)?;
        is_first_smaller.where_cond(&variances.select(-1, 0)?, &variances.select(-1, 1)?)
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        self.pair()?.draw(batch)?.select(-1, 0)
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        match q {
            Family::Beta(q) => return self.pair()?.kl(q.pair()?.family()),
            Family::Exponential(q) => kl::to_exponential(self, q),
            Family::Gamma(q) => kl::to_gamma(self, &self.pair()?.mean_log()?.select(-1, 0)?, q),
            Family::Normal(q) => kl::to_normal(self, q),
            Family::Uniform(q) => q.kl_of(self),
            _ => return Ok(None),
        }
        .map(Some)
    }
}
