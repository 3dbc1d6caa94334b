//! The Laplace distribution.

use sconce_core::{Result, Tensor};

use super::{describe, parameters};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::{self, Family};
use crate::range::Range;
use crate::spec::Spec;
use crate::support::Support;

/// The Laplace distribution, whose density falls exponentially on both sides of its mean.
#[derive(Debug)]
pub struct Laplace {
    spec: Spec,
    loc: Tensor,
    scale: Tensor,
}

impl Laplace {
    /// Takes the mean, and a positive scale.
    #[inline]
    pub fn new(loc: &Tensor, scale: &Tensor) -> Result<Self> {
        let parameters = [
            ("loc", loc, Range::FINITE),
            ("scale", scale, Range::POSITIVE),
        ];
        let (spec, [loc, scale]) = Spec::elementwise("Laplace", parameters)?;
        Ok(Self { spec, loc, scale })
    }

    parameters! {
        /// The mean.
        loc;
        /// The mean distance of a sample from `loc`.
        scale;
    }

    #[inline]
    pub(crate) fn log_density_at_distance(&self, distance: &Tensor) -> Result<Tensor> {
        let log_width = self.scale.mul_scalar(2)?.log()?;
        distance.div(&self.scale)?.add(&log_width)?.neg()
    }
}

impl Distribution for Laplace {}

impl Internals for Laplace {
    describe!(Laplace, |_| Support::Real);

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        self.log_density_at_distance(&self.checked(value)?.sub(&self.loc)?.abs()?)
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        self.scale.mul_scalar(2)?.log()?.add_scalar(1)
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        Ok(self.loc.shallow_clone())
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        self.scale.square()?.mul_scalar(2)
    }

    #[inline]
    fn compute_stddev(&self) -> Result<Tensor> {
        self.scale.mul_scalar(std::f64::consts::SQRT_2)
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        // The sign of the noise chooses the side, and its size the quantile. -1 would be infinitely far.
        let mut noise = self.loc.new_empty(batch)?;
        noise.uniform_(self.loc.dtype().finfo()?.eps - 1., 1.)?;
        let offset = noise.abs()?.neg()?.log1p()?.copysign(&noise)?;
        self.loc.add(&self.scale.mul(&offset)?)
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        match q {
            Family::Laplace(q) => {
                let (gap, ratio) = (self.loc.sub(&q.loc)?.abs()?, self.scale.div(&q.scale)?);
                let overlap = gap.div(&self.scale)?.neg()?.exp()?;
                let distance = gap.div(&q.scale)?.addcmul(&ratio, &overlap)?;
                distance.sub_scalar(1)?.sub(&ratio.log()?)
            }
            Family::Normal(q) => kl::to_normal(self, q),
            Family::Beta(_) | Family::Exponential(_) | Family::Gamma(_) | Family::Uniform(_) => {
                kl::infinite(self)
            }
            _ => return Ok(None),
        }
        .map(Some)
    }
}
