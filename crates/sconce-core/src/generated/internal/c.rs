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

/// Applies `cauchy_` to a copy of the tensor, leaving the original unchanged.
///
/// `cauchy(Tensor self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor`, in every release.
/// [`cauchy_with()`] overrides `median=0`, `sigma=1`, `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn cauchy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { cauchy_with(input, identity) }
}

/// Like `cauchy`, but panics on an error.
///
/// # Safety
/// As for [`cauchy()`].
#[inline]
#[track_caller]
pub unsafe fn must_cauchy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cauchy(input)) }
}

/// Like [`cauchy()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`cauchy()`].
#[inline]
pub unsafe fn cauchy_with(
    input: &Tensor,
    options: impl FnOnce(CauchyOptions) -> CauchyOptions,
) -> Result<Tensor> {
    let options = options(CauchyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cauchy,
            (input.raw(), options.median, options.sigma, options.generator.raw()),
        )
    }
}

/// Like `cauchy_with`, but panics on an error.
///
/// # Safety
/// As for [`cauchy()`].
#[inline]
#[track_caller]
pub unsafe fn must_cauchy_with(
    input: &Tensor,
    options: impl FnOnce(CauchyOptions) -> CauchyOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cauchy_with(input, options)) }
}

/// The options of [`cauchy_with`].
#[must_use]
#[non_exhaustive]
pub struct CauchyOptions {
    pub(crate) median: f64,
    pub(crate) sigma: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for CauchyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            median: 0.0,
            sigma: 1.0,
            generator: None,
        }
    }
}

impl CauchyOptions {
    /// Sets `median`, which is `0` by default.
    #[inline]
    pub fn median(mut self, median: f64) -> Self {
        self.median = median;
        self
    }

    /// Sets `sigma`, which is `1` by default.
    #[inline]
    pub fn sigma(mut self, sigma: f64) -> Self {
        self.sigma = sigma;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Applies `cauchy_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `cauchy.out(Tensor self, float median=0, float sigma=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`cauchy_out_with()`] overrides `median=0`, `sigma=1`, `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("cauchy", "cauchy.out"))]
#[inline]
pub unsafe fn cauchy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { cauchy_out_with(input, out, identity) }
}

/// Like `cauchy_out`, but panics on an error.
///
/// # Safety
/// As for [`cauchy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cauchy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cauchy_out(input, out)) }
}

/// Like [`cauchy_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`cauchy_out()`].
#[inline]
pub unsafe fn cauchy_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CauchyOutOptions) -> CauchyOutOptions,
) -> Result<()> {
    let options = options(CauchyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::cauchy_out,
            (
                input.raw(),
                options.median,
                options.sigma,
                options.generator.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `cauchy_out_with`, but panics on an error.
///
/// # Safety
/// As for [`cauchy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_cauchy_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CauchyOutOptions) -> CauchyOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(cauchy_out_with(input, out, options)) }
}

/// The options of [`cauchy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CauchyOutOptions {
    pub(crate) median: f64,
    pub(crate) sigma: f64,
    pub(crate) generator: Option<Generator>,
}

impl Default for CauchyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            median: 0.0,
            sigma: 1.0,
            generator: None,
        }
    }
}

impl CauchyOutOptions {
    /// Sets `median`, which is `0` by default.
    #[inline]
    pub fn median(mut self, median: f64) -> Self {
        self.median = median;
        self
    }

    /// Sets `sigma`, which is `1` by default.
    #[inline]
    pub fn sigma(mut self, sigma: f64) -> Self {
        self.sigma = sigma;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_cdist_backward`.
///
/// `_cdist_backward(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cdist_backward(
    grad_output: &Tensor,
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    cdist: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cdist_backward,
            (grad_output.raw(), x1.raw(), x2.raw(), p, cdist.raw()),
        )
    }
}

/// Like `_cdist_backward`, but panics on an error.
///
/// # Safety
/// As for [`_cdist_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__cdist_backward(
    grad_output: &Tensor,
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    cdist: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cdist_backward(grad_output, x1, x2, p, cdist)) }
}

/// Runs PyTorch's `_cdist_backward.out`. Writes to `out`.
///
/// `_cdist_backward.out(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cdist_backward", "_cdist_backward.out"))]
#[inline]
pub unsafe fn _cdist_backward_out(
    grad_output: &Tensor,
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    cdist: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cdist_backward_out,
            (grad_output.raw(), x1.raw(), x2.raw(), p, cdist.raw(), out.raw_mut()),
        )
    }
}

/// Like `_cdist_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_cdist_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cdist_backward_out(
    grad_output: &Tensor,
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    cdist: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cdist_backward_out(grad_output, x1, x2, p, cdist, out)) }
}

/// Runs PyTorch's `_cdist_forward`.
///
/// `_cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cdist_forward(
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    compute_mode: impl Into<Option<i64>>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_cdist_forward, (x1.raw(), x2.raw(), p, compute_mode.into().raw()))
    }
}

/// Like `_cdist_forward`, but panics on an error.
///
/// # Safety
/// As for [`_cdist_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__cdist_forward(
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    compute_mode: impl Into<Option<i64>>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cdist_forward(x1, x2, p, compute_mode)) }
}

/// Runs PyTorch's `_cdist_forward.out`. Writes to `out`.
///
/// `_cdist_forward.out(Tensor x1, Tensor x2, float p, int? compute_mode, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cdist_forward", "_cdist_forward.out"))]
#[inline]
pub unsafe fn _cdist_forward_out(
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    compute_mode: impl Into<Option<i64>>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cdist_forward_out,
            (x1.raw(), x2.raw(), p, compute_mode.into().raw(), out.raw_mut()),
        )
    }
}

/// Like `_cdist_forward_out`, but panics on an error.
///
/// # Safety
/// As for [`_cdist_forward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cdist_forward_out(
    x1: &Tensor,
    x2: &Tensor,
    p: f64,
    compute_mode: impl Into<Option<i64>>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cdist_forward_out(x1, x2, p, compute_mode, out)) }
}

/// Runs PyTorch's `_cholesky_solve_helper`.
///
/// `_cholesky_solve_helper(Tensor self, Tensor A, bool upper) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cholesky_solve_helper(
    input: &Tensor,
    a: &Tensor,
    upper: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cholesky_solve_helper, (input.raw(), a.raw(), upper)) }
}

/// Like `_cholesky_solve_helper`, but panics on an error.
///
/// # Safety
/// As for [`_cholesky_solve_helper()`].
#[inline]
#[track_caller]
pub unsafe fn must__cholesky_solve_helper(
    input: &Tensor,
    a: &Tensor,
    upper: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cholesky_solve_helper(input, a, upper)) }
}

/// Runs PyTorch's `_cholesky_solve_helper.out`. Writes to `out`.
///
/// `_cholesky_solve_helper.out(Tensor self, Tensor A, bool upper, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_cholesky_solve_helper", "_cholesky_solve_helper.out"))]
#[inline]
pub unsafe fn _cholesky_solve_helper_out(
    input: &Tensor,
    a: &Tensor,
    upper: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cholesky_solve_helper_out,
            (input.raw(), a.raw(), upper, out.raw_mut()),
        )
    }
}

/// Like `_cholesky_solve_helper_out`, but panics on an error.
///
/// # Safety
/// As for [`_cholesky_solve_helper_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__cholesky_solve_helper_out(
    input: &Tensor,
    a: &Tensor,
    upper: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cholesky_solve_helper_out(input, a, upper, out)) }
}

/// Searches for the clipping range that least distorts the first `numel` elements when quantized to `bit_width` bits, giving `(max, min)` in that order.
///
/// `choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn choose_qparams_optimized(
    input: &Tensor,
    numel: i64,
    n_bins: i64,
    ratio: f64,
    bit_width: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::choose_qparams_optimized,
            (input.raw(), numel, n_bins, ratio, bit_width),
        )
    }
}

/// Like `choose_qparams_optimized`, but panics on an error.
///
/// # Safety
/// As for [`choose_qparams_optimized()`].
#[inline]
#[track_caller]
pub unsafe fn must_choose_qparams_optimized(
    input: &Tensor,
    numel: i64,
    n_bins: i64,
    ratio: f64,
    bit_width: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(choose_qparams_optimized(input, numel, n_bins, ratio, bit_width)) }
}

/// Runs PyTorch's `_choose_qparams_per_tensor`.
///
/// `_choose_qparams_per_tensor(Tensor self, bool reduce_range=False) -> (float, int)`, in every release.
/// [`_choose_qparams_per_tensor_with()`] overrides `reduce_range=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _choose_qparams_per_tensor(input: &Tensor) -> Result<(f64, i64)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _choose_qparams_per_tensor_with(input, identity) }
}

/// Like `_choose_qparams_per_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_choose_qparams_per_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__choose_qparams_per_tensor(input: &Tensor) -> (f64, i64) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_choose_qparams_per_tensor(input)) }
}

/// Like [`_choose_qparams_per_tensor()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_choose_qparams_per_tensor()`].
#[inline]
pub unsafe fn _choose_qparams_per_tensor_with(
    input: &Tensor,
    options: impl FnOnce(
        PrivateChooseQparamsPerTensorOptions,
    ) -> PrivateChooseQparamsPerTensorOptions,
) -> Result<(f64, i64)> {
    let options = options(PrivateChooseQparamsPerTensorOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_choose_qparams_per_tensor, (input.raw(), options.reduce_range))
    }
}

/// Like `_choose_qparams_per_tensor_with`, but panics on an error.
///
/// # Safety
/// As for [`_choose_qparams_per_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__choose_qparams_per_tensor_with(
    input: &Tensor,
    options: impl FnOnce(
        PrivateChooseQparamsPerTensorOptions,
    ) -> PrivateChooseQparamsPerTensorOptions,
) -> (f64, i64) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_choose_qparams_per_tensor_with(input, options)) }
}

/// The options of [`_choose_qparams_per_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateChooseQparamsPerTensorOptions {
    pub(crate) reduce_range: bool,
}

impl Default for PrivateChooseQparamsPerTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { reduce_range: false }
    }
}

impl PrivateChooseQparamsPerTensorOptions {
    /// Sets `reduce_range`, which is `False` by default.
    #[inline]
    pub fn reduce_range(mut self, reduce_range: bool) -> Self {
        self.reduce_range = reduce_range;
        self
    }
}

/// Runs PyTorch's `_chunk_cat`.
///
/// `_chunk_cat(Tensor[] tensors, int dim, int num_chunks) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _chunk_cat(
    tensors: impl TensorList,
    dim: i64,
    num_chunks: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_chunk_cat, (tensors.tensors().raw(), dim, num_chunks)) }
}

/// Like `_chunk_cat`, but panics on an error.
///
/// # Safety
/// As for [`_chunk_cat()`].
#[inline]
#[track_caller]
pub unsafe fn must__chunk_cat(
    tensors: impl TensorList,
    dim: i64,
    num_chunks: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_chunk_cat(tensors, dim, num_chunks)) }
}

/// Runs PyTorch's `_chunk_cat.out`. Writes to `out`.
///
/// `_chunk_cat.out(Tensor[] tensors, int dim, int num_chunks, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_chunk_cat", "_chunk_cat.out"))]
#[inline]
pub unsafe fn _chunk_cat_out(
    tensors: impl TensorList,
    dim: i64,
    num_chunks: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_chunk_cat_out,
            (tensors.tensors().raw(), dim, num_chunks, out.raw_mut()),
        )
    }
}

/// Like `_chunk_cat_out`, but panics on an error.
///
/// # Safety
/// As for [`_chunk_cat_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__chunk_cat_out(
    tensors: impl TensorList,
    dim: i64,
    num_chunks: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_chunk_cat_out(tensors, dim, num_chunks, out)) }
}
