// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_stack`.
///
/// `_stack(Tensor[] tensors, int dim=0) -> Tensor`, in every release.
/// [`_stack_with()`] overrides `dim=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _stack(tensors: impl IntoTensorList) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _stack_with(tensors, identity) }
}

/// Like `_stack`, but panics on an error.
///
/// # Safety
/// As for [`_stack()`].
#[inline]
#[track_caller]
pub unsafe fn must__stack(tensors: impl IntoTensorList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_stack(tensors)) }
}

/// Like [`_stack()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_stack()`].
#[inline]
pub unsafe fn _stack_with(
    tensors: impl IntoTensorList,
    options: impl FnOnce(PrivateStackOptions) -> PrivateStackOptions,
) -> Result<Tensor> {
    let options = options(PrivateStackOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_stack, (tensors.into_list()?.tensors().raw(), options.dim)) }
}

/// Like `_stack_with`, but panics on an error.
///
/// # Safety
/// As for [`_stack()`].
#[inline]
#[track_caller]
pub unsafe fn must__stack_with(
    tensors: impl IntoTensorList,
    options: impl FnOnce(PrivateStackOptions) -> PrivateStackOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_stack_with(tensors, options)) }
}

/// The options of [`_stack_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateStackOptions {
    pub(crate) dim: i64,
}

impl Default for PrivateStackOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl PrivateStackOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_stack.out`. Writes to `out`.
///
/// `_stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_stack_out_with()`] overrides `dim=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_stack", "_stack.out"))]
#[inline]
pub unsafe fn _stack_out(tensors: impl IntoTensorList, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _stack_out_with(tensors, out, identity) }
}

/// Like `_stack_out`, but panics on an error.
///
/// # Safety
/// As for [`_stack_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__stack_out(tensors: impl IntoTensorList, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_stack_out(tensors, out)) }
}

/// Like [`_stack_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_stack_out()`].
#[inline]
pub unsafe fn _stack_out_with(
    tensors: impl IntoTensorList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateStackOutOptions) -> PrivateStackOutOptions,
) -> Result<()> {
    let options = options(PrivateStackOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_stack_out,
            (tensors.into_list()?.tensors().raw(), options.dim, out.raw_mut()),
        )
    }
}

/// Like `_stack_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_stack_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__stack_out_with(
    tensors: impl IntoTensorList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateStackOutOptions) -> PrivateStackOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_stack_out_with(tensors, out, options)) }
}

/// The options of [`_stack_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateStackOutOptions {
    pub(crate) dim: i64,
}

impl Default for PrivateStackOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl PrivateStackOutOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}
