// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_spdiags`.
///
/// `_spdiags(Tensor diagonals, Tensor offsets, int[] shape, Layout? layout=None) -> Tensor`, in every release.
/// [`_spdiags_with()`] overrides `layout=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _spdiags(
    diagonals: &Tensor,
    offsets: &Tensor,
    shape: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _spdiags_with(diagonals, offsets, shape, identity) }
}

/// Like `_spdiags`, but panics on an error.
///
/// # Safety
/// As for [`_spdiags()`].
#[inline]
#[track_caller]
pub unsafe fn must__spdiags(
    diagonals: &Tensor,
    offsets: &Tensor,
    shape: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_spdiags(diagonals, offsets, shape)) }
}

/// Like [`_spdiags()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_spdiags()`].
#[inline]
pub unsafe fn _spdiags_with(
    diagonals: &Tensor,
    offsets: &Tensor,
    shape: impl IntList,
    options: impl FnOnce(PrivateSpdiagsOptions) -> PrivateSpdiagsOptions,
) -> Result<Tensor> {
    let options = options(PrivateSpdiagsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_spdiags,
            (diagonals.raw(), offsets.raw(), shape.ints().raw(), options.layout.raw()),
        )
    }
}

/// Like `_spdiags_with`, but panics on an error.
///
/// # Safety
/// As for [`_spdiags()`].
#[inline]
#[track_caller]
pub unsafe fn must__spdiags_with(
    diagonals: &Tensor,
    offsets: &Tensor,
    shape: impl IntList,
    options: impl FnOnce(PrivateSpdiagsOptions) -> PrivateSpdiagsOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_spdiags_with(diagonals, offsets, shape, options)) }
}

/// The options of [`_spdiags_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSpdiagsOptions {
    pub(crate) layout: Option<Layout>,
}

impl Default for PrivateSpdiagsOptions {
    #[inline]
    fn default() -> Self {
        Self { layout: None }
    }
}

impl PrivateSpdiagsOptions {
    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }
}

/// Runs PyTorch's `_spdiags.out`. Writes to `out`.
///
/// `_spdiags.out(Tensor diagonals, Tensor offsets, int[] shape, Layout? layout=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_spdiags_out_with()`] overrides `layout=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_spdiags", "_spdiags.out"))]
#[inline]
pub unsafe fn _spdiags_out(
    diagonals: &Tensor,
    offsets: &Tensor,
    shape: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _spdiags_out_with(diagonals, offsets, shape, out, identity) }
}

/// Like `_spdiags_out`, but panics on an error.
///
/// # Safety
/// As for [`_spdiags_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__spdiags_out(
    diagonals: &Tensor,
    offsets: &Tensor,
    shape: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_spdiags_out(diagonals, offsets, shape, out)) }
}

/// Like [`_spdiags_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_spdiags_out()`].
#[inline]
pub unsafe fn _spdiags_out_with(
    diagonals: &Tensor,
    offsets: &Tensor,
    shape: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateSpdiagsOutOptions) -> PrivateSpdiagsOutOptions,
) -> Result<()> {
    let options = options(PrivateSpdiagsOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_spdiags_out,
            (
                diagonals.raw(),
                offsets.raw(),
                shape.ints().raw(),
                options.layout.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_spdiags_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_spdiags_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__spdiags_out_with(
    diagonals: &Tensor,
    offsets: &Tensor,
    shape: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateSpdiagsOutOptions) -> PrivateSpdiagsOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_spdiags_out_with(diagonals, offsets, shape, out, options)) }
}

/// The options of [`_spdiags_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSpdiagsOutOptions {
    pub(crate) layout: Option<Layout>,
}

impl Default for PrivateSpdiagsOutOptions {
    #[inline]
    fn default() -> Self {
        Self { layout: None }
    }
}

impl PrivateSpdiagsOutOptions {
    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }
}
