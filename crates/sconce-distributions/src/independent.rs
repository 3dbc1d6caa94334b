//! Batch dimensions taken as one event.

use sconce_core::{Result, Shape, Tensor};

use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::{Family, kl_divergence, no_formula};
use crate::math::sum_last;
use crate::spec::{Spec, joined};
use crate::support::Support;

/// Takes the last batch dimensions of a distribution as part of its event, so that `log_prob`,
/// `entropy` and the KL divergence are summed over them.
///
/// Around a [`Normal`](crate::Normal), it gives a multivariate normal with a diagonal covariance.
#[derive(Debug)]
pub struct Independent<D> {
    spec: Spec,
    base: D,
    reinterpreted: Shape,
}

impl<D: Distribution> Independent<D> {
    /// Moves the last `reinterpreted_batch_ndims` dimensions of the batch shape to the event shape.
    pub fn new(base: D, reinterpreted_batch_ndims: usize) -> Result<Self> {
        let mut spec = base.spec().clone();
        spec.name = "Independent";
        let batch = &base.spec().batch;
        let Some(kept) = batch.len().checked_sub(reinterpreted_batch_ndims) else {
            let rule = format!("not exceed the dimensions of the batch shape {batch}");
            return Err(spec.invalid("reinterpreted_batch_ndims", &rule));
        };
        let reinterpreted = Shape::from(&batch[kept..]);
        spec.batch = Shape::from(&batch[..kept]);
        spec.event = joined(&reinterpreted, &spec.event);
        Ok(Self {
            spec,
            base,
            reinterpreted,
        })
    }

    /// The distribution that it wraps.
    pub fn base_dist(&self) -> &D {
        &self.base
    }
}

impl<D: Distribution> Distribution for Independent<D> {}

impl<D: Distribution> Internals for Independent<D> {
    fn is_continuous(&self) -> bool {
        self.base.has_rsample()
    }

    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        self.spec.check_shape(value)?;
        sum_last(self.base.log_prob(value)?, self.reinterpreted.len())
    }

    fn compute_entropy(&self) -> Result<Tensor> {
        sum_last(self.base.entropy()?, self.reinterpreted.len())
    }

    fn compute_mean(&self) -> Result<Tensor> {
        self.base.mean()
    }

    fn compute_variance(&self) -> Result<Tensor> {
        self.base.variance()
    }

    fn compute_stddev(&self) -> Result<Tensor> {
        self.base.stddev()
    }

    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn support(&self) -> Result<Support> {
        self.base.support()
    }

    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        self.base.draw(&joined(batch, &self.reinterpreted))
    }

    fn draw_with_log_prob(&self, batch: &[i64]) -> Result<(Tensor, Tensor)> {
        let (sample, log_prob) =
            (self.base).draw_with_log_prob(&joined(batch, &self.reinterpreted))?;
        Ok((sample, sum_last(log_prob, self.reinterpreted.len())?))
    }

    fn family(&self) -> Family<'_> {
        Family::Independent(&self.base, self.reinterpreted.len())
    }

    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        let Family::Independent(base, dims) = q else {
            return Ok(None);
        };
        if dims != self.reinterpreted.len() {
            let q = "one that reinterprets another number of dimensions";
            return Err(no_formula("an Independent", q));
        }
        sum_last(kl_divergence(&self.base, base)?, dims).map(Some)
    }
}
