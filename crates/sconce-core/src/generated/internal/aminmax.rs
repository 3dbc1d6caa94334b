// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_aminmax`.
///
/// `_aminmax(Tensor self) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _aminmax(input: &Tensor) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_aminmax, (input.raw(),)) }
}

/// Like `_aminmax`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax(input: &Tensor) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax(input)) }
}

/// Runs PyTorch's `_aminmax.dim`.
///
/// `_aminmax.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)`, in every release.
/// [`_aminmax_dim_with()`] overrides `keepdim=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_aminmax", "_aminmax.dim"))]
#[inline]
pub unsafe fn _aminmax_dim(input: &Tensor, dim: i64) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _aminmax_dim_with(input, dim, identity) }
}

/// Like `_aminmax_dim`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax_dim(input: &Tensor, dim: i64) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax_dim(input, dim)) }
}

/// Like [`_aminmax_dim()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_aminmax_dim()`].
#[inline]
pub unsafe fn _aminmax_dim_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(PrivateAminmaxDimOptions) -> PrivateAminmaxDimOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateAminmaxDimOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_aminmax_dim, (input.raw(), dim, options.keepdim)) }
}

/// Like `_aminmax_dim_with`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax_dim_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(PrivateAminmaxDimOptions) -> PrivateAminmaxDimOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax_dim_with(input, dim, options)) }
}

/// The options of [`_aminmax_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAminmaxDimOptions {
    pub(crate) keepdim: bool,
}

impl Default for PrivateAminmaxDimOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl PrivateAminmaxDimOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// Runs PyTorch's `_aminmax.dim_out`. Writes to `out0`, `out1`.
///
/// `_aminmax.dim_out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_aminmax_dim_out_with()`] overrides `keepdim=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_aminmax", "_aminmax.dim_out"))]
#[inline]
pub unsafe fn _aminmax_dim_out(
    input: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _aminmax_dim_out_with(input, dim, out0, out1, identity) }
}

/// Like `_aminmax_dim_out`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax_dim_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax_dim_out(
    input: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax_dim_out(input, dim, out0, out1)) }
}

/// Like [`_aminmax_dim_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_aminmax_dim_out()`].
#[inline]
pub unsafe fn _aminmax_dim_out_with(
    input: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateAminmaxDimOutOptions) -> PrivateAminmaxDimOutOptions,
) -> Result<()> {
    let options = options(PrivateAminmaxDimOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_aminmax_dim_out,
            (input.raw(), dim, options.keepdim, out0.raw_mut(), out1.raw_mut()),
        )
    }
}

/// Like `_aminmax_dim_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax_dim_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax_dim_out_with(
    input: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateAminmaxDimOutOptions) -> PrivateAminmaxDimOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax_dim_out_with(input, dim, out0, out1, options)) }
}

/// The options of [`_aminmax_dim_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAminmaxDimOutOptions {
    pub(crate) keepdim: bool,
}

impl Default for PrivateAminmaxDimOutOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl PrivateAminmaxDimOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// Runs PyTorch's `_aminmax.out`. Writes to `out0`, `out1`.
///
/// `_aminmax.out(Tensor self, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_aminmax", "_aminmax.out"))]
#[inline]
pub unsafe fn _aminmax_out(
    input: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_aminmax_out, (input.raw(), out0.raw_mut(), out1.raw_mut())) }
}

/// Like `_aminmax_out`, but panics on an error.
///
/// # Safety
/// As for [`_aminmax_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__aminmax_out(input: &Tensor, out0: &mut Tensor, out1: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_aminmax_out(input, out0, out1)) }
}
