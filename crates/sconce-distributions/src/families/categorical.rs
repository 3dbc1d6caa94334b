//! The categorical distribution.

use sconce_core::{DType, Result, Tensor};

use super::describe;
use super::outcomes::{Given, Outcomes};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::Family;
use crate::math::clamp_probs;
use crate::precision::cast;
use crate::range::Range;
use crate::spec::{Spec, expanded, joined};
use crate::support::Support;

/// The distribution of an index into the last dimension of its parameter.
///
/// Its samples are int64, and it has no `rsample`. As in PyTorch, its mean and variance are NaN.
#[derive(Debug)]
pub struct Categorical {
    spec: Spec,
    /// Normalized.
    given: Given,
    count: i64,
}

impl Categorical {
    /// Takes weights that are not negative, and divides them by their sum.
    ///
    /// As in PyTorch, `log_prob` keeps them an epsilon away from 0 and 1, and so is always finite.
    #[inline]
    pub fn from_probs(probs: &Tensor) -> Result<Self> {
        let parameter = ("probs", probs, Range::NON_NEGATIVE);
        let (mut spec, weights, count) = Spec::of_vectors("Categorical", parameter)?;
        spec.note_copy("probs", probs);
        let sums = weights.sum_dim_with(-1, |o| o.keepdim(true))?;
        let rule = "have a positive, finite sum in each row";
        spec.require("probs", rule, Range::POSITIVE.holds(&sums)?)?;
        let given = Given::Probs(weights.div(&sums)?);
        Ok(Self { spec, given, count })
    }

    /// Takes log probabilities, which need not be normalized. Minus infinity masks a category.
    #[inline]
    pub fn from_logits(logits: &Tensor) -> Result<Self> {
        let parameter = ("logits", logits, Range::NUMBER);
        let (mut spec, adopted, count) = Spec::of_vectors("Categorical", parameter)?;
        spec.note_copy("logits", logits);
        let logits = adopted.log_softmax(-1)?;
        let rule = "have a finite maximum in each row";
        spec.require("logits", rule, Range::NUMBER.holds(&logits)?)?;
        let given = Given::Logits(logits);
        Ok(Self { spec, given, count })
    }

    /// The probability of each category.
    #[inline]
    pub fn probs(&self) -> Result<Tensor> {
        match &self.given {
            Given::Probs(probs) => Ok(probs.shallow_clone()),
            Given::Logits(logits) => logits.softmax(-1),
        }
    }

    /// The log probability of each category.
    #[inline]
    pub fn logits(&self) -> Result<Tensor> {
        match &self.given {
            Given::Probs(probs) => clamp_probs(probs)?.log(),
            Given::Logits(logits) => Ok(logits.shallow_clone()),
        }
    }

    #[inline]
    fn outcomes(&self) -> Result<Outcomes> {
        let (probs, log_probs) = (self.probs()?, self.logits()?);
        Ok(Outcomes::new(probs, log_probs, &self.given))
    }
}

impl Distribution for Categorical {}

impl Internals for Categorical {
    describe!(Categorical, |it| Support::Indices(it.count));

    #[inline]
    fn is_continuous(&self) -> bool {
        false
    }

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        let index = cast(&self.checked(value)?, DType::I64)?;
        let batch = self.spec.broadcast_batch("value", &index.shape())?;
        let logits = expanded(&self.logits()?, &joined(&batch, &[self.count]))?;
        let index = expanded(&index, &batch)?.unsqueeze(-1)?;
        logits.gather(-1, &index)?.squeeze_dim(-1)
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        self.outcomes()?.entropy()?.sum_dim(-1)
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        self.spec.full(&self.spec.batch, f64::NAN)
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        self.mean()
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        // This also refuses sizes whose product overflows.
        let probs = expanded(&self.probs()?, &joined(batch, &[self.count]))?;
        if probs.numel() == 0 {
            return Tensor::zeros_with(batch, |o| o.dtype(DType::I64).device(self.spec.device));
        }
        // Each row of probabilities is used once, for all of its samples.
        let samples = &batch[..batch.len() - self.spec.batch.len()];
        let rows = samples.iter().try_fold(probs, |it, _| it.select(0, 0))?;
        (rows.reshape([-1, self.count])?)
            .multinomial_with(samples.iter().product(), |o| o.replacement(true))?
            .t()?
            .reshape(batch)
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        let Family::Categorical(q) = q else {
            return Ok(None);
        };
        self.spec.check_same_length(self.count, q.count)?;
        let terms = self.outcomes()?.kl(&q.outcomes()?)?;
        terms.sum_dim(-1).map(Some)
    }
}
