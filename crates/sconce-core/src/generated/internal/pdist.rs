// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_pdist_backward`.
///
/// `_pdist_backward(Tensor grad_output, Tensor self, float p, Tensor pdist) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pdist_backward(
    grad_output: &Tensor,
    input: &Tensor,
    p: f64,
    pdist: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_pdist_backward, (grad_output.raw(), input.raw(), p, pdist.raw()))
    }
}

/// Like `_pdist_backward`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_backward(
    grad_output: &Tensor,
    input: &Tensor,
    p: f64,
    pdist: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_backward(grad_output, input, p, pdist)) }
}

/// Runs PyTorch's `_pdist_backward.out`. Writes to `out`.
///
/// `_pdist_backward.out(Tensor grad_output, Tensor self, float p, Tensor pdist, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_pdist_backward", "_pdist_backward.out"))]
#[inline]
pub unsafe fn _pdist_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    p: f64,
    pdist: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_pdist_backward_out,
            (grad_output.raw(), input.raw(), p, pdist.raw(), out.raw_mut()),
        )
    }
}

/// Like `_pdist_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    p: f64,
    pdist: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_backward_out(grad_output, input, p, pdist, out)) }
}

/// Runs PyTorch's `_pdist_forward`.
///
/// `_pdist_forward(Tensor self, float p=2) -> Tensor`, in every release.
/// [`_pdist_forward_with()`] overrides `p=2`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pdist_forward(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _pdist_forward_with(input, identity) }
}

/// Like `_pdist_forward`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_forward(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_forward(input)) }
}

/// Like [`_pdist_forward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_pdist_forward()`].
#[inline]
pub unsafe fn _pdist_forward_with(
    input: &Tensor,
    options: impl FnOnce(PrivatePdistForwardOptions) -> PrivatePdistForwardOptions,
) -> Result<Tensor> {
    let options = options(PrivatePdistForwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_pdist_forward, (input.raw(), options.p)) }
}

/// Like `_pdist_forward_with`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_forward_with(
    input: &Tensor,
    options: impl FnOnce(PrivatePdistForwardOptions) -> PrivatePdistForwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_forward_with(input, options)) }
}

/// The options of [`_pdist_forward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePdistForwardOptions {
    pub(crate) p: f64,
}

impl Default for PrivatePdistForwardOptions {
    #[inline]
    fn default() -> Self {
        Self { p: 2.0 }
    }
}

impl PrivatePdistForwardOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }
}

/// Runs PyTorch's `_pdist_forward.out`. Writes to `out`.
///
/// `_pdist_forward.out(Tensor self, float p=2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_pdist_forward_out_with()`] overrides `p=2`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_pdist_forward", "_pdist_forward.out"))]
#[inline]
pub unsafe fn _pdist_forward_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _pdist_forward_out_with(input, out, identity) }
}

/// Like `_pdist_forward_out`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_forward_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_forward_out(input, out)) }
}

/// Like [`_pdist_forward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_pdist_forward_out()`].
#[inline]
pub unsafe fn _pdist_forward_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivatePdistForwardOutOptions) -> PrivatePdistForwardOutOptions,
) -> Result<()> {
    let options = options(PrivatePdistForwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_pdist_forward_out, (input.raw(), options.p, out.raw_mut())) }
}

/// Like `_pdist_forward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_pdist_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pdist_forward_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivatePdistForwardOutOptions) -> PrivatePdistForwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pdist_forward_out_with(input, out, options)) }
}

/// The options of [`_pdist_forward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePdistForwardOutOptions {
    pub(crate) p: f64,
}

impl Default for PrivatePdistForwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { p: 2.0 }
    }
}

impl PrivatePdistForwardOutOptions {
    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }
}
