// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_pad_circular`.
///
/// `_pad_circular(Tensor self, SymInt[] pad) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pad_circular(input: &Tensor, pad: impl IntList) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_pad_circular, (input.raw(), pad.ints().raw())) }
}

/// Like `_pad_circular`, but panics on an error.
///
/// # Safety
/// As for [`_pad_circular()`].
#[inline]
#[track_caller]
pub unsafe fn must__pad_circular(input: &Tensor, pad: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pad_circular(input, pad)) }
}

/// Runs PyTorch's `_pad_enum`.
///
/// `_pad_enum(Tensor self, SymInt[] pad, int mode, float? value=None) -> Tensor`, in every release.
/// [`_pad_enum_with()`] overrides `value=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pad_enum(input: &Tensor, pad: impl IntList, mode: i64) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _pad_enum_with(input, pad, mode, identity) }
}

/// Like `_pad_enum`, but panics on an error.
///
/// # Safety
/// As for [`_pad_enum()`].
#[inline]
#[track_caller]
pub unsafe fn must__pad_enum(input: &Tensor, pad: impl IntList, mode: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pad_enum(input, pad, mode)) }
}

/// Like [`_pad_enum()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_pad_enum()`].
#[inline]
pub unsafe fn _pad_enum_with(
    input: &Tensor,
    pad: impl IntList,
    mode: i64,
    options: impl FnOnce(PrivatePadEnumOptions) -> PrivatePadEnumOptions,
) -> Result<Tensor> {
    let options = options(PrivatePadEnumOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_pad_enum, (input.raw(), pad.ints().raw(), mode, options.value.raw()))
    }
}

/// Like `_pad_enum_with`, but panics on an error.
///
/// # Safety
/// As for [`_pad_enum()`].
#[inline]
#[track_caller]
pub unsafe fn must__pad_enum_with(
    input: &Tensor,
    pad: impl IntList,
    mode: i64,
    options: impl FnOnce(PrivatePadEnumOptions) -> PrivatePadEnumOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pad_enum_with(input, pad, mode, options)) }
}

/// The options of [`_pad_enum_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePadEnumOptions {
    pub(crate) value: Option<f64>,
}

impl Default for PrivatePadEnumOptions {
    #[inline]
    fn default() -> Self {
        Self { value: None }
    }
}

impl PrivatePadEnumOptions {
    /// Sets `value`, which is `None` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Option<f64>>) -> Self {
        self.value = value.into();
        self
    }
}

/// Runs PyTorch's `_pad_packed_sequence`.
///
/// `_pad_packed_sequence(Tensor data, Tensor batch_sizes, bool batch_first, Scalar padding_value, int total_length) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pad_packed_sequence(
    data: &Tensor,
    batch_sizes: &Tensor,
    batch_first: bool,
    padding_value: impl Into<Scalar>,
    total_length: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_pad_packed_sequence,
            (
                data.raw(),
                batch_sizes.raw(),
                batch_first,
                padding_value.into().raw(),
                total_length,
            ),
        )
    }
}

/// Like `_pad_packed_sequence`, but panics on an error.
///
/// # Safety
/// As for [`_pad_packed_sequence()`].
#[inline]
#[track_caller]
pub unsafe fn must__pad_packed_sequence(
    data: &Tensor,
    batch_sizes: &Tensor,
    batch_first: bool,
    padding_value: impl Into<Scalar>,
    total_length: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _pad_packed_sequence(
                data,
                batch_sizes,
                batch_first,
                padding_value,
                total_length,
            ),
        )
    }
}
