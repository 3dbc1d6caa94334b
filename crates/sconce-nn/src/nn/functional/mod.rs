//! The functions of `torch.nn.functional` that are more than one operator. The others, such as
//! `relu`, `conv2d` and `scaled_dot_product_attention`, are methods of [`Tensor`].

mod attention;
mod interpolate;

use sconce_core::{Result, Tensor};

pub(super) use attention::additive;
pub use attention::{AttentionOptions, attention, attention_with, causal_mask};
pub use interpolate::{InterpolateMode, InterpolateOptions, interpolate};

options! {
    /// The options of [`normalize_with`].
    pub struct NormalizeOptions {
        /// The order of the norm. The default is 2.
        p: f64 = 2.,
        /// The dimension along which the vectors lie. The default is 1.
        dim: i64 = 1,
        /// The least norm that is divided by. The default is 1e-12.
        eps: f64 = 1e-12,
    }
}

/// Scales each vector along dimension 1 to a Euclidean length of 1.
pub fn normalize(x: &Tensor) -> Result<Tensor> {
    normalize_with(x, |options| options)
}

/// Like [`normalize`], with a closure that sets the options.
pub fn normalize_with(
    x: &Tensor,
    options: impl FnOnce(NormalizeOptions) -> NormalizeOptions,
) -> Result<Tensor> {
    let NormalizeOptions { p, dim, eps } = options(NormalizeOptions::default());
    x.div(
        &x.linalg_vector_norm_with(|o| o.ord(p).dim(dim).keepdim(true))?
            .clamp_min(eps)?,
    )
}
