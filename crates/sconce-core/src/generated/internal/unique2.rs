// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_unique2`.
///
/// `_unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`, in every release.
/// [`_unique2_with()`] overrides `sorted=True`, `return_inverse=False`, `return_counts=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unique2(input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _unique2_with(input, identity) }
}

/// Like `_unique2`, but panics on an error.
///
/// # Safety
/// As for [`_unique2()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique2(input: &Tensor) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique2(input)) }
}

/// Like [`_unique2()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_unique2()`].
#[inline]
pub unsafe fn _unique2_with(
    input: &Tensor,
    options: impl FnOnce(PrivateUnique2Options) -> PrivateUnique2Options,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(PrivateUnique2Options::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unique2,
            (input.raw(), options.sorted, options.return_inverse, options.return_counts),
        )
    }
}

/// Like `_unique2_with`, but panics on an error.
///
/// # Safety
/// As for [`_unique2()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique2_with(
    input: &Tensor,
    options: impl FnOnce(PrivateUnique2Options) -> PrivateUnique2Options,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique2_with(input, options)) }
}

/// The options of [`_unique2_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUnique2Options {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for PrivateUnique2Options {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl PrivateUnique2Options {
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

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}

/// Runs PyTorch's `_unique2.out`. Writes to `out0`, `out1`, `out2`.
///
/// `_unique2.out(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
/// [`_unique2_out_with()`] overrides `sorted=True`, `return_inverse=False`, `return_counts=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_unique2", "_unique2.out"))]
#[inline]
pub unsafe fn _unique2_out(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _unique2_out_with(input, out0, out1, out2, identity) }
}

/// Like `_unique2_out`, but panics on an error.
///
/// # Safety
/// As for [`_unique2_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique2_out(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique2_out(input, out0, out1, out2)) }
}

/// Like [`_unique2_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_unique2_out()`].
#[inline]
pub unsafe fn _unique2_out_with(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    options: impl FnOnce(PrivateUnique2OutOptions) -> PrivateUnique2OutOptions,
) -> Result<()> {
    let options = options(PrivateUnique2OutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unique2_out,
            (
                input.raw(),
                options.sorted,
                options.return_inverse,
                options.return_counts,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `_unique2_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_unique2_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__unique2_out_with(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    options: impl FnOnce(PrivateUnique2OutOptions) -> PrivateUnique2OutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unique2_out_with(input, out0, out1, out2, options)) }
}

/// The options of [`_unique2_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUnique2OutOptions {
    pub(crate) sorted: bool,
    pub(crate) return_inverse: bool,
    pub(crate) return_counts: bool,
}

impl Default for PrivateUnique2OutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            sorted: true,
            return_inverse: false,
            return_counts: false,
        }
    }
}

impl PrivateUnique2OutOptions {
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

    /// Sets `return_counts`, which is `False` by default.
    #[inline]
    pub fn return_counts(mut self, return_counts: bool) -> Self {
        self.return_counts = return_counts;
        self
    }
}
