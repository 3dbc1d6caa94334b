// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_trilinear`.
///
/// `_trilinear(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1) -> Tensor`, in every release.
/// [`_trilinear_with()`] overrides `unroll_dim=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _trilinear(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _trilinear_with(i1, i2, i3, expand1, expand2, expand3, sumdim, identity) }
}

/// Like `_trilinear`, but panics on an error.
///
/// # Safety
/// As for [`_trilinear()`].
#[inline]
#[track_caller]
pub unsafe fn must__trilinear(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_trilinear(i1, i2, i3, expand1, expand2, expand3, sumdim)) }
}

/// Like [`_trilinear()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_trilinear()`].
#[inline]
pub unsafe fn _trilinear_with(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    options: impl FnOnce(PrivateTrilinearOptions) -> PrivateTrilinearOptions,
) -> Result<Tensor> {
    let options = options(PrivateTrilinearOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_trilinear,
            (
                i1.raw(),
                i2.raw(),
                i3.raw(),
                expand1.ints().raw(),
                expand2.ints().raw(),
                expand3.ints().raw(),
                sumdim.ints().raw(),
                options.unroll_dim,
            ),
        )
    }
}

/// Like `_trilinear_with`, but panics on an error.
///
/// # Safety
/// As for [`_trilinear()`].
#[inline]
#[track_caller]
pub unsafe fn must__trilinear_with(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    options: impl FnOnce(PrivateTrilinearOptions) -> PrivateTrilinearOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_trilinear_with(i1, i2, i3, expand1, expand2, expand3, sumdim, options))
    }
}

/// The options of [`_trilinear_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTrilinearOptions {
    pub(crate) unroll_dim: i64,
}

impl Default for PrivateTrilinearOptions {
    #[inline]
    fn default() -> Self {
        Self { unroll_dim: 1 }
    }
}

impl PrivateTrilinearOptions {
    /// Sets `unroll_dim`, which is `1` by default.
    #[inline]
    pub fn unroll_dim(mut self, unroll_dim: i64) -> Self {
        self.unroll_dim = unroll_dim;
        self
    }
}

/// Runs PyTorch's `_trilinear.out`. Writes to `out`.
///
/// `_trilinear.out(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_trilinear_out_with()`] overrides `unroll_dim=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_trilinear", "_trilinear.out"))]
#[inline]
pub unsafe fn _trilinear_out(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _trilinear_out_with(i1, i2, i3, expand1, expand2, expand3, sumdim, out, identity)
    }
}

/// Like `_trilinear_out`, but panics on an error.
///
/// # Safety
/// As for [`_trilinear_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__trilinear_out(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_trilinear_out(i1, i2, i3, expand1, expand2, expand3, sumdim, out)) }
}

/// Like [`_trilinear_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_trilinear_out()`].
#[inline]
pub unsafe fn _trilinear_out_with(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateTrilinearOutOptions) -> PrivateTrilinearOutOptions,
) -> Result<()> {
    let options = options(PrivateTrilinearOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_trilinear_out,
            (
                i1.raw(),
                i2.raw(),
                i3.raw(),
                expand1.ints().raw(),
                expand2.ints().raw(),
                expand3.ints().raw(),
                sumdim.ints().raw(),
                options.unroll_dim,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_trilinear_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_trilinear_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__trilinear_out_with(
    i1: &Tensor,
    i2: &Tensor,
    i3: &Tensor,
    expand1: impl IntList,
    expand2: impl IntList,
    expand3: impl IntList,
    sumdim: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(PrivateTrilinearOutOptions) -> PrivateTrilinearOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _trilinear_out_with(
                i1,
                i2,
                i3,
                expand1,
                expand2,
                expand3,
                sumdim,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_trilinear_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateTrilinearOutOptions {
    pub(crate) unroll_dim: i64,
}

impl Default for PrivateTrilinearOutOptions {
    #[inline]
    fn default() -> Self {
        Self { unroll_dim: 1 }
    }
}

impl PrivateTrilinearOutOptions {
    /// Sets `unroll_dim`, which is `1` by default.
    #[inline]
    pub fn unroll_dim(mut self, unroll_dim: i64) -> Self {
        self.unroll_dim = unroll_dim;
        self
    }
}
