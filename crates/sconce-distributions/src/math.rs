//! Arithmetic that several families share.

use sconce_core::{Result, Tensor};

/// `ln(2π) / 2`.
pub const HALF_LOG_TAU: f64 = 0.918_938_533_204_672_8;

/// `x * ln(y)`. Where both are 0, so are the result and its gradients.
#[inline]
pub fn xlogy(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    let both_zero = x.eq_scalar(0)?.logical_and(&y.eq_scalar(0)?)?;
    x.xlogy(&y.masked_fill(&both_zero, 1)?)
}

/// Keeps probabilities away from 0 and 1, so that their logits are finite.
#[inline]
pub fn clamp_probs(probs: &Tensor) -> Result<Tensor> {
    let margin = probs.dtype().finfo()?.eps;
    probs.clamp(margin, 1. - margin)
}

/// Replaces what is not finite by 0, in a factor that will meet a 0.
#[inline]
pub fn finite_or_zero(x: &Tensor) -> Result<Tensor> {
    x.nan_to_num_with(|o| o.posinf(0.).neginf(0.))
}

/// Adds up the last `count` dimensions.
#[inline]
pub fn sum_last(x: Tensor, count: usize) -> Result<Tensor> {
    match count {
        // An empty list of dimensions would stand for all of them.
        0 => Ok(x),
        _ => x.sum_dim(Vec::from_iter(-(count as i64)..0)),
    }
}
