//! What Bernoulli and Categorical share: outcomes with probabilities, which may be 0.

use sconce_core::{Result, Tensor};

use crate::math::finite_or_zero;

/// The parameter in the form that it was given in. The other form is computed when it is needed.
#[derive(Debug)]
pub enum Given {
    Probs(Tensor),
    Logits(Tensor),
}

/// Each element stands for one outcome.
pub struct Outcomes {
    pub probs: Tensor,
    /// Finite for a probability that was given as 0, but not for a masked logit.
    pub log_probs: Tensor,
    is_from_logits: bool,
}

impl Outcomes {
    #[inline]
    pub fn new(probs: Tensor, log_probs: Tensor, given: &Given) -> Self {
        let is_from_logits = matches!(given, Given::Logits(_));
        Self {
            probs,
            log_probs,
            is_from_logits,
        }
    }

    /// Each outcome's term of the entropy.
    #[inline]
    pub fn entropy(&self) -> Result<Tensor> {
        self.probs.mul(&finite_or_zero(&self.log_probs)?)?.neg()
    }

    /// Each outcome's term of the KL divergence.
    #[inline]
    pub fn kl(&self, q: &Self) -> Result<Tensor> {
        let is_impossible = q.is_impossible()?;
        let is_unweighted = self.probs.eq_scalar(0)?.logical_or(&is_impossible)?;
        let log_ratio = (self.log_probs.sub(&q.log_probs)?).masked_fill(&is_unweighted, 0)?;
        let is_infinite = is_impossible.logical_and(&self.is_impossible()?.logical_not()?)?;
        (self.probs.mul(&log_ratio)?).masked_fill(&is_infinite, f64::INFINITY)
    }

    /// The probability of a finite logit may underflow, but its outcome is possible.
    #[inline]
    fn is_impossible(&self) -> Result<Tensor> {
        match self.is_from_logits {
            true => self.log_probs.isneginf(),
            false => self.probs.eq_scalar(0),
        }
    }
}
