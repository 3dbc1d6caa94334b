// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `gelu_backward`.
///
/// `gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor`, in every release.
/// [`gelu_backward_with()`] overrides `approximate='none'`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn gelu_backward(grad_output: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { gelu_backward_with(grad_output, input, identity) }
}

/// Like `gelu_backward`, but panics on an error.
///
/// # Safety
/// As for [`gelu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_gelu_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(gelu_backward(grad_output, input)) }
}

/// Like [`gelu_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`gelu_backward()`].
#[inline]
pub unsafe fn gelu_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    options: impl FnOnce(GeluBackwardOptions) -> GeluBackwardOptions,
) -> Result<Tensor> {
    let options = options(GeluBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::gelu_backward,
            (grad_output.raw(), input.raw(), options.approximate.raw()),
        )
    }
}

/// Like `gelu_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`gelu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_gelu_backward_with(
    grad_output: &Tensor,
    input: &Tensor,
    options: impl FnOnce(GeluBackwardOptions) -> GeluBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(gelu_backward_with(grad_output, input, options)) }
}

/// The options of [`gelu_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct GeluBackwardOptions {
    pub(crate) approximate: Cow<'static, str>,
}

impl Default for GeluBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            approximate: Cow::Borrowed("none"),
        }
    }
}

impl GeluBackwardOptions {
    /// Sets `approximate`, which is `'none'` by default.
    #[inline]
    pub fn approximate(mut self, approximate: &str) -> Self {
        self.approximate = Cow::Owned(approximate.to_owned());
        self
    }
}

/// Runs PyTorch's `gelu_backward.grad_input`. Writes to `grad_input`.
///
/// `gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
/// [`gelu_backward_out_with()`] overrides `approximate='none'`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("gelu_backward", "gelu_backward.grad_input"))]
#[inline]
pub unsafe fn gelu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { gelu_backward_out_with(grad_output, input, grad_input, identity) }
}

/// Like `gelu_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`gelu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_gelu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(gelu_backward_out(grad_output, input, grad_input)) }
}

/// Like [`gelu_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`gelu_backward_out()`].
#[inline]
pub unsafe fn gelu_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
    options: impl FnOnce(GeluBackwardOutOptions) -> GeluBackwardOutOptions,
) -> Result<()> {
    let options = options(GeluBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::gelu_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                options.approximate.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `gelu_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`gelu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_gelu_backward_out_with(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
    options: impl FnOnce(GeluBackwardOutOptions) -> GeluBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(gelu_backward_out_with(grad_output, input, grad_input, options)) }
}

/// The options of [`gelu_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct GeluBackwardOutOptions {
    pub(crate) approximate: Cow<'static, str>,
}

impl Default for GeluBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            approximate: Cow::Borrowed("none"),
        }
    }
}

impl GeluBackwardOutOptions {
    /// Sets `approximate`, which is `'none'` by default.
    #[inline]
    pub fn approximate(mut self, approximate: &str) -> Self {
        self.approximate = Cow::Owned(approximate.to_owned());
        self
    }
}
