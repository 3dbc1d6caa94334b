// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_euclidean_dist`.
///
/// `_euclidean_dist(Tensor x1, Tensor x2) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _euclidean_dist(x1: &Tensor, x2: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_euclidean_dist, (x1.raw(), x2.raw())) }
}

/// Like `_euclidean_dist`, but panics on an error.
///
/// # Safety
/// As for [`_euclidean_dist()`].
#[inline]
#[track_caller]
pub unsafe fn must__euclidean_dist(x1: &Tensor, x2: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_euclidean_dist(x1, x2)) }
}

/// Runs PyTorch's `_euclidean_dist.out`. Writes to `out`.
///
/// `_euclidean_dist.out(Tensor x1, Tensor x2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_euclidean_dist", "_euclidean_dist.out"))]
#[inline]
pub unsafe fn _euclidean_dist_out(
    x1: &Tensor,
    x2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_euclidean_dist_out, (x1.raw(), x2.raw(), out.raw_mut())) }
}

/// Like `_euclidean_dist_out`, but panics on an error.
///
/// # Safety
/// As for [`_euclidean_dist_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__euclidean_dist_out(x1: &Tensor, x2: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_euclidean_dist_out(x1, x2, out)) }
}
