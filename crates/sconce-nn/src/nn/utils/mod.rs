//! The helpers of `torch.nn.utils`: clipping gradients, and building a model without its weights.

mod clip;
pub(super) mod skip;

pub use clip::{ClipGradNormOptions, clip_grad_norm_, clip_grad_norm_with_, clip_grad_value_};
pub use skip::skip_init;
