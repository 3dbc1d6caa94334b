// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_padded_dense_to_jagged_forward`.
///
/// `_padded_dense_to_jagged_forward(Tensor dense, Tensor[] offsets, SymInt? total_L=None) -> Tensor`, in every release.
/// [`_padded_dense_to_jagged_forward_with()`] overrides `total_l=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _padded_dense_to_jagged_forward(
    dense: &Tensor,
    offsets: impl IntoTensorList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _padded_dense_to_jagged_forward_with(dense, offsets, identity) }
}

/// Like `_padded_dense_to_jagged_forward`, but panics on an error.
///
/// # Safety
/// As for [`_padded_dense_to_jagged_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__padded_dense_to_jagged_forward(
    dense: &Tensor,
    offsets: impl IntoTensorList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_padded_dense_to_jagged_forward(dense, offsets)) }
}

/// Like [`_padded_dense_to_jagged_forward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_padded_dense_to_jagged_forward()`].
#[inline]
pub unsafe fn _padded_dense_to_jagged_forward_with(
    dense: &Tensor,
    offsets: impl IntoTensorList,
    options: impl FnOnce(
        PrivatePaddedDenseToJaggedForwardOptions,
    ) -> PrivatePaddedDenseToJaggedForwardOptions,
) -> Result<Tensor> {
    let options = options(PrivatePaddedDenseToJaggedForwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_padded_dense_to_jagged_forward,
            (dense.raw(), offsets.into_list()?.tensors().raw(), options.total_l.raw()),
        )
    }
}

/// Like `_padded_dense_to_jagged_forward_with`, but panics on an error.
///
/// # Safety
/// As for [`_padded_dense_to_jagged_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__padded_dense_to_jagged_forward_with(
    dense: &Tensor,
    offsets: impl IntoTensorList,
    options: impl FnOnce(
        PrivatePaddedDenseToJaggedForwardOptions,
    ) -> PrivatePaddedDenseToJaggedForwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_padded_dense_to_jagged_forward_with(dense, offsets, options)) }
}

/// The options of [`_padded_dense_to_jagged_forward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivatePaddedDenseToJaggedForwardOptions {
    pub(crate) total_l: Option<i64>,
}

impl Default for PrivatePaddedDenseToJaggedForwardOptions {
    #[inline]
    fn default() -> Self {
        Self { total_l: None }
    }
}

impl PrivatePaddedDenseToJaggedForwardOptions {
    /// Sets `total_l`, which is `None` by default.
    #[inline]
    pub fn total_l(mut self, total_l: impl Into<Option<i64>>) -> Self {
        self.total_l = total_l.into();
        self
    }
}
