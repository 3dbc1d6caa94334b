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
}

impl Outcomes {
    /// Each outcome's term of the entropy.
    #[inline]
    pub fn entropy(&self) -> Result<Tensor> {
        self.probs.mul(&finite_or_zero(&self.log_probs)?)?.neg()
    }

    /// Each outcome's term of the KL divergence. `given` is the parameter of `q`.
    #[inline]
    pub fn kl(&self, q: &Self, given: &Given) -> Result<Tensor> {
        // The probability of a finite logit may underflow, but its outcome is possible.
        let is_impossible = match given {
            Given::Probs(_) => q.probs.eq_scalar(0)?,
            Given::Logits(_) => q.log_probs.isneginf()?,
        };
        let is_absent = self.probs.eq_scalar(0)?;
        let log_ratio = self.log_probs.sub(&q.log_probs)?;
        let log_ratio = log_ratio.masked_fill(&is_absent.logical_or(&is_impossible)?, 0)?;
        let is_infinite = is_impossible.logical_and(&is_absent.logical_not()?)?;
        (self.probs.mul(&log_ratio)?).masked_fill(&is_infinite, f64::INFINITY)
    }
}
