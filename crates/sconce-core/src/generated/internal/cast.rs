// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_cast_Byte`.
///
/// `_cast_Byte(Tensor self, bool non_blocking=False) -> Tensor`, in every release.
/// [`_cast_byte_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cast_Byte"))]
#[inline]
pub unsafe fn _cast_byte(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cast_byte_with(input, identity) }
}

/// Like `_cast_byte`, but panics on an error.
///
/// # Safety
/// As for [`_cast_byte()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_byte(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_byte(input)) }
}

/// Like [`_cast_byte()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cast_byte()`].
#[inline]
pub unsafe fn _cast_byte_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastByteOptions) -> PrivateCastByteOptions,
) -> Result<Tensor> {
    let options = options(PrivateCastByteOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cast_Byte, (input.raw(), options.non_blocking)) }
}

/// Like `_cast_byte_with`, but panics on an error.
///
/// # Safety
/// As for [`_cast_byte()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_byte_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastByteOptions) -> PrivateCastByteOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_byte_with(input, options)) }
}

/// The options of [`_cast_byte_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCastByteOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCastByteOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCastByteOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_cast_Char`.
///
/// `_cast_Char(Tensor self, bool non_blocking=False) -> Tensor`, in every release.
/// [`_cast_char_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cast_Char"))]
#[inline]
pub unsafe fn _cast_char(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cast_char_with(input, identity) }
}

/// Like `_cast_char`, but panics on an error.
///
/// # Safety
/// As for [`_cast_char()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_char(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_char(input)) }
}

/// Like [`_cast_char()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cast_char()`].
#[inline]
pub unsafe fn _cast_char_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastCharOptions) -> PrivateCastCharOptions,
) -> Result<Tensor> {
    let options = options(PrivateCastCharOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cast_Char, (input.raw(), options.non_blocking)) }
}

/// Like `_cast_char_with`, but panics on an error.
///
/// # Safety
/// As for [`_cast_char()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_char_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastCharOptions) -> PrivateCastCharOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_char_with(input, options)) }
}

/// The options of [`_cast_char_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCastCharOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCastCharOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCastCharOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_cast_Double`.
///
/// `_cast_Double(Tensor self, bool non_blocking=False) -> Tensor`, in every release.
/// [`_cast_double_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cast_Double"))]
#[inline]
pub unsafe fn _cast_double(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cast_double_with(input, identity) }
}

/// Like `_cast_double`, but panics on an error.
///
/// # Safety
/// As for [`_cast_double()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_double(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_double(input)) }
}

/// Like [`_cast_double()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cast_double()`].
#[inline]
pub unsafe fn _cast_double_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastDoubleOptions) -> PrivateCastDoubleOptions,
) -> Result<Tensor> {
    let options = options(PrivateCastDoubleOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cast_Double, (input.raw(), options.non_blocking)) }
}

/// Like `_cast_double_with`, but panics on an error.
///
/// # Safety
/// As for [`_cast_double()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_double_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastDoubleOptions) -> PrivateCastDoubleOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_double_with(input, options)) }
}

/// The options of [`_cast_double_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCastDoubleOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCastDoubleOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCastDoubleOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_cast_Float`.
///
/// `_cast_Float(Tensor self, bool non_blocking=False) -> Tensor`, in every release.
/// [`_cast_float_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cast_Float"))]
#[inline]
pub unsafe fn _cast_float(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cast_float_with(input, identity) }
}

/// Like `_cast_float`, but panics on an error.
///
/// # Safety
/// As for [`_cast_float()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_float(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_float(input)) }
}

/// Like [`_cast_float()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cast_float()`].
#[inline]
pub unsafe fn _cast_float_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastFloatOptions) -> PrivateCastFloatOptions,
) -> Result<Tensor> {
    let options = options(PrivateCastFloatOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cast_Float, (input.raw(), options.non_blocking)) }
}

/// Like `_cast_float_with`, but panics on an error.
///
/// # Safety
/// As for [`_cast_float()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_float_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastFloatOptions) -> PrivateCastFloatOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_float_with(input, options)) }
}

/// The options of [`_cast_float_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCastFloatOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCastFloatOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCastFloatOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_cast_Half`.
///
/// `_cast_Half(Tensor self, bool non_blocking=False) -> Tensor`, in every release.
/// [`_cast_half_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cast_Half"))]
#[inline]
pub unsafe fn _cast_half(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cast_half_with(input, identity) }
}

/// Like `_cast_half`, but panics on an error.
///
/// # Safety
/// As for [`_cast_half()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_half(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_half(input)) }
}

/// Like [`_cast_half()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cast_half()`].
#[inline]
pub unsafe fn _cast_half_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastHalfOptions) -> PrivateCastHalfOptions,
) -> Result<Tensor> {
    let options = options(PrivateCastHalfOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cast_Half, (input.raw(), options.non_blocking)) }
}

/// Like `_cast_half_with`, but panics on an error.
///
/// # Safety
/// As for [`_cast_half()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_half_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastHalfOptions) -> PrivateCastHalfOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_half_with(input, options)) }
}

/// The options of [`_cast_half_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCastHalfOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCastHalfOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCastHalfOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_cast_Int`.
///
/// `_cast_Int(Tensor self, bool non_blocking=False) -> Tensor`, in every release.
/// [`_cast_int_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cast_Int"))]
#[inline]
pub unsafe fn _cast_int(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cast_int_with(input, identity) }
}

/// Like `_cast_int`, but panics on an error.
///
/// # Safety
/// As for [`_cast_int()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_int(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_int(input)) }
}

/// Like [`_cast_int()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cast_int()`].
#[inline]
pub unsafe fn _cast_int_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastIntOptions) -> PrivateCastIntOptions,
) -> Result<Tensor> {
    let options = options(PrivateCastIntOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cast_Int, (input.raw(), options.non_blocking)) }
}

/// Like `_cast_int_with`, but panics on an error.
///
/// # Safety
/// As for [`_cast_int()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_int_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastIntOptions) -> PrivateCastIntOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_int_with(input, options)) }
}

/// The options of [`_cast_int_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCastIntOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCastIntOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCastIntOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_cast_Long`.
///
/// `_cast_Long(Tensor self, bool non_blocking=False) -> Tensor`, in every release.
/// [`_cast_long_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cast_Long"))]
#[inline]
pub unsafe fn _cast_long(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cast_long_with(input, identity) }
}

/// Like `_cast_long`, but panics on an error.
///
/// # Safety
/// As for [`_cast_long()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_long(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_long(input)) }
}

/// Like [`_cast_long()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cast_long()`].
#[inline]
pub unsafe fn _cast_long_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastLongOptions) -> PrivateCastLongOptions,
) -> Result<Tensor> {
    let options = options(PrivateCastLongOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cast_Long, (input.raw(), options.non_blocking)) }
}

/// Like `_cast_long_with`, but panics on an error.
///
/// # Safety
/// As for [`_cast_long()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_long_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastLongOptions) -> PrivateCastLongOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_long_with(input, options)) }
}

/// The options of [`_cast_long_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCastLongOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCastLongOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCastLongOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_cast_Short`.
///
/// `_cast_Short(Tensor self, bool non_blocking=False) -> Tensor`, in every release.
/// [`_cast_short_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cast_Short"))]
#[inline]
pub unsafe fn _cast_short(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cast_short_with(input, identity) }
}

/// Like `_cast_short`, but panics on an error.
///
/// # Safety
/// As for [`_cast_short()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_short(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_short(input)) }
}

/// Like [`_cast_short()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cast_short()`].
#[inline]
pub unsafe fn _cast_short_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastShortOptions) -> PrivateCastShortOptions,
) -> Result<Tensor> {
    let options = options(PrivateCastShortOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cast_Short, (input.raw(), options.non_blocking)) }
}

/// Like `_cast_short_with`, but panics on an error.
///
/// # Safety
/// As for [`_cast_short()`].
#[inline]
#[track_caller]
pub unsafe fn must__cast_short_with(
    input: &Tensor,
    options: impl FnOnce(PrivateCastShortOptions) -> PrivateCastShortOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cast_short_with(input, options)) }
}

/// The options of [`_cast_short_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCastShortOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCastShortOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCastShortOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}
