//! Student's t-distribution.

use std::f64::consts::PI;

use sconce_core::{Result, Tensor};

use super::{describe, gamma, parameters};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::range::Range;
use crate::spec::Spec;
use crate::support::Support;

/// Student's t-distribution, a bell with heavier tails than the normal one.
///
/// Its mean is NaN unless `df` exceeds 1. So is its variance, which is infinite up to a `df` of 2.
#[derive(Debug)]
pub struct StudentT {
    spec: Spec,
    df: Tensor,
    loc: Tensor,
    scale: Tensor,
}

impl StudentT {
    /// Takes positive degrees of freedom, the centre and a positive scale.
    #[inline]
    pub fn new(df: &Tensor, loc: &Tensor, scale: &Tensor) -> Result<Self> {
        let parameters = [
            ("df", df, Range::POSITIVE),
            ("loc", loc, Range::FINITE),
            ("scale", scale, Range::POSITIVE),
        ];
        let (spec, [df, loc, scale]) = Spec::elementwise("StudentT", parameters)?;
        Ok(Self {
            spec,
            df,
            loc,
            scale,
        })
    }

    /// The same with PyTorch's defaults: a `loc` of 0 and a `scale` of 1.
    #[inline]
    pub fn standard(df: &Tensor) -> Result<Self> {
        Self::new(df, &Tensor::new(0i64)?, &Tensor::new(1i64)?)
    }

    parameters! {
        /// The degrees of freedom.
        df;
        /// The centre.
        loc;
        /// The width.
        scale;
    }

    /// `df / 2`, and `(df + 1) / 2`, which is the power at which the density falls.
    #[inline]
    fn halves(&self) -> Result<(Tensor, Tensor)> {
        let half = self.df.mul_scalar(0.5)?;
        let power = half.add_scalar(0.5)?;
        Ok((half, power))
    }

    #[inline]
    fn log_normalizer(&self, half: &Tensor, power: &Tensor) -> Result<Tensor> {
        let width = self.df.mul_scalar(PI)?.sqrt()?.mul(&self.scale)?;
        half.lgamma()?.sub(&power.lgamma()?)?.add(&width.log()?)
    }
}

impl Distribution for StudentT {}

impl Internals for StudentT {
    describe!(|_| Support::Real);

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        let z = self.checked(value)?.sub(&self.loc)?.div(&self.scale)?;
        let (half, power) = self.halves()?;
        let fall = z.square()?.div(&self.df)?.log1p()?;
        self.log_normalizer(&half, &power)?
            .addcmul(&power, &fall)?
            .neg()
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        let (half, power) = self.halves()?;
        let mean_fall = power.digamma()?.sub(&half.digamma()?)?;
        self.log_normalizer(&half, &power)?
            .addcmul(&power, &mean_fall)
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        self.loc.masked_fill(&self.df.le_scalar(1)?, f64::NAN)
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        let diverges = self.df.le_scalar(2)?;
        let excess = self.df.sub_scalar(2)?.masked_fill(&diverges, 1)?;
        (self.scale.square()?.mul(&self.df)?.div(&excess)?)
            .masked_fill(&diverges, f64::INFINITY)?
            .masked_fill(&self.df.le_scalar(1)?, f64::NAN)
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        let normal = self.spec.randn(batch)?;
        let rate = self.spec.full(&[], 0.5)?;
        let chi_squared = gamma::draw(&self.df.mul_scalar(0.5)?, &rate, batch)?;
        let standard = normal.mul(&chi_squared.div(&self.df)?.rsqrt()?)?;
        self.loc.add(&self.scale.mul(&standard)?)
    }
}
