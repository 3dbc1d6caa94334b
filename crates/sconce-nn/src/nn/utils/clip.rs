//! Limits the size of gradients before an optimizer's step.

use std::collections::HashSet;

use sconce_core::args::TensorList;
use sconce_core::{Result, Tensor, no_grad, to_tensors};

use crate::nn::declare::check_not_negative;
use crate::nn::learnable::check_learnable;
use crate::nn::place::identity;

options! {
    /// The options of [`clip_grad_norm_with_`].
    pub struct ClipGradNormOptions {
        /// The order of the norm, which may be infinite. The default is 2.
        norm_type: f64 = 2.,
        /// Whether a norm that is NaN or infinite is an error. By default it is not.
        error_if_nonfinite: bool = false,
    }
}

/// Scales all the gradients of `parameters` alike, so that their joint norm is at most `max_norm`.
/// It returns the norm that they had.
pub fn clip_grad_norm_(parameters: impl TensorList, max_norm: f64) -> Result<Tensor> {
    clip_grad_norm_with_(parameters, max_norm, |options| options)
}

/// Like [`clip_grad_norm_`], with a closure that sets the options.
pub fn clip_grad_norm_with_(
    parameters: impl TensorList,
    max_norm: f64,
    options: impl FnOnce(ClipGradNormOptions) -> ClipGradNormOptions,
) -> Result<Tensor> {
    check_not_negative("max_norm", max_norm)?;
    let options = options(ClipGradNormOptions::default());
    let mut grads = gradients(parameters)?;
    let Some(device) = grads.first().map(Tensor::device) else {
        return Tensor::zeros([]);
    };
    no_grad(|| {
        let norm = |tensor: &Tensor| tensor.linalg_vector_norm_with(|o| o.ord(options.norm_type));
        let norms: Vec<Tensor> = grads
            .iter()
            .map(|grad| norm(grad)?.to(device))
            .collect::<Result<_>>()?;
        let total = norm(&Tensor::stack(norms, 0)?)?;
        let is_refused = options.error_if_nonfinite && !total.isfinite()?.item::<bool>()?;
        ensure!(
            !is_refused,
            "the gradients' norm is {}, so they cannot be clipped",
            total.item_scalar()?
        );
        // Scaling by 1 costs less than asking a GPU whether to scale.
        let scale = total
            .add_scalar(1e-6)?
            .reciprocal()?
            .mul_scalar(max_norm)?
            .clamp_max(1.)?;
        for grad in &mut grads {
            grad.mul_(&scale.to(grad.device())?)?;
        }
        Ok(total)
    })
}

/// Clamps each element of the gradients of `parameters` to within `clip_value` of zero.
pub fn clip_grad_value_(parameters: impl TensorList, clip_value: f64) -> Result<()> {
    check_not_negative("clip_value", clip_value)?;
    let mut grads = gradients(parameters)?.into_iter();
    no_grad(|| grads.try_for_each(|mut grad| grad.clamp_(-clip_value, clip_value).map(drop)))
}

/// Each gradient once.
fn gradients(parameters: impl TensorList) -> Result<Vec<Tensor>> {
    let (mut seen, mut grads) = (HashSet::new(), Vec::new());
    for (index, parameter) in to_tensors(parameters).iter().enumerate() {
        match parameter.grad() {
            Some(grad) => grads.push(grad),
            None if parameter.retains_grad()? => {}
            None => check_learnable(index, parameter)?,
        }
    }
    grads.retain(|grad| seen.insert(identity(grad)));
    Ok(grads)
}
