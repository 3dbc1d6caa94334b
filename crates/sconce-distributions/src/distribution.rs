//! The methods of every distribution, and the part of them that each family supplies.

use std::fmt::Debug;

use sconce_core::{Result, Shape, Tensor, no_grad};

use crate::kl::Family;
use crate::precision::is_half;
use crate::spec::{Spec, joined};
use crate::support::Support;

/// A batch of probability distributions of one family.
///
/// A sample's shape is the [batch shape](Self::batch_shape) followed by the
/// [event shape](Self::event_shape). Where PyTorch has no formula, a method fails with
/// [`ErrorKind::NotImplemented`](sconce_core::ErrorKind::NotImplemented).
///
/// Only sconce's own types implement this trait. It can be used as `dyn Distribution`.
pub trait Distribution: Internals + Debug + Send + Sync {
    /// How many distributions there are, along each dimension.
    #[inline]
    fn batch_shape(&self) -> Shape {
        self.spec().batch.clone()
    }

    /// The shape of one draw from one of them. It is empty for a distribution of single numbers.
    #[inline]
    fn event_shape(&self) -> Shape {
        self.spec().event.clone()
    }

    /// Draws once from each distribution. The sample has no gradient.
    #[inline]
    fn sample(&self) -> Result<Tensor> {
        self.sample_shaped(&[])
    }

    /// Draws many samples. The result's shape starts with `shape`.
    #[doc(alias = "sample_n")]
    #[inline]
    fn sample_shaped(&self, shape: &[i64]) -> Result<Tensor> {
        no_grad(|| self.narrowed(self.draw(&joined(shape, &self.spec().batch))?))
    }

    /// Whether [`rsample`](Self::rsample) works, which it does unless the distribution is discrete.
    #[inline]
    fn has_rsample(&self) -> bool {
        true
    }

    /// Draws a sample through which gradients reach the parameters.
    #[inline]
    fn rsample(&self) -> Result<Tensor> {
        self.rsample_shaped(&[])
    }

    /// Draws many samples with gradients. The result's shape starts with `shape`.
    #[inline]
    fn rsample_shaped(&self, shape: &[i64]) -> Result<Tensor> {
        if !self.has_rsample() {
            return Err(self.spec().lacks("`rsample`, since it is discrete"));
        }
        self.narrowed(self.draw(&joined(shape, &self.spec().batch))?)
    }

    /// The logarithm of the density, or of the probability, of each event in `value`.
    ///
    /// The shape of `value` must end in the event shape, and the rest broadcasts against the batch
    /// shape. A value outside the support is an error, and so is NaN.
    fn log_prob(&self, value: &Tensor) -> Result<Tensor>;

    /// The entropy of each distribution, in nats.
    #[inline]
    fn entropy(&self) -> Result<Tensor> {
        Err(self.spec().lacks("formula for its entropy"))
    }

    /// The mean, in the shape of a sample.
    #[inline]
    fn mean(&self) -> Result<Tensor> {
        Err(self.spec().lacks("formula for its mean"))
    }

    /// The variance of each element, in the shape of a sample.
    #[inline]
    fn variance(&self) -> Result<Tensor> {
        Err(self.spec().lacks("formula for its variance"))
    }

    /// The square root of the [`variance`](Self::variance).
    #[inline]
    fn stddev(&self) -> Result<Tensor> {
        self.variance()?.sqrt()
    }
}

/// What [`Distribution`] is built on. Other crates cannot name it, so it also seals that trait.
#[doc(hidden)]
pub trait Internals {
    fn spec(&self) -> &Spec;

    fn support(&self) -> Result<Support>;

    /// One event for each element of `batch`, to which the batch shape broadcasts. It has
    /// gradients if the family can give them, and is not yet in half precision.
    fn draw(&self, batch: &[i64]) -> Result<Tensor>;

    /// This distribution as the second argument of a KL divergence.
    #[inline]
    fn family(&self) -> Family<'_> {
        Family::Other
    }

    /// The KL divergence with `self` as its first argument, if the pair has a formula.
    #[inline]
    fn kl(&self, _q: Family<'_>) -> Result<Option<Tensor>> {
        Ok(None)
    }

    /// Checks an argument of `log_prob`, and gives it in the dtype to compute with.
    #[inline]
    fn checked(&self, value: &Tensor) -> Result<Tensor> {
        self.spec().check_shape(value)?;
        self.support()?.checked(self.spec(), value)
    }

    /// Gives a result of `draw` the dtype of the parameters.
    #[inline]
    fn narrowed(&self, sample: Tensor) -> Result<Tensor> {
        let dtype = self.spec().dtype;
        match is_half(dtype) && sample.dtype().is_floating_point() {
            true => self.support()?.rounded(&sample, dtype),
            false => Ok(sample),
        }
    }
}
