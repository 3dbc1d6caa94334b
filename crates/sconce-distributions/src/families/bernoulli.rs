//! The Bernoulli distribution.

use sconce_core::{Result, Tensor};

use super::describe;
use super::outcomes::{Given, Outcomes};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::{self, Family};
use crate::math::{clamp_probs, finite_or_zero};
use crate::range::Range;
use crate::spec::{Spec, expanded};
use crate::support::Support;

/// The Bernoulli distribution, of 0 and 1.
///
/// Its samples are floats, and it has no `rsample`.
#[derive(Debug)]
pub struct Bernoulli {
    spec: Spec,
    given: Given,
}

impl Bernoulli {
    /// Takes the probability of 1.
    ///
    /// As in PyTorch, `log_prob` keeps it an epsilon away from 0 and 1, and so is always finite.
    #[inline]
    pub fn from_probs(probs: &Tensor) -> Result<Self> {
        let (spec, [probs]) = Spec::elementwise("Bernoulli", [("probs", probs, Range::UNIT)])?;
        let given = Given::Probs(probs);
        Ok(Self { spec, given })
    }

    /// Takes the log odds of 1, which may be infinite.
    #[inline]
    pub fn from_logits(logits: &Tensor) -> Result<Self> {
        let (spec, [logits]) = Spec::elementwise("Bernoulli", [("logits", logits, Range::NUMBER)])?;
        let given = Given::Logits(logits);
        Ok(Self { spec, given })
    }

    /// The probability of 1.
    #[inline]
    pub fn probs(&self) -> Result<Tensor> {
        match &self.given {
            Given::Probs(probs) => Ok(probs.shallow_clone()),
            Given::Logits(logits) => logits.sigmoid(),
        }
    }

    /// The log odds of 1.
    #[inline]
    pub fn logits(&self) -> Result<Tensor> {
        match &self.given {
            Given::Probs(probs) => clamp_probs(probs)?.logit(),
            Given::Logits(logits) => Ok(logits.shallow_clone()),
        }
    }

    /// 0 and 1, along a new last dimension.
    #[inline]
    fn outcomes(&self) -> Result<Outcomes> {
        let logits = self.logits()?;
        let logits = Tensor::stack([&logits.neg()?, &logits], -1)?;
        let probs = match &self.given {
            Given::Probs(probs) => Tensor::stack([&probs.rsub_scalar(1)?, probs], -1)?,
            Given::Logits(_) => logits.sigmoid()?,
        };
        let log_probs = logits.log_sigmoid()?;
        Ok(Outcomes::new(probs, log_probs, &self.given))
    }
}

impl Distribution for Bernoulli {}

impl Internals for Bernoulli {
    describe!(Bernoulli, |_| Support::Binary);

    #[inline]
    fn is_continuous(&self) -> bool {
        false
    }

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        let (value, logits) = (self.checked(value)?, self.logits()?);
        // Unlike a cross entropy, this never multiplies an infinite logit by 0.
        let constant = value.detach()?;
        let signs = constant.rsub_scalar_with(-1, |o| o.alpha(-2))?;
        let log_prob = logits.mul(&signs)?.log_sigmoid()?;
        match value.requires_grad() {
            // A straight-through estimator needs the cross entropy's gradient of the value.
            true => log_prob.addcmul(&value.sub(&constant)?, &finite_or_zero(&logits)?),
            false => Ok(log_prob),
        }
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        self.outcomes()?.entropy()?.sum_dim(-1)
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        self.probs()
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        let [no, yes] = self.outcomes()?.probs.unbind_array(-1)?;
        yes.mul(&no)
    }

    #[inline]
    fn compute_stddev(&self) -> Result<Tensor> {
        match &self.given {
            // The root of a variance that has underflowed would have no gradient.
            Given::Logits(_) => self.outcomes()?.log_probs.mean_dim(-1)?.exp(),
            Given::Probs(_) => self.compute_variance()?.sqrt(),
        }
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        expanded(&self.probs()?, batch)?.bernoulli()
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        match q {
            Family::Bernoulli(q) => self.outcomes()?.kl(&q.outcomes()?)?.sum_dim(-1),
            // The factorials of 0 and 1 are both 1.
            Family::Poisson(q) => kl::from_mean_log_prob(self, q.log_weight(&self.probs()?)?),
            _ => return Ok(None),
        }
        .map(Some)
    }
}
