// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `logit_backward`.
///
/// `logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor`, in every release.
/// [`logit_backward_with()`] overrides `eps=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn logit_backward(grad_output: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { logit_backward_with(grad_output, input, identity) }
}

/// Like `logit_backward`, but panics on an error.
///
/// # Safety
/// As for [`logit_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_logit_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(logit_backward(grad_output, input)) }
}

/// Like [`logit_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`logit_backward()`].
#[inline]
pub unsafe fn logit_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    options: impl FnOnce(LogitBackwardOptions) -> LogitBackwardOptions,
) -> Result<Tensor> {
    let options = options(LogitBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::logit_backward, (grad_output.raw(), input.raw(), options.eps.raw()))
    }
}

/// Like `logit_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`logit_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_logit_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    options: impl FnOnce(LogitBackwardOptions) -> LogitBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(logit_backward_with(grad_output, input, options)) }
}

/// The options of [`logit_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct LogitBackwardOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for LogitBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl LogitBackwardOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// Runs PyTorch's `logit_backward.grad_input`. Writes to `grad_input`.
///
/// `logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`logit_backward_out_with()`] overrides `eps=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("logit_backward", "logit_backward.grad_input"))]
#[inline]
pub unsafe fn logit_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { logit_backward_out_with(grad_output, input, grad_input, identity) }
}

/// Like `logit_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`logit_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_logit_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(logit_backward_out(grad_output, input, grad_input)) }
}

/// Like [`logit_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`logit_backward_out()`].
#[inline]
pub unsafe fn logit_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
    options: impl FnOnce(LogitBackwardOutOptions) -> LogitBackwardOutOptions,
) -> Result<()> {
    let options = options(LogitBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::logit_backward_grad_input,
            (grad_output.raw(), input.raw(), options.eps.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `logit_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`logit_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_logit_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
    options: impl FnOnce(LogitBackwardOutOptions) -> LogitBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(logit_backward_out_with(grad_output, input, grad_input, options)) }
}

/// The options of [`logit_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LogitBackwardOutOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for LogitBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl LogitBackwardOutOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}
