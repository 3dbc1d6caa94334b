// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_jagged_to_padded_dense_forward`.
///
/// `_jagged_to_padded_dense_forward(Tensor values, Tensor[] offsets, SymInt[] max_lengths, float padding_value=0.0) -> Tensor`, in every release.
/// [`_jagged_to_padded_dense_forward_with()`] overrides `padding_value=0.0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _jagged_to_padded_dense_forward(
    values: &Tensor,
    offsets: impl IntoTensorList,
    max_lengths: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _jagged_to_padded_dense_forward_with(values, offsets, max_lengths, identity)
    }
}

/// Like `_jagged_to_padded_dense_forward`, but panics on an error.
///
/// # Safety
/// As for [`_jagged_to_padded_dense_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__jagged_to_padded_dense_forward(
    values: &Tensor,
    offsets: impl IntoTensorList,
    max_lengths: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_jagged_to_padded_dense_forward(values, offsets, max_lengths)) }
}

/// Like [`_jagged_to_padded_dense_forward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_jagged_to_padded_dense_forward()`].
#[inline]
pub unsafe fn _jagged_to_padded_dense_forward_with(
    values: &Tensor,
    offsets: impl IntoTensorList,
    max_lengths: impl IntList,
    options: impl FnOnce(
        PrivateJaggedToPaddedDenseForwardOptions,
    ) -> PrivateJaggedToPaddedDenseForwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateJaggedToPaddedDenseForwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_jagged_to_padded_dense_forward,
            (
                values.raw(),
                offsets.into_list()?.tensors().raw(),
                max_lengths.ints().raw(),
                options.padding_value,
            ),
        )
    }
}

/// Like `_jagged_to_padded_dense_forward_with`, but panics on an error.
///
/// # Safety
/// As for [`_jagged_to_padded_dense_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__jagged_to_padded_dense_forward_with(
    values: &Tensor,
    offsets: impl IntoTensorList,
    max_lengths: impl IntList,
    options: impl FnOnce(
        PrivateJaggedToPaddedDenseForwardOptions,
    ) -> PrivateJaggedToPaddedDenseForwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_jagged_to_padded_dense_forward_with(values, offsets, max_lengths, options))
    }
}

/// The options of [`_jagged_to_padded_dense_forward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateJaggedToPaddedDenseForwardOptions {
    pub(crate) padding_value: f64,
}

impl Default for PrivateJaggedToPaddedDenseForwardOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_value: 0.0 }
    }
}

impl PrivateJaggedToPaddedDenseForwardOptions {
    /// Sets `padding_value`, which is `0.0` by default.
    #[inline]
    pub fn padding_value(mut self, padding_value: f64) -> Self {
        self.padding_value = padding_value;
        self
    }
}
