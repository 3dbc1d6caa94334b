//! Attention with its weights in view.

use sconce_core::args::OptionalRef;
use sconce_core::{DType, Result, Tensor};

use crate::nn::Buffer;

/// The `[size, size]` mask that keeps each position from seeing later ones: minus infinity above
/// the diagonal, and zero elsewhere. It is PyTorch's `generate_square_subsequent_mask`.
#[inline]
pub fn causal_mask(size: i64) -> Result<Tensor> {
    Tensor::full([size, size], f64::NEG_INFINITY)?.triu(1)
}

/// A mask to add to scores of `dtype`. In a boolean one, true hides a position.
pub(in crate::nn) fn additive(mask: &Tensor, dtype: DType) -> Result<Tensor> {
    if mask.dtype() == DType::Bool {
        return mask
            .zeros_like_with(|o| o.dtype(dtype))?
            .masked_fill(mask, f64::NEG_INFINITY);
    }
    ensure!(
        mask.dtype().is_floating_point(),
        "a mask must be bool or floating-point, but is {}",
        mask.dtype()
    );
    mask.to(dtype)
}

options! {
    /// The options of [`attention_with`].
    pub struct AttentionOptions {
        /// Added to the scores; or, if it is boolean, true where a position is hidden.
        mask: Option<Buffer> = None
            => |mask: impl OptionalRef<Tensor>| crate::nn::declare::hold(mask),
        /// The chance that a weight is dropped. The default is 0.
        dropout: f64 = 0.,
        /// What the scores are multiplied by. The default is one over the root of the query's size.
        scale: Option<f64> = None => |scale: f64| Some(scale),
    }
}

/// Attends from `query` `[.., targets, size]` over `key` and `value` `[.., sources, size]`, and
/// returns the result with the weights `[.., targets, sources]`.
///
/// A boolean mask is true where a position is hidden, as in `MultiheadAttention`.
/// [`Tensor::scaled_dot_product_attention`] reads it the opposite way. That method is faster, if the
/// weights are not needed.
#[inline]
pub fn attention(query: &Tensor, key: &Tensor, value: &Tensor) -> Result<(Tensor, Tensor)> {
    attention_with(query, key, value, |options| options)
}

/// Like [`attention`], with a closure that sets the options.
pub fn attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(AttentionOptions) -> AttentionOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(AttentionOptions::default());
    let scale = options
        .scale
        .unwrap_or((1. / query.size(-1)? as f64).sqrt());
    let mut scores = query.mul_scalar(scale)?.matmul(&key.mt()?)?;
    if let Some(mask) = &options.mask {
        scores = scores.add(&additive(mask, scores.dtype())?)?;
    }
    let weights = scores.softmax(-1)?.dropout(options.dropout, true)?;
    Ok((weights.matmul(value)?, weights))
}
