// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_unique`.
///
/// `_unique(Tensor self, bool sorted=True, bool return_inverse=False) -> (Tensor, Tensor)`, in every release.
/// [`_unique_with()`] overrides `sorted=True`, `return_inverse=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unique(input: &Tensor) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _unique_with(input, identity) }
}

/// Like `_unique`, but panics on an error.
///
/// # Safety
/// As for [`_unique()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique(input: &Tensor) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique(input)) }
}

/// Like [`_unique()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_unique()`].
#[inline]
pub unsafe fn _unique_with(
    input: &Tensor,
    options: impl FnOnce(PrivateUniqueOptions) -> PrivateUniqueOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateUniqueOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_unique, (input.raw(), options.sorted, options.return_inverse)) }
}

/// Like `_unique_with`, but panics on an error.
///
/// # Safety
/// As for [`_unique()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique_with(
    input: &Tensor,
    options: impl FnOnce(PrivateUniqueOptions) -> PrivateUniqueOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique_with(input, options)) }
}

/// The options of [`_unique_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUniqueOptions {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
}

impl Default for PrivateUniqueOptions {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
        }
    }
}

impl PrivateUniqueOptions {
    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }

    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }
}

/// Runs PyTorch's `_unique.out`. Writes to `out0`, `out1`.
///
/// `_unique.out(Tensor self, bool sorted=True, bool return_inverse=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_unique_out_with()`] overrides `sorted=True`, `return_inverse=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_unique", "_unique.out"))]
#[inline]
pub unsafe fn _unique_out(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _unique_out_with(input, out0, out1, identity) }
}

/// Like `_unique_out`, but panics on an error.
///
/// # Safety
/// As for [`_unique_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique_out(input: &Tensor, out0: &mut Tensor, out1: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique_out(input, out0, out1)) }
}

/// Like [`_unique_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_unique_out()`].
#[inline]
pub unsafe fn _unique_out_with(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateUniqueOutOptions) -> PrivateUniqueOutOptions,
) -> Result<()> {
    let options = options(PrivateUniqueOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unique_out,
            (
                input.raw(),
                options.sorted,
                options.return_inverse,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_unique_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_unique_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique_out_with(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateUniqueOutOptions) -> PrivateUniqueOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique_out_with(input, out0, out1, options)) }
}

/// The options of [`_unique_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUniqueOutOptions {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
}

impl Default for PrivateUniqueOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
        }
    }
}

impl PrivateUniqueOutOptions {
    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }

    /// Sets `return_inverse`, which is `False` by default.
    #[inline]
    pub fn return_inverse(mut self, return_inverse: bool) -> Self {
        self.return_inverse = return_inverse;
        self
    }
}
