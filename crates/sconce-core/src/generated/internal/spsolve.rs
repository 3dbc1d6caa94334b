// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_spsolve`.
///
/// `_spsolve(Tensor A, Tensor B, *, bool left=True) -> Tensor`, in every release.
/// [`_spsolve_with()`] overrides `left=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _spsolve(a: &Tensor, b: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _spsolve_with(a, b, identity) }
}

/// Like `_spsolve`, but panics on an error.
///
/// # Safety
/// As for [`_spsolve()`].
#[inline]
#[track_caller]
pub unsafe fn must__spsolve(a: &Tensor, b: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_spsolve(a, b)) }
}

/// Like [`_spsolve()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_spsolve()`].
#[inline]
pub unsafe fn _spsolve_with(
    a: &Tensor,
    b: &Tensor,
    options: impl FnOnce(PrivateSpsolveOptions) -> PrivateSpsolveOptions,
) -> Result<Tensor> {
    let options = options(PrivateSpsolveOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_spsolve, (a.raw(), b.raw(), options.left)) }
}

/// Like `_spsolve_with`, but panics on an error.
///
/// # Safety
/// As for [`_spsolve()`].
#[inline]
#[track_caller]
pub unsafe fn must__spsolve_with(
    a: &Tensor,
    b: &Tensor,
    options: impl FnOnce(PrivateSpsolveOptions) -> PrivateSpsolveOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_spsolve_with(a, b, options)) }
}

/// The options of [`_spsolve_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSpsolveOptions {
    pub(crate) left: bool,
}

impl Default for PrivateSpsolveOptions {
    #[inline]
    fn default() -> Self {
        Self { left: true }
    }
}

impl PrivateSpsolveOptions {
    /// Sets `left`, which is `True` by default.
    #[inline]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }
}
