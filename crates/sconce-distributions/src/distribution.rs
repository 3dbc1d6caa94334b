//! The methods of every distribution.

use std::fmt::Debug;

use sconce_core::{Result, Shape, Tensor, no_grad};

use crate::internals::Internals;

/// A batch of probability distributions of one family.
///
/// A sample's shape is the [batch shape](Self::batch_shape) followed by the
/// [event shape](Self::event_shape). Where PyTorch has no formula, a method fails with
/// [`ErrorKind::NotImplemented`](sconce_core::ErrorKind::NotImplemented).
///
/// Make a new one after a parameter has changed in place, as in an optimizer's step. Most share their
/// parameters, and would follow. One that has converted or normalized a parameter with a gradient fails instead.
///
/// Only sconce's own types implement this trait, and references and boxes of them. It can be used as
/// `dyn Distribution`.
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
        no_grad(|| self.narrowed(self.draw(&self.spec().batch_of_samples(shape)?)?))
    }

    /// Whether [`rsample`](Self::rsample) works, which it does unless the distribution is discrete.
    #[inline]
    fn has_rsample(&self) -> bool {
        self.is_continuous()
    }

    /// Draws a sample through which gradients reach the parameters.
    #[inline]
    fn rsample(&self) -> Result<Tensor> {
        self.rsample_shaped(&[])
    }

    /// Draws many samples with gradients. The result's shape starts with `shape`.
    #[inline]
    fn rsample_shaped(&self, shape: &[i64]) -> Result<Tensor> {
        self.check_continuous()?;
        self.narrowed(self.draw(&self.spec().batch_of_samples(shape)?)?)
    }

    /// An [`rsample`](Self::rsample) and its [`log_prob`](Self::log_prob).
    ///
    /// No transform is inverted, so the value and the gradients stay right where tanh saturates.
    /// PyTorch does this for transforms with `cache_size=1`.
    #[inline]
    fn rsample_with_log_prob(&self) -> Result<(Tensor, Tensor)> {
        self.check_continuous()?;
        let (sample, log_prob) = self.draw_with_log_prob(&self.spec().batch_of_samples(&[])?)?;
        Ok((self.narrowed(sample)?, log_prob))
    }

    /// The logarithm of the density, or of the probability, of each event in `value`.
    ///
    /// The shape of `value` must end in the event shape, and the rest broadcasts against the batch
    /// shape. A value outside the support is an error, and so is NaN.
    #[inline]
    fn log_prob(&self, value: &Tensor) -> Result<Tensor> {
        self.spec().check_copies()?;
        self.compute_log_prob(value)
    }

    /// The entropy of each distribution, in nats.
    #[inline]
    fn entropy(&self) -> Result<Tensor> {
        self.spec().check_copies()?;
        self.compute_entropy()
    }

    /// The mean, in the shape of a sample.
    #[inline]
    fn mean(&self) -> Result<Tensor> {
        self.spec().check_copies()?;
        self.compute_mean()
    }

    /// The variance of each element, in the shape of a sample.
    #[inline]
    fn variance(&self) -> Result<Tensor> {
        self.spec().check_copies()?;
        self.compute_variance()
    }

    /// The square root of the [`variance`](Self::variance).
    #[inline]
    fn stddev(&self) -> Result<Tensor> {
        self.spec().check_copies()?;
        self.compute_stddev()
    }
}

impl<D: Distribution + ?Sized> Distribution for &D {}

impl<D: Distribution + ?Sized> Distribution for Box<D> {}
