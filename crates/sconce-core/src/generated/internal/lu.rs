// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_lu_with_info`.
///
/// `_lu_with_info(Tensor self, bool pivot=True, bool check_errors=True) -> (Tensor LU, Tensor pivots, Tensor info)`, in every release.
/// [`_lu_with_info_with()`] overrides `pivot=True`, `check_errors=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _lu_with_info(input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _lu_with_info_with(input, identity) }
}

/// Like `_lu_with_info`, but panics on an error.
///
/// # Safety
/// As for [`_lu_with_info()`].
#[inline]
#[track_caller]
pub unsafe fn must__lu_with_info(input: &Tensor) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_lu_with_info(input)) }
}

/// Like [`_lu_with_info()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_lu_with_info()`].
#[inline]
pub unsafe fn _lu_with_info_with(
    input: &Tensor,
    options: impl FnOnce(PrivateLuWithInfoOptions) -> PrivateLuWithInfoOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(PrivateLuWithInfoOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_lu_with_info, (input.raw(), options.pivot, options.check_errors))
    }
}

/// Like `_lu_with_info_with`, but panics on an error.
///
/// # Safety
/// As for [`_lu_with_info()`].
#[inline]
#[track_caller]
pub unsafe fn must__lu_with_info_with(
    input: &Tensor,
    options: impl FnOnce(PrivateLuWithInfoOptions) -> PrivateLuWithInfoOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_lu_with_info_with(input, options)) }
}

/// The options of [`_lu_with_info_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateLuWithInfoOptions {
    pub(crate) pivot: bool,
    pub(crate) check_errors: bool,
}

impl Default for PrivateLuWithInfoOptions {
    #[inline]
    fn default() -> Self {
        Self {
            pivot: true,
            check_errors: true,
        }
    }
}

impl PrivateLuWithInfoOptions {
    /// Sets `pivot`, which is `True` by default.
    #[inline]
    pub fn pivot(mut self, pivot: bool) -> Self {
        self.pivot = pivot;
        self
    }

    /// Sets `check_errors`, which is `True` by default.
    #[inline]
    pub fn check_errors(mut self, check_errors: bool) -> Self {
        self.check_errors = check_errors;
        self
    }
}
