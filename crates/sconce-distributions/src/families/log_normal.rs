//! The log-normal distribution.

use sconce_core::{Result, Tensor};

use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::Family;
use crate::spec::Spec;
use crate::support::Support;
use crate::{Normal, Transform, TransformedDistribution};

/// The distribution of positive numbers whose logarithm is normal.
#[derive(Debug)]
pub struct LogNormal(TransformedDistribution<Normal>);

impl LogNormal {
    /// Takes the mean and the positive standard deviation of the logarithm.
    #[inline]
    pub fn new(loc: &Tensor, scale: &Tensor) -> Result<Self> {
        let logarithm = Normal::named("LogNormal", loc, scale)?;
        let mut transformed = TransformedDistribution::new(logarithm, [Transform::exp()])?;
        transformed.spec.name = "LogNormal";
        Ok(Self(transformed))
    }

    /// The mean of the logarithm.
    #[inline]
    pub fn loc(&self) -> &Tensor {
        self.0.base_dist().loc()
    }

    /// The standard deviation of the logarithm.
    #[inline]
    pub fn scale(&self) -> &Tensor {
        self.0.base_dist().scale()
    }
}

impl Distribution for LogNormal {}

impl Internals for LogNormal {
    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        self.0.log_prob(value)
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        self.0.base_dist().entropy()?.add(self.loc())
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        let spread = self.scale().square()?;
        self.loc().add_with(&spread, |o| o.alpha(0.5))?.exp()
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        self.scale().square()?.expm1()?.mul(&self.mean()?.square()?)
    }

    #[inline]
    fn spec(&self) -> &Spec {
        self.0.spec()
    }

    #[inline]
    fn support(&self) -> Result<Support> {
        self.0.support()
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        self.0.draw(batch)
    }

    #[inline]
    fn draw_with_log_prob(&self, batch: &[i64]) -> Result<(Tensor, Tensor)> {
        self.0.draw_with_log_prob(batch)
    }

    #[inline]
    fn family(&self) -> Family<'_> {
        self.0.family()
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        self.0.kl(q)
    }
}
