// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_foobar`.
///
/// `_foobar(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True) -> Tensor`, in every release.
/// [`_foobar_with()`] overrides `arg1=True`, `arg2=True`, `arg3=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foobar(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foobar_with(input, identity) }
}

/// Like `_foobar`, but panics on an error.
///
/// # Safety
/// As for [`_foobar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foobar(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foobar(input)) }
}

/// Like [`_foobar()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foobar()`].
#[inline]
pub unsafe fn _foobar_with(
    input: &Tensor,
    options: impl FnOnce(PrivateFoobarOptions) -> PrivateFoobarOptions,
) -> Result<Tensor> {
    let options = options(PrivateFoobarOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foobar, (input.raw(), options.arg1, options.arg2, options.arg3))
    }
}

/// Like `_foobar_with`, but panics on an error.
///
/// # Safety
/// As for [`_foobar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foobar_with(
    input: &Tensor,
    options: impl FnOnce(PrivateFoobarOptions) -> PrivateFoobarOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foobar_with(input, options)) }
}

/// The options of [`_foobar_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFoobarOptions {
    pub(crate) arg1: bool,
    pub(crate) arg2: bool,
    pub(crate) arg3: bool,
}

impl Default for PrivateFoobarOptions {
    #[inline]
    fn default() -> Self {
        Self {
            arg1: true,
            arg2: true,
            arg3: true,
        }
    }
}

impl PrivateFoobarOptions {
    /// Sets `arg1`, which is `True` by default.
    #[inline]
    pub fn arg1(mut self, arg1: bool) -> Self {
        self.arg1 = arg1;
        self
    }

    /// Sets `arg2`, which is `True` by default.
    #[inline]
    pub fn arg2(mut self, arg2: bool) -> Self {
        self.arg2 = arg2;
        self
    }

    /// Sets `arg3`, which is `True` by default.
    #[inline]
    pub fn arg3(mut self, arg3: bool) -> Self {
        self.arg3 = arg3;
        self
    }
}

/// Runs PyTorch's `_foobar.out`. Writes to `out`.
///
/// `_foobar.out(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_foobar_out_with()`] overrides `arg1=True`, `arg2=True`, `arg3=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foobar", "_foobar.out"))]
#[inline]
pub unsafe fn _foobar_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foobar_out_with(input, out, identity) }
}

/// Like `_foobar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foobar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foobar_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foobar_out(input, out)) }
}

/// Like [`_foobar_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foobar_out()`].
#[inline]
pub unsafe fn _foobar_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateFoobarOutOptions) -> PrivateFoobarOutOptions,
) -> Result<()> {
    let options = options(PrivateFoobarOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foobar_out,
            (input.raw(), options.arg1, options.arg2, options.arg3, out.raw_mut()),
        )
    }
}

/// Like `_foobar_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_foobar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foobar_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateFoobarOutOptions) -> PrivateFoobarOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foobar_out_with(input, out, options)) }
}

/// The options of [`_foobar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFoobarOutOptions {
    pub(crate) arg1: bool,
    pub(crate) arg2: bool,
    pub(crate) arg3: bool,
}

impl Default for PrivateFoobarOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            arg1: true,
            arg2: true,
            arg3: true,
        }
    }
}

impl PrivateFoobarOutOptions {
    /// Sets `arg1`, which is `True` by default.
    #[inline]
    pub fn arg1(mut self, arg1: bool) -> Self {
        self.arg1 = arg1;
        self
    }

    /// Sets `arg2`, which is `True` by default.
    #[inline]
    pub fn arg2(mut self, arg2: bool) -> Self {
        self.arg2 = arg2;
        self
    }

    /// Sets `arg3`, which is `True` by default.
    #[inline]
    pub fn arg3(mut self, arg3: bool) -> Self {
        self.arg3 = arg3;
        self
    }
}
