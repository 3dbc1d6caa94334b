// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_safe_softmax`.
///
/// `_safe_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`, in every release.
/// [`_safe_softmax_with()`] overrides `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _safe_softmax(input: &Tensor, dim: i64) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _safe_softmax_with(input, dim, identity) }
}

/// Like `_safe_softmax`, but panics on an error.
///
/// # Safety
/// As for [`_safe_softmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__safe_softmax(input: &Tensor, dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_safe_softmax(input, dim)) }
}

/// Like [`_safe_softmax()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_safe_softmax()`].
#[inline]
pub unsafe fn _safe_softmax_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(PrivateSafeSoftmaxOptions) -> PrivateSafeSoftmaxOptions,
) -> Result<Tensor> {
    let options = options(PrivateSafeSoftmaxOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_safe_softmax, (input.raw(), dim, options.dtype.raw())) }
}

/// Like `_safe_softmax_with`, but panics on an error.
///
/// # Safety
/// As for [`_safe_softmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__safe_softmax_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(PrivateSafeSoftmaxOptions) -> PrivateSafeSoftmaxOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_safe_softmax_with(input, dim, options)) }
}

/// The options of [`_safe_softmax_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSafeSoftmaxOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateSafeSoftmaxOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl PrivateSafeSoftmaxOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}
