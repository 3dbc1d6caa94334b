// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_new_zeros_with_same_feature_meta`.
///
/// `_new_zeros_with_same_feature_meta(Tensor self, Tensor other, *, int self_num_batch_dims=0) -> Tensor`, in every release.
/// [`_new_zeros_with_same_feature_meta_with()`] overrides `self_num_batch_dims=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _new_zeros_with_same_feature_meta(
    input: &Tensor,
    other: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _new_zeros_with_same_feature_meta_with(input, other, identity) }
}

/// Like `_new_zeros_with_same_feature_meta`, but panics on an error.
///
/// # Safety
/// As for [`_new_zeros_with_same_feature_meta()`].
#[inline]
#[track_caller]
pub unsafe fn must__new_zeros_with_same_feature_meta(
    input: &Tensor,
    other: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_new_zeros_with_same_feature_meta(input, other)) }
}

/// Like [`_new_zeros_with_same_feature_meta()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_new_zeros_with_same_feature_meta()`].
#[inline]
pub unsafe fn _new_zeros_with_same_feature_meta_with(
    input: &Tensor,
    other: &Tensor,
    options: impl FnOnce(
        PrivateNewZerosWithSameFeatureMetaOptions,
    ) -> PrivateNewZerosWithSameFeatureMetaOptions,
) -> Result<Tensor> {
    let options = options(PrivateNewZerosWithSameFeatureMetaOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_new_zeros_with_same_feature_meta,
            (input.raw(), other.raw(), options.self_num_batch_dims),
        )
    }
}

/// Like `_new_zeros_with_same_feature_meta_with`, but panics on an error.
///
/// # Safety
/// As for [`_new_zeros_with_same_feature_meta()`].
#[inline]
#[track_caller]
pub unsafe fn must__new_zeros_with_same_feature_meta_with(
    input: &Tensor,
    other: &Tensor,
    options: impl FnOnce(
        PrivateNewZerosWithSameFeatureMetaOptions,
    ) -> PrivateNewZerosWithSameFeatureMetaOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_new_zeros_with_same_feature_meta_with(input, other, options)) }
}

/// The options of [`_new_zeros_with_same_feature_meta_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNewZerosWithSameFeatureMetaOptions {
    pub(crate) self_num_batch_dims: i64,
}

impl Default for PrivateNewZerosWithSameFeatureMetaOptions {
    #[inline]
    fn default() -> Self {
        Self { self_num_batch_dims: 0 }
    }
}

impl PrivateNewZerosWithSameFeatureMetaOptions {
    /// Sets `self_num_batch_dims`, which is `0` by default.
    #[inline]
    pub fn self_num_batch_dims(mut self, self_num_batch_dims: i64) -> Self {
        self.self_num_batch_dims = self_num_batch_dims;
        self
    }
}

/// Runs PyTorch's `_new_zeros_with_same_feature_meta.out`. Writes to `out`.
///
/// `_new_zeros_with_same_feature_meta.out(Tensor self, Tensor other, *, int self_num_batch_dims=0, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_new_zeros_with_same_feature_meta_out_with()`] overrides `self_num_batch_dims=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("_new_zeros_with_same_feature_meta", "_new_zeros_with_same_feature_meta.out")
)]
#[inline]
pub unsafe fn _new_zeros_with_same_feature_meta_out(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _new_zeros_with_same_feature_meta_out_with(input, other, out, identity) }
}

/// Like `_new_zeros_with_same_feature_meta_out`, but panics on an error.
///
/// # Safety
/// As for [`_new_zeros_with_same_feature_meta_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__new_zeros_with_same_feature_meta_out(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_new_zeros_with_same_feature_meta_out(input, other, out)) }
}

/// Like [`_new_zeros_with_same_feature_meta_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_new_zeros_with_same_feature_meta_out()`].
#[inline]
pub unsafe fn _new_zeros_with_same_feature_meta_out_with(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNewZerosWithSameFeatureMetaOutOptions,
    ) -> PrivateNewZerosWithSameFeatureMetaOutOptions,
) -> Result<()> {
    let options = options(PrivateNewZerosWithSameFeatureMetaOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_new_zeros_with_same_feature_meta_out,
            (input.raw(), other.raw(), options.self_num_batch_dims, out.raw_mut()),
        )
    }
}

/// Like `_new_zeros_with_same_feature_meta_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_new_zeros_with_same_feature_meta_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__new_zeros_with_same_feature_meta_out_with(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNewZerosWithSameFeatureMetaOutOptions,
    ) -> PrivateNewZerosWithSameFeatureMetaOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_new_zeros_with_same_feature_meta_out_with(input, other, out, options))
    }
}

/// The options of [`_new_zeros_with_same_feature_meta_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNewZerosWithSameFeatureMetaOutOptions {
    pub(crate) self_num_batch_dims: i64,
}

impl Default for PrivateNewZerosWithSameFeatureMetaOutOptions {
    #[inline]
    fn default() -> Self {
        Self { self_num_batch_dims: 0 }
    }
}

impl PrivateNewZerosWithSameFeatureMetaOutOptions {
    /// Sets `self_num_batch_dims`, which is `0` by default.
    #[inline]
    pub fn self_num_batch_dims(mut self, self_num_batch_dims: i64) -> Self {
        self.self_num_batch_dims = self_num_batch_dims;
        self
    }
}
