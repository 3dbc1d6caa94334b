//! Limits the size of gradients before an optimizer's step.

use std::collections::HashSet;

use sconce_core::args::IntoTensorList;
use sconce_core::{Result, Tensor, collect_tensors, no_grad};

use crate::nn::declare::check_not_negative;
use crate::nn::learnable::check_learnable;
use crate::nn::place::identity;
use crate::optim::list::List;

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
pub fn clip_grad_norm_(parameters: impl IntoTensorList, max_norm: f64) -> Result<Tensor> {
    clip_grad_norm_with_(parameters, max_norm, |options| options)
}

/// Like [`clip_grad_norm_`], with a closure that sets the options.
pub fn clip_grad_norm_with_(
    parameters: impl IntoTensorList,
    max_norm: f64,
    options: impl FnOnce(ClipGradNormOptions) -> ClipGradNormOptions,
) -> Result<Tensor> {
    check_not_negative("max_norm", max_norm)?;
    let options = options(ClipGradNormOptions::default());
    let mut grads = gradients(parameters)?;
    let Some(device) = grads.first().map(|[list]| list.0[0].device()) else {
        return Tensor::zeros([]);
    };
    no_grad(|| {
        let mut norms = Vec::new();
        for [list] in &grads {
            for norm in list.norm(options.norm_type)?.0 {
                norms.push(norm.to(device)?);
            }
        }
        let total =
            Tensor::stack(norms, 0)?.linalg_vector_norm_with(|o| o.ord(options.norm_type))?;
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
        (grads.iter_mut()).try_for_each(|[list]| list.scale_(&scale))?;
        Ok(total)
    })
}

/// Clamps each element of the gradients of `parameters` to within `clip_value` of zero.
pub fn clip_grad_value_(parameters: impl IntoTensorList, clip_value: f64) -> Result<()> {
    check_not_negative("clip_value", clip_value)?;
    let mut grads = gradients(parameters)?.into_iter();
    no_grad(|| {
        grads.try_for_each(|[mut list]| match &mut list.0[..] {
            [only] => only.clamp_(-clip_value, clip_value).map(drop),
            _ => list
                .clamp_min_(-clip_value)?
                .clamp_max_(clip_value)
                .map(drop),
        })
    })
}

/// Each gradient once, in lists that one kernel can take.
fn gradients(parameters: impl IntoTensorList) -> Result<Vec<[List; 1]>> {
    let (mut seen, mut grads) = (HashSet::new(), Vec::new());
    for (index, parameter) in collect_tensors(parameters)?.iter().enumerate() {
        match parameter.grad() {
            Some(grad) => grads.push(grad),
            None if parameter.retains_grad()? => {}
            None => check_learnable(index, parameter)?,
        }
    }
    grads.retain(|grad| seen.insert(identity(grad)));
    Ok(List::batches(grads.into_iter().map(|grad| [grad])))
}
