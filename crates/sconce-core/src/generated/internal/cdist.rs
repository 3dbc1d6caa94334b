// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_cdist_backward`.
///
/// `_cdist_backward(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cdist_backward(
    grad_output: &Tensor,
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    cdist: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cdist_backward,
            (grad_output.raw(), x1.raw(), x2.raw(), p, cdist.raw()),
        )
    }
}

/// Like `_cdist_backward`, but panics on an error.
///
/// # Safety
/// As for [`_cdist_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__cdist_backward(
    grad_output: &Tensor,
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    cdist: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cdist_backward(grad_output, x1, x2, p, cdist)) }
}

/// Runs PyTorch's `_cdist_backward.out`. Writes to `out`.
///
/// `_cdist_backward.out(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cdist_backward", "_cdist_backward.out"))]
#[inline]
pub unsafe fn _cdist_backward_out(
    grad_output: &Tensor,
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    cdist: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cdist_backward_out,
            (grad_output.raw(), x1.raw(), x2.raw(), p, cdist.raw(), out.raw_mut()),
        )
    }
}

/// Like `_cdist_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_cdist_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cdist_backward_out(
    grad_output: &Tensor,
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    cdist: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cdist_backward_out(grad_output, x1, x2, p, cdist, out)) }
}

/// Runs PyTorch's `_cdist_forward`.
///
/// `_cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cdist_forward(
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    compute_mode: impl Into<Option<i64>>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_cdist_forward, (x1.raw(), x2.raw(), p, compute_mode.into().raw()))
    }
}

/// Like `_cdist_forward`, but panics on an error.
///
/// # Safety
/// As for [`_cdist_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__cdist_forward(
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    compute_mode: impl Into<Option<i64>>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cdist_forward(x1, x2, p, compute_mode)) }
}

/// Runs PyTorch's `_cdist_forward.out`. Writes to `out`.
///
/// `_cdist_forward.out(Tensor x1, Tensor x2, float p, int? compute_mode, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cdist_forward", "_cdist_forward.out"))]
#[inline]
pub unsafe fn _cdist_forward_out(
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    compute_mode: impl Into<Option<i64>>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cdist_forward_out,
            (x1.raw(), x2.raw(), p, compute_mode.into().raw(), out.raw_mut()),
        )
    }
}

/// Like `_cdist_forward_out`, but panics on an error.
///
/// # Safety
/// As for [`_cdist_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cdist_forward_out(
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    compute_mode: impl Into<Option<i64>>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cdist_forward_out(x1, x2, p, compute_mode, out)) }
}
