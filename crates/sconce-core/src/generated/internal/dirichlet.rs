// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_dirichlet_grad`.
///
/// `_dirichlet_grad(Tensor x, Tensor alpha, Tensor total) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _dirichlet_grad(
    x: &Tensor,
    alpha: &Tensor,
    total: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_dirichlet_grad, (x.raw(), alpha.raw(), total.raw())) }
}

/// Like `_dirichlet_grad`, but panics on an error.
///
/// # Safety
/// As for [`_dirichlet_grad()`].
#[inline]
#[track_caller]
pub unsafe fn must__dirichlet_grad(
    x: &Tensor,
    alpha: &Tensor,
    total: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_dirichlet_grad(x, alpha, total)) }
}

/// Runs PyTorch's `_dirichlet_grad.out`. Writes to `out`.
///
/// `_dirichlet_grad.out(Tensor x, Tensor alpha, Tensor total, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_dirichlet_grad", "_dirichlet_grad.out"))]
#[inline]
pub unsafe fn _dirichlet_grad_out(
    x: &Tensor,
    alpha: &Tensor,
    total: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_dirichlet_grad_out,
            (x.raw(), alpha.raw(), total.raw(), out.raw_mut()),
        )
    }
}

/// Like `_dirichlet_grad_out`, but panics on an error.
///
/// # Safety
/// As for [`_dirichlet_grad_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__dirichlet_grad_out(
    x: &Tensor,
    alpha: &Tensor,
    total: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_dirichlet_grad_out(x, alpha, total, out)) }
}
