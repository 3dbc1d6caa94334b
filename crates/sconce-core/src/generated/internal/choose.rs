// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
