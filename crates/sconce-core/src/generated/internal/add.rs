// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_add_batch_dim`.
///
/// `_add_batch_dim(Tensor self, int batch_dim, int level) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _add_batch_dim(
    input: &Tensor,
    batch_dim: i64,
    level: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_add_batch_dim, (input.raw(), batch_dim, level)) }
}

/// Like `_add_batch_dim`, but panics on an error.
///
/// # Safety
/// As for [`_add_batch_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_batch_dim(input: &Tensor, batch_dim: i64, level: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_batch_dim(input, batch_dim, level)) }
}

/// Runs PyTorch's `_add_relu.Scalar`.
///
/// `_add_relu.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`, in every release.
/// [`_add_relu_scalar_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu", "_add_relu.Scalar"))]
#[inline]
pub unsafe fn _add_relu_scalar(
    input: &Tensor,
    other: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_scalar_with(input, other, identity) }
}

/// Like `_add_relu_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar(input: &Tensor, other: impl Into<Scalar>) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar(input, other)) }
}

/// Like [`_add_relu_scalar()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu_scalar()`].
#[inline]
pub unsafe fn _add_relu_scalar_with(
    input: &Tensor,
    other: impl Into<Scalar>,
    options: impl FnOnce(PrivateAddReluScalarOptions) -> PrivateAddReluScalarOptions,
) -> Result<Tensor> {
    let options = options(PrivateAddReluScalarOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_add_relu_Scalar,
            (input.raw(), other.into().raw(), options.alpha.raw()),
        )
    }
}

/// Like `_add_relu_scalar_with`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar_with(
    input: &Tensor,
    other: impl Into<Scalar>,
    options: impl FnOnce(PrivateAddReluScalarOptions) -> PrivateAddReluScalarOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar_with(input, other, options)) }
}

/// The options of [`_add_relu_scalar_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluScalarOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluScalarOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluScalarOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_add_relu.Tensor`.
///
/// `_add_relu.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`, in every release.
/// [`_add_relu_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu.Tensor"))]
#[inline]
pub unsafe fn _add_relu(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_with(input, other, identity) }
}

/// Like `_add_relu`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu(input: &Tensor, other: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu(input, other)) }
}

/// Like [`_add_relu()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu()`].
#[inline]
pub unsafe fn _add_relu_with(
    input: &Tensor,
    other: &Tensor,
    options: impl FnOnce(PrivateAddReluOptions) -> PrivateAddReluOptions,
) -> Result<Tensor> {
    let options = options(PrivateAddReluOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_add_relu_Tensor, (input.raw(), other.raw(), options.alpha.raw()))
    }
}

/// Like `_add_relu_with`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_with(
    input: &Tensor,
    other: &Tensor,
    options: impl FnOnce(PrivateAddReluOptions) -> PrivateAddReluOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_with(input, other, options)) }
}

/// The options of [`_add_relu_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_add_relu_.Scalar`. In place.
///
/// `_add_relu_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`, in every release.
/// [`_add_relu_scalar_with_()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu_", "_add_relu_.Scalar"))]
#[inline]
pub unsafe fn _add_relu_scalar_(
    input: &mut Tensor,
    other: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_scalar_with_(input, other, identity) }
}

/// Like `_add_relu_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar_(input: &mut Tensor, other: impl Into<Scalar>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar_(input, other)) }
}

/// Like [`_add_relu_scalar_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu_scalar_()`].
#[inline]
pub unsafe fn _add_relu_scalar_with_(
    input: &mut Tensor,
    other: impl Into<Scalar>,
    options: impl FnOnce(
        PrivateAddReluScalarInPlaceOptions,
    ) -> PrivateAddReluScalarInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateAddReluScalarInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_add_relu__Scalar,
            (input.raw_mut(), other.into().raw(), options.alpha.raw()),
        )
    }
}

/// Like `_add_relu_scalar_with_`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar_with_(
    input: &mut Tensor,
    other: impl Into<Scalar>,
    options: impl FnOnce(
        PrivateAddReluScalarInPlaceOptions,
    ) -> PrivateAddReluScalarInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar_with_(input, other, options)) }
}

/// The options of [`_add_relu_scalar_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluScalarInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluScalarInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluScalarInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_add_relu_.Tensor`. In place.
///
/// `_add_relu_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`, in every release.
/// [`_add_relu_with_()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu_.Tensor"))]
#[inline]
pub unsafe fn _add_relu_(input: &mut Tensor, other: &Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_with_(input, other, identity) }
}

/// Like `_add_relu_`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_(input: &mut Tensor, other: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_(input, other)) }
}

/// Like [`_add_relu_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu_()`].
#[inline]
pub unsafe fn _add_relu_with_(
    input: &mut Tensor,
    other: &Tensor,
    options: impl FnOnce(PrivateAddReluInPlaceOptions) -> PrivateAddReluInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateAddReluInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_add_relu__Tensor,
            (input.raw_mut(), other.raw(), options.alpha.raw()),
        )
    }
}

/// Like `_add_relu_with_`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_with_(
    input: &mut Tensor,
    other: &Tensor,
    options: impl FnOnce(PrivateAddReluInPlaceOptions) -> PrivateAddReluInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_with_(input, other, options)) }
}

/// The options of [`_add_relu_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_add_relu.Scalar_out`. Writes to `out`.
///
/// `_add_relu.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_add_relu_scalar_out_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu", "_add_relu.Scalar_out"))]
#[inline]
pub unsafe fn _add_relu_scalar_out(
    input: &Tensor,
    other: impl Into<Scalar>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_scalar_out_with(input, other, out, identity) }
}

/// Like `_add_relu_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar_out(
    input: &Tensor,
    other: impl Into<Scalar>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar_out(input, other, out)) }
}

/// Like [`_add_relu_scalar_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu_scalar_out()`].
#[inline]
pub unsafe fn _add_relu_scalar_out_with(
    input: &Tensor,
    other: impl Into<Scalar>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateAddReluScalarOutOptions,
    ) -> PrivateAddReluScalarOutOptions,
) -> Result<()> {
    let options = options(PrivateAddReluScalarOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_add_relu_Scalar_out,
            (input.raw(), other.into().raw(), options.alpha.raw(), out.raw_mut()),
        )
    }
}

/// Like `_add_relu_scalar_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_scalar_out_with(
    input: &Tensor,
    other: impl Into<Scalar>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateAddReluScalarOutOptions,
    ) -> PrivateAddReluScalarOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_scalar_out_with(input, other, out, options)) }
}

/// The options of [`_add_relu_scalar_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluScalarOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluScalarOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluScalarOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_add_relu.out`. Writes to `out`.
///
/// `_add_relu.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_add_relu_out_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_add_relu", "_add_relu.out"))]
#[inline]
pub unsafe fn _add_relu_out(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _add_relu_out_with(input, other, out, identity) }
}

/// Like `_add_relu_out`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_out(input: &Tensor, other: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_out(input, other, out)) }
}

/// Like [`_add_relu_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_add_relu_out()`].
#[inline]
pub unsafe fn _add_relu_out_with(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateAddReluOutOptions) -> PrivateAddReluOutOptions,
) -> Result<()> {
    let options = options(PrivateAddReluOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_add_relu_out,
            (input.raw(), other.raw(), options.alpha.raw(), out.raw_mut()),
        )
    }
}

/// Like `_add_relu_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_add_relu_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__add_relu_out_with(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateAddReluOutOptions) -> PrivateAddReluOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_add_relu_out_with(input, other, out, options)) }
}

/// The options of [`_add_relu_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAddReluOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateAddReluOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateAddReluOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}
