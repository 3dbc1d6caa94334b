// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_backward`.
///
/// `_backward(Tensor self, Tensor[] inputs, Tensor? gradient=None, bool? retain_graph=None, bool create_graph=False) -> ()`, in every release.
/// [`_backward_with()`] overrides `gradient=None`, `retain_graph=None`, `create_graph=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _backward(input: &Tensor, inputs: impl IntoTensorList) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _backward_with(input, inputs, identity) }
}

/// Like `_backward`, but panics on an error.
///
/// # Safety
/// As for [`_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__backward(input: &Tensor, inputs: impl IntoTensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_backward(input, inputs)) }
}

/// Like [`_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_backward()`].
#[inline]
pub unsafe fn _backward_with(
    input: &Tensor,
    inputs: impl IntoTensorList,
    options: impl FnOnce(PrivateBackwardOptions) -> PrivateBackwardOptions,
) -> Result<()> {
    let options = options(PrivateBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_backward,
            (
                input.raw(),
                inputs.into_list()?.tensors().raw(),
                options.gradient.raw(),
                options.retain_graph.raw(),
                options.create_graph,
            ),
        )
    }
}

/// Like `_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__backward_with(
    input: &Tensor,
    inputs: impl IntoTensorList,
    options: impl FnOnce(PrivateBackwardOptions) -> PrivateBackwardOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_backward_with(input, inputs, options)) }
}

/// The options of [`_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateBackwardOptions {
    pub(crate) gradient: Option<Tensor>,
    pub(crate) retain_graph: Option<bool>,
    pub(crate) create_graph: bool,
}

impl Default for PrivateBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            gradient: None,
            retain_graph: None,
            create_graph: false,
        }
    }
}

impl PrivateBackwardOptions {
    /// Sets `gradient`, which is `None` by default.
    #[inline]
    pub fn gradient(mut self, gradient: impl OptionalRef<Tensor>) -> Self {
        self.gradient = gradient.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `retain_graph`, which is `None` by default.
    #[inline]
    pub fn retain_graph(mut self, retain_graph: impl Into<Option<bool>>) -> Self {
        self.retain_graph = retain_graph.into();
        self
    }

    /// Sets `create_graph`, which is `False` by default.
    #[inline]
    pub fn create_graph(mut self, create_graph: bool) -> Self {
        self.create_graph = create_graph;
        self
    }
}
