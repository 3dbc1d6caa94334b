// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `affine_grid_generator_backward`.
///
/// `affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn affine_grid_generator_backward(
    grad: &Tensor,
    size: impl IntList,
    align_corners: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::affine_grid_generator_backward,
            (grad.raw(), size.ints().raw(), align_corners),
        )
    }
}

/// Like `affine_grid_generator_backward`, but panics on an error.
///
/// # Safety
/// As for [`affine_grid_generator_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_affine_grid_generator_backward(
    grad: &Tensor,
    size: impl IntList,
    align_corners: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(affine_grid_generator_backward(grad, size, align_corners)) }
}
