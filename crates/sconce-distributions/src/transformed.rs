//! A distribution whose samples pass through invertible maps.

use sconce_core::{Result, Tensor};

use crate::Transform;
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::{Family, kl_divergence, no_formula};
use crate::math::sum_last;
use crate::spec::Spec;
use crate::support::Support;

/// The distribution of a base's samples after a list of [`Transform`]s, in the base's dtype.
///
/// Each of its own samples has a `log_prob`, also one that tanh has rounded to 1: that is taken as
/// the greatest number below 1. It has no entropy, mean or variance.
#[derive(Debug)]
pub struct TransformedDistribution<D> {
    pub(crate) spec: Spec,
    base: D,
    transforms: Vec<Transform>,
}

impl<D: Distribution> TransformedDistribution<D> {
    /// The base must be continuous. The transforms apply in order, and their parameters broadcast against the
    /// batch shape.
    pub fn new(base: D, transforms: impl IntoIterator<Item = Transform>) -> Result<Self> {
        let mut spec = base.spec().clone();
        spec.name = "TransformedDistribution";
        spec.require(
            "base",
            "be continuous; transform the samples of a discrete one yourself",
            base.has_rsample(),
        )?;
        let mut transforms = Vec::from_iter(transforms);
        for transform in &mut transforms {
            transform.fit(&mut spec)?;
        }
        Ok(Self {
            spec,
            base,
            transforms,
        })
    }

    /// The distribution before the transforms.
    pub fn base_dist(&self) -> &D {
        &self.base
    }

    fn log_slope(&self, transform: &Transform, x: &Tensor) -> Result<Tensor> {
        sum_last(transform.log_slope(x)?, self.spec.event.len())
    }

    /// The bounds before each transform, and the support after the last. They are rounded as
    /// samples are, so no sample lies outside.
    fn bounds(&self) -> Result<(Vec<(Tensor, Tensor)>, Support)> {
        let mut bounds = Vec::new();
        let (mut low, mut high) = self.base.support()?.bounds(&self.spec)?;
        for transform in &self.transforms {
            let a = transform.forward(&low)?.detach()?;
            let b = transform.forward(&high)?.detach()?;
            bounds.push((low, high));
            (low, high) = (a.minimum(&b)?, a.maximum(&b)?);
        }
        Ok((bounds, Support::Between(low, high)))
    }
}

impl<D: Distribution> Distribution for TransformedDistribution<D> {}

impl<D: Distribution> Internals for TransformedDistribution<D> {
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        self.spec.check_shape(value)?;
        let (bounds, support) = self.bounds()?;
        let checked = support.checked(&self.spec, value)?;
        let (low, high) = support.bounds(&self.spec)?;
        let mut x = checked.clamp_tensor(&low, &high)?;
        let mut log_slopes = Vec::new();
        for (transform, (low, high)) in self.transforms.iter().zip(&bounds).rev() {
            // Rounding can take the inverse of a bound past the bound before it.
            x = (transform.inverse(&x, value.dtype())?).clamp_tensor(low, high)?;
            log_slopes.push(self.log_slope(transform, &x)?);
        }
        // A sample may have been rounded onto a bound, where the base's density can be infinite.
        let log_prob = self
            .base
            .log_prob(&self.base.support()?.off_ends(&x, x.dtype())?)?;
        log_slopes.iter().try_fold(log_prob, |sum, it| sum.sub(it))
    }

    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn support(&self) -> Result<Support> {
        Ok(self.bounds()?.1)
    }

    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        let x = self.base.draw(batch)?;
        self.transforms.iter().try_fold(x, |x, it| it.forward(&x))
    }

    fn draw_with_log_prob(&self, batch: &[i64]) -> Result<(Tensor, Tensor)> {
        let (mut x, mut log_prob) = self.base.draw_with_log_prob(batch)?;
        for transform in &self.transforms {
            log_prob = log_prob.sub(&self.log_slope(transform, &x)?)?;
            x = transform.forward(&x)?;
        }
        Ok((x, log_prob))
    }

    fn family(&self) -> Family<'_> {
        Family::Transformed(&self.base, &self.transforms)
    }

    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        let Family::Transformed(base, transforms) = q else {
            return Ok(None);
        };
        let mut are_equal = transforms.len() == self.transforms.len();
        for (ours, theirs) in self.transforms.iter().zip(transforms) {
            are_equal = are_equal && ours.equals(theirs)?;
        }
        if !are_equal {
            return Err(no_formula(
                self.spec.name,
                "one with other transforms, or with a separate affine map that is traced or has a gradient",
            ));
        }
        kl_divergence(&self.base, base).map(Some)
    }
}
