//! The part of a distribution that each family supplies.

use sconce_core::{Result, Tensor};

use crate::kl::Family;
use crate::precision::is_half;
use crate::spec::Spec;
use crate::support::Support;

/// What `Distribution` is built on. Other crates cannot name it, so it also seals that trait.
#[doc(hidden)]
pub trait Internals {
    fn spec(&self) -> &Spec;

    fn support(&self) -> Result<Support>;

    /// One event for each element of `batch`, to which the batch shape broadcasts. It has
    /// gradients if the family can give them, and is not yet in half precision.
    fn draw(&self, batch: &[i64]) -> Result<Tensor>;

    /// A result of `draw`, and its log density.
    #[inline]
    fn draw_with_log_prob(&self, batch: &[i64]) -> Result<(Tensor, Tensor)> {
        let sample = self.draw(batch)?;
        let log_prob = self.compute_log_prob(&sample)?;
        Ok((sample, log_prob))
    }

    #[inline]
    fn is_continuous(&self) -> bool {
        true
    }

    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor>;

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        Err(self.spec().lacks("formula for its entropy"))
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        Err(self.spec().lacks("formula for its mean"))
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        Err(self.spec().lacks("formula for its variance"))
    }

    #[inline]
    fn compute_stddev(&self) -> Result<Tensor> {
        self.compute_variance()?.sqrt()
    }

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

    #[inline]
    fn check_continuous(&self) -> Result<()> {
        match self.is_continuous() {
            true => Ok(()),
            false => Err(self.spec().lacks("`rsample`, since it is discrete")),
        }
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

macro_rules! delegate {
    (@methods $($name:ident($($argument:ident: $type:ty)?) -> $result:ty;)+) => {$(
        fn $name(&self $(, $argument: $type)?) -> $result {
            D::$name(self $(, $argument)?)
        }
    )+};
    ($($pointer:ty),+) => {$(
        impl<D: Internals + ?Sized> Internals for $pointer {
            delegate! { @methods
                spec() -> &Spec;
                support() -> Result<Support>;
                draw(batch: &[i64]) -> Result<Tensor>;
                draw_with_log_prob(batch: &[i64]) -> Result<(Tensor, Tensor)>;
                is_continuous() -> bool;
                compute_log_prob(value: &Tensor) -> Result<Tensor>;
                compute_entropy() -> Result<Tensor>;
                compute_mean() -> Result<Tensor>;
                compute_variance() -> Result<Tensor>;
                compute_stddev() -> Result<Tensor>;
                family() -> Family<'_>;
                kl(q: Family<'_>) -> Result<Option<Tensor>>;
            }
        }
    )+};
}

delegate!(&D, Box<D>);
