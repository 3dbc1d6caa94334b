// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_nested_compute_contiguous_strides_offsets`.
///
/// `_nested_compute_contiguous_strides_offsets(Tensor nested_size) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_compute_contiguous_strides_offsets(
    nested_size: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_nested_compute_contiguous_strides_offsets, (nested_size.raw(),))
    }
}

/// Like `_nested_compute_contiguous_strides_offsets`, but panics on an error.
///
/// # Safety
/// As for [`_nested_compute_contiguous_strides_offsets()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_compute_contiguous_strides_offsets(
    nested_size: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_compute_contiguous_strides_offsets(nested_size)) }
}

/// Runs PyTorch's `_nested_from_padded`.
///
/// `_nested_from_padded(Tensor padded, Tensor cpu_nested_shape_example, bool fuse_transform_0213=False) -> Tensor`, in every release.
/// [`_nested_from_padded_with()`] overrides `fuse_transform_0213=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_from_padded(
    padded: &Tensor,
    cpu_nested_shape_example: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _nested_from_padded_with(padded, cpu_nested_shape_example, identity) }
}

/// Like `_nested_from_padded`, but panics on an error.
///
/// # Safety
/// As for [`_nested_from_padded()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_from_padded(
    padded: &Tensor,
    cpu_nested_shape_example: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_from_padded(padded, cpu_nested_shape_example)) }
}

/// Like [`_nested_from_padded()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_from_padded()`].
#[inline]
pub unsafe fn _nested_from_padded_with(
    padded: &Tensor,
    cpu_nested_shape_example: &Tensor,
    options: impl FnOnce(
        PrivateNestedFromPaddedOptions,
    ) -> PrivateNestedFromPaddedOptions,
) -> Result<Tensor> {
    let options = options(PrivateNestedFromPaddedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_from_padded,
            (padded.raw(), cpu_nested_shape_example.raw(), options.fuse_transform_0213),
        )
    }
}

/// Like `_nested_from_padded_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_from_padded()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_from_padded_with(
    padded: &Tensor,
    cpu_nested_shape_example: &Tensor,
    options: impl FnOnce(
        PrivateNestedFromPaddedOptions,
    ) -> PrivateNestedFromPaddedOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_from_padded_with(padded, cpu_nested_shape_example, options)) }
}

/// The options of [`_nested_from_padded_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedFromPaddedOptions {
    pub(crate) fuse_transform_0213: bool,
}

impl Default for PrivateNestedFromPaddedOptions {
    #[inline]
    fn default() -> Self {
        Self { fuse_transform_0213: false }
    }
}

impl PrivateNestedFromPaddedOptions {
    /// Sets `fuse_transform_0213`, which is `False` by default.
    #[inline]
    pub fn fuse_transform_0213(mut self, fuse_transform_0213: bool) -> Self {
        self.fuse_transform_0213 = fuse_transform_0213;
        self
    }
}

/// Runs PyTorch's `_nested_from_padded.out`. Writes to `out`.
///
/// `_nested_from_padded.out(Tensor padded, Tensor cpu_nested_shape_example, bool fuse_transform_0213=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_nested_from_padded_out_with()`] overrides `fuse_transform_0213=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_nested_from_padded", "_nested_from_padded.out"))]
#[inline]
pub unsafe fn _nested_from_padded_out(
    padded: &Tensor,
    cpu_nested_shape_example: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _nested_from_padded_out_with(padded, cpu_nested_shape_example, out, identity)
    }
}

/// Like `_nested_from_padded_out`, but panics on an error.
///
/// # Safety
/// As for [`_nested_from_padded_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_from_padded_out(
    padded: &Tensor,
    cpu_nested_shape_example: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_from_padded_out(padded, cpu_nested_shape_example, out)) }
}

/// Like [`_nested_from_padded_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_from_padded_out()`].
#[inline]
pub unsafe fn _nested_from_padded_out_with(
    padded: &Tensor,
    cpu_nested_shape_example: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNestedFromPaddedOutOptions,
    ) -> PrivateNestedFromPaddedOutOptions,
) -> Result<()> {
    let options = options(PrivateNestedFromPaddedOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_from_padded_out,
            (
                padded.raw(),
                cpu_nested_shape_example.raw(),
                options.fuse_transform_0213,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_nested_from_padded_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_from_padded_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_from_padded_out_with(
    padded: &Tensor,
    cpu_nested_shape_example: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNestedFromPaddedOutOptions,
    ) -> PrivateNestedFromPaddedOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _nested_from_padded_out_with(padded, cpu_nested_shape_example, out, options),
        )
    }
}

/// The options of [`_nested_from_padded_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedFromPaddedOutOptions {
    pub(crate) fuse_transform_0213: bool,
}

impl Default for PrivateNestedFromPaddedOutOptions {
    #[inline]
    fn default() -> Self {
        Self { fuse_transform_0213: false }
    }
}

impl PrivateNestedFromPaddedOutOptions {
    /// Sets `fuse_transform_0213`, which is `False` by default.
    #[inline]
    pub fn fuse_transform_0213(mut self, fuse_transform_0213: bool) -> Self {
        self.fuse_transform_0213 = fuse_transform_0213;
        self
    }
}

/// Runs PyTorch's `_nested_from_padded_and_nested_example`.
///
/// `_nested_from_padded_and_nested_example(Tensor padded, Tensor nt_example) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_from_padded_and_nested_example(
    padded: &Tensor,
    nt_example: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_from_padded_and_nested_example,
            (padded.raw(), nt_example.raw()),
        )
    }
}

/// Like `_nested_from_padded_and_nested_example`, but panics on an error.
///
/// # Safety
/// As for [`_nested_from_padded_and_nested_example()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_from_padded_and_nested_example(
    padded: &Tensor,
    nt_example: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_from_padded_and_nested_example(padded, nt_example)) }
}

/// Runs PyTorch's `_nested_from_padded_and_nested_example.out`. Writes to `out`.
///
/// `_nested_from_padded_and_nested_example.out(Tensor padded, Tensor nt_example, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_nested_from_padded_and_nested_example",
        "_nested_from_padded_and_nested_example.out"
    )
)]
#[inline]
pub unsafe fn _nested_from_padded_and_nested_example_out(
    padded: &Tensor,
    nt_example: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_from_padded_and_nested_example_out,
            (padded.raw(), nt_example.raw(), out.raw_mut()),
        )
    }
}

/// Like `_nested_from_padded_and_nested_example_out`, but panics on an error.
///
/// # Safety
/// As for [`_nested_from_padded_and_nested_example_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_from_padded_and_nested_example_out(
    padded: &Tensor,
    nt_example: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_from_padded_and_nested_example_out(padded, nt_example, out)) }
}

/// Runs PyTorch's `_nested_from_padded_tensor`.
///
/// `_nested_from_padded_tensor(Tensor padded, Tensor offsets, Tensor dummy, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None, SymInt? sum_S=None) -> Tensor`, in every release.
/// [`_nested_from_padded_tensor_with()`] overrides `ragged_idx=1`, `min_seqlen=None`, `max_seqlen=None`, `sum_s=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_from_padded_tensor(
    padded: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _nested_from_padded_tensor_with(padded, offsets, dummy, identity) }
}

/// Like `_nested_from_padded_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_nested_from_padded_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_from_padded_tensor(
    padded: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_from_padded_tensor(padded, offsets, dummy)) }
}

/// Like [`_nested_from_padded_tensor()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_from_padded_tensor()`].
#[inline]
pub unsafe fn _nested_from_padded_tensor_with(
    padded: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateNestedFromPaddedTensorOptions,
    ) -> PrivateNestedFromPaddedTensorOptions,
) -> Result<Tensor> {
    let options = options(PrivateNestedFromPaddedTensorOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_from_padded_tensor,
            (
                padded.raw(),
                offsets.raw(),
                dummy.raw(),
                options.ragged_idx,
                options.min_seqlen.raw(),
                options.max_seqlen.raw(),
                options.sum_s.raw(),
            ),
        )
    }
}

/// Like `_nested_from_padded_tensor_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_from_padded_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_from_padded_tensor_with(
    padded: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateNestedFromPaddedTensorOptions,
    ) -> PrivateNestedFromPaddedTensorOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_from_padded_tensor_with(padded, offsets, dummy, options)) }
}

/// The options of [`_nested_from_padded_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedFromPaddedTensorOptions {
    pub(crate) ragged_idx: i64,
    pub(crate) min_seqlen: Option<Tensor>,
    pub(crate) max_seqlen: Option<Tensor>,
    pub(crate) sum_s: Option<i64>,
}

impl Default for PrivateNestedFromPaddedTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ragged_idx: 1,
            min_seqlen: None,
            max_seqlen: None,
            sum_s: None,
        }
    }
}

impl PrivateNestedFromPaddedTensorOptions {
    /// Sets `ragged_idx`, which is `1` by default.
    #[inline]
    pub fn ragged_idx(mut self, ragged_idx: i64) -> Self {
        self.ragged_idx = ragged_idx;
        self
    }

    /// Sets `min_seqlen`, which is `None` by default.
    #[inline]
    pub fn min_seqlen(mut self, min_seqlen: impl OptionalRef<Tensor>) -> Self {
        self.min_seqlen = min_seqlen.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `max_seqlen`, which is `None` by default.
    #[inline]
    pub fn max_seqlen(mut self, max_seqlen: impl OptionalRef<Tensor>) -> Self {
        self.max_seqlen = max_seqlen.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `sum_s`, which is `None` by default.
    #[inline]
    pub fn sum_s(mut self, sum_s: impl Into<Option<i64>>) -> Self {
        self.sum_s = sum_s.into();
        self
    }
}

/// Runs PyTorch's `_nested_get_jagged_dummy`.
///
/// `_nested_get_jagged_dummy(Tensor any) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_get_jagged_dummy(any: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_get_jagged_dummy, (any.raw(),)) }
}

/// Like `_nested_get_jagged_dummy`, but panics on an error.
///
/// # Safety
/// As for [`_nested_get_jagged_dummy()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_get_jagged_dummy(any: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_get_jagged_dummy(any)) }
}

/// Runs PyTorch's `_nested_get_lengths`.
///
/// `_nested_get_lengths(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_get_lengths(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_get_lengths, (input.raw(),)) }
}

/// Like `_nested_get_lengths`, but panics on an error.
///
/// # Safety
/// As for [`_nested_get_lengths()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_get_lengths(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_get_lengths(input)) }
}

/// Runs PyTorch's `_nested_get_max_seqlen`.
///
/// `_nested_get_max_seqlen(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_get_max_seqlen(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_get_max_seqlen, (input.raw(),)) }
}

/// Like `_nested_get_max_seqlen`, but panics on an error.
///
/// # Safety
/// As for [`_nested_get_max_seqlen()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_get_max_seqlen(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_get_max_seqlen(input)) }
}

/// Runs PyTorch's `_nested_get_min_seqlen`.
///
/// `_nested_get_min_seqlen(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_get_min_seqlen(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_get_min_seqlen, (input.raw(),)) }
}

/// Like `_nested_get_min_seqlen`, but panics on an error.
///
/// # Safety
/// As for [`_nested_get_min_seqlen()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_get_min_seqlen(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_get_min_seqlen(input)) }
}

/// Runs PyTorch's `_nested_get_offsets`.
///
/// `_nested_get_offsets(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_get_offsets(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_get_offsets, (input.raw(),)) }
}

/// Like `_nested_get_offsets`, but panics on an error.
///
/// # Safety
/// As for [`_nested_get_offsets()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_get_offsets(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_get_offsets(input)) }
}

/// Runs PyTorch's `_nested_get_ragged_idx`.
///
/// `_nested_get_ragged_idx(Tensor self) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_get_ragged_idx(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_get_ragged_idx, (input.raw(),)) }
}

/// Like `_nested_get_ragged_idx`, but panics on an error.
///
/// # Safety
/// As for [`_nested_get_ragged_idx()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_get_ragged_idx(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_get_ragged_idx(input)) }
}

/// Runs PyTorch's `_nested_get_values`.
///
/// `_nested_get_values(Tensor(a) self) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_get_values(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_get_values, (input.raw(),)) }
}

/// Like `_nested_get_values`, but panics on an error.
///
/// # Safety
/// As for [`_nested_get_values()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_get_values(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_get_values(input)) }
}

/// Runs PyTorch's `_nested_get_values_copy`.
///
/// `_nested_get_values_copy(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_get_values_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_get_values_copy, (input.raw(),)) }
}

/// Like `_nested_get_values_copy`, but panics on an error.
///
/// # Safety
/// As for [`_nested_get_values_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_get_values_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_get_values_copy(input)) }
}

/// Runs PyTorch's `_nested_get_values_copy.out`. Writes to `out`.
///
/// `_nested_get_values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_nested_get_values_copy", "_nested_get_values_copy.out"))]
#[inline]
pub unsafe fn _nested_get_values_copy_out(
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_get_values_copy_out, (input.raw(), out.raw_mut())) }
}

/// Like `_nested_get_values_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_nested_get_values_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_get_values_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_get_values_copy_out(input, out)) }
}

/// Runs PyTorch's `_nested_select_backward`.
///
/// `_nested_select_backward(Tensor grad_output, Tensor self, int dim, SymInt index) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_select_backward(
    grad_output: &Tensor,
    input: &Tensor,
    dim: i64,
    index: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_nested_select_backward, (grad_output.raw(), input.raw(), dim, index))
    }
}

/// Like `_nested_select_backward`, but panics on an error.
///
/// # Safety
/// As for [`_nested_select_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_select_backward(
    grad_output: &Tensor,
    input: &Tensor,
    dim: i64,
    index: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_select_backward(grad_output, input, dim, index)) }
}

/// Runs PyTorch's `_nested_sum_backward`.
///
/// `_nested_sum_backward(Tensor grad, Tensor self, int[1]? dim, bool keepdim=False) -> Tensor`, in every release.
/// [`_nested_sum_backward_with()`] overrides `keepdim=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_sum_backward(
    grad: &Tensor,
    input: &Tensor,
    dim: impl OptionalIntList<1>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _nested_sum_backward_with(grad, input, dim, identity) }
}

/// Like `_nested_sum_backward`, but panics on an error.
///
/// # Safety
/// As for [`_nested_sum_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_sum_backward(
    grad: &Tensor,
    input: &Tensor,
    dim: impl OptionalIntList<1>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_sum_backward(grad, input, dim)) }
}

/// Like [`_nested_sum_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_sum_backward()`].
#[inline]
pub unsafe fn _nested_sum_backward_with(
    grad: &Tensor,
    input: &Tensor,
    dim: impl OptionalIntList<1>,
    options: impl FnOnce(
        PrivateNestedSumBackwardOptions,
    ) -> PrivateNestedSumBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateNestedSumBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_sum_backward,
            (grad.raw(), input.raw(), dim.optional_ints().raw(), options.keepdim),
        )
    }
}

/// Like `_nested_sum_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_sum_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_sum_backward_with(
    grad: &Tensor,
    input: &Tensor,
    dim: impl OptionalIntList<1>,
    options: impl FnOnce(
        PrivateNestedSumBackwardOptions,
    ) -> PrivateNestedSumBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_sum_backward_with(grad, input, dim, options)) }
}

/// The options of [`_nested_sum_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedSumBackwardOptions {
    pub(crate) keepdim: bool,
}

impl Default for PrivateNestedSumBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { keepdim: false }
    }
}

impl PrivateNestedSumBackwardOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// Runs PyTorch's `_nested_tensor_from_mask`.
///
/// `_nested_tensor_from_mask(Tensor t, Tensor mask, bool mask_check=True) -> Tensor`, in every release.
/// [`_nested_tensor_from_mask_with()`] overrides `mask_check=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_tensor_from_mask(t: &Tensor, mask: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _nested_tensor_from_mask_with(t, mask, identity) }
}

/// Like `_nested_tensor_from_mask`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_from_mask()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_from_mask(t: &Tensor, mask: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_from_mask(t, mask)) }
}

/// Like [`_nested_tensor_from_mask()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_tensor_from_mask()`].
#[inline]
pub unsafe fn _nested_tensor_from_mask_with(
    t: &Tensor,
    mask: &Tensor,
    options: impl FnOnce(
        PrivateNestedTensorFromMaskOptions,
    ) -> PrivateNestedTensorFromMaskOptions,
) -> Result<Tensor> {
    let options = options(PrivateNestedTensorFromMaskOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_nested_tensor_from_mask, (t.raw(), mask.raw(), options.mask_check))
    }
}

/// Like `_nested_tensor_from_mask_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_from_mask()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_from_mask_with(
    t: &Tensor,
    mask: &Tensor,
    options: impl FnOnce(
        PrivateNestedTensorFromMaskOptions,
    ) -> PrivateNestedTensorFromMaskOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_from_mask_with(t, mask, options)) }
}

/// The options of [`_nested_tensor_from_mask_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedTensorFromMaskOptions {
    pub(crate) mask_check: bool,
}

impl Default for PrivateNestedTensorFromMaskOptions {
    #[inline]
    fn default() -> Self {
        Self { mask_check: true }
    }
}

impl PrivateNestedTensorFromMaskOptions {
    /// Sets `mask_check`, which is `True` by default.
    #[inline]
    pub fn mask_check(mut self, mask_check: bool) -> Self {
        self.mask_check = mask_check;
        self
    }
}

/// Runs PyTorch's `_nested_tensor_from_mask.out`. Writes to `out`.
///
/// `_nested_tensor_from_mask.out(Tensor t, Tensor mask, bool mask_check=True, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_nested_tensor_from_mask_out_with()`] overrides `mask_check=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_nested_tensor_from_mask", "_nested_tensor_from_mask.out"))]
#[inline]
pub unsafe fn _nested_tensor_from_mask_out(
    t: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _nested_tensor_from_mask_out_with(t, mask, out, identity) }
}

/// Like `_nested_tensor_from_mask_out`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_from_mask_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_from_mask_out(
    t: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_from_mask_out(t, mask, out)) }
}

/// Like [`_nested_tensor_from_mask_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_tensor_from_mask_out()`].
#[inline]
pub unsafe fn _nested_tensor_from_mask_out_with(
    t: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNestedTensorFromMaskOutOptions,
    ) -> PrivateNestedTensorFromMaskOutOptions,
) -> Result<()> {
    let options = options(PrivateNestedTensorFromMaskOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_tensor_from_mask_out,
            (t.raw(), mask.raw(), options.mask_check, out.raw_mut()),
        )
    }
}

/// Like `_nested_tensor_from_mask_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_from_mask_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_from_mask_out_with(
    t: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNestedTensorFromMaskOutOptions,
    ) -> PrivateNestedTensorFromMaskOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_from_mask_out_with(t, mask, out, options)) }
}

/// The options of [`_nested_tensor_from_mask_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedTensorFromMaskOutOptions {
    pub(crate) mask_check: bool,
}

impl Default for PrivateNestedTensorFromMaskOutOptions {
    #[inline]
    fn default() -> Self {
        Self { mask_check: true }
    }
}

impl PrivateNestedTensorFromMaskOutOptions {
    /// Sets `mask_check`, which is `True` by default.
    #[inline]
    pub fn mask_check(mut self, mask_check: bool) -> Self {
        self.mask_check = mask_check;
        self
    }
}

/// Runs PyTorch's `_nested_tensor_from_mask_left_aligned`.
///
/// `_nested_tensor_from_mask_left_aligned(Tensor t, Tensor mask) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_tensor_from_mask_left_aligned(
    t: &Tensor,
    mask: &Tensor,
) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_tensor_from_mask_left_aligned, (t.raw(), mask.raw())) }
}

/// Like `_nested_tensor_from_mask_left_aligned`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_from_mask_left_aligned()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_from_mask_left_aligned(
    t: &Tensor,
    mask: &Tensor,
) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_from_mask_left_aligned(t, mask)) }
}

/// Runs PyTorch's `_nested_tensor_from_tensor_list`.
///
/// `_nested_tensor_from_tensor_list(Tensor[] list, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
/// [`_nested_tensor_from_tensor_list_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_tensor_from_tensor_list(
    list: impl IntoTensorList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _nested_tensor_from_tensor_list_with(list, identity) }
}

/// Like `_nested_tensor_from_tensor_list`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_from_tensor_list()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_from_tensor_list(list: impl IntoTensorList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_from_tensor_list(list)) }
}

/// Like [`_nested_tensor_from_tensor_list()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_tensor_from_tensor_list()`].
#[inline]
pub unsafe fn _nested_tensor_from_tensor_list_with(
    list: impl IntoTensorList,
    options: impl FnOnce(
        PrivateNestedTensorFromTensorListOptions,
    ) -> PrivateNestedTensorFromTensorListOptions,
) -> Result<Tensor> {
    let options = options(PrivateNestedTensorFromTensorListOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_tensor_from_tensor_list,
            (
                list.into_list()?.tensors().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
            ),
        )
    }
}

/// Like `_nested_tensor_from_tensor_list_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_from_tensor_list()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_from_tensor_list_with(
    list: impl IntoTensorList,
    options: impl FnOnce(
        PrivateNestedTensorFromTensorListOptions,
    ) -> PrivateNestedTensorFromTensorListOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_from_tensor_list_with(list, options)) }
}

/// The options of [`_nested_tensor_from_tensor_list_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedTensorFromTensorListOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateNestedTensorFromTensorListOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl PrivateNestedTensorFromTensorListOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_nested_tensor_from_tensor_list.out`. Writes to `out`.
///
/// `_nested_tensor_from_tensor_list.out(Tensor[] list, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_nested_tensor_from_tensor_list_out_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_nested_tensor_from_tensor_list", "_nested_tensor_from_tensor_list.out"))]
#[inline]
pub unsafe fn _nested_tensor_from_tensor_list_out(
    list: impl IntoTensorList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _nested_tensor_from_tensor_list_out_with(list, out, identity) }
}

/// Like `_nested_tensor_from_tensor_list_out`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_from_tensor_list_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_from_tensor_list_out(
    list: impl IntoTensorList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_from_tensor_list_out(list, out)) }
}

/// Like [`_nested_tensor_from_tensor_list_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_tensor_from_tensor_list_out()`].
#[inline]
pub unsafe fn _nested_tensor_from_tensor_list_out_with(
    list: impl IntoTensorList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNestedTensorFromTensorListOutOptions,
    ) -> PrivateNestedTensorFromTensorListOutOptions,
) -> Result<()> {
    let options = options(PrivateNestedTensorFromTensorListOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_tensor_from_tensor_list_out,
            (
                list.into_list()?.tensors().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_nested_tensor_from_tensor_list_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_from_tensor_list_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_from_tensor_list_out_with(
    list: impl IntoTensorList,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNestedTensorFromTensorListOutOptions,
    ) -> PrivateNestedTensorFromTensorListOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_from_tensor_list_out_with(list, out, options)) }
}

/// The options of [`_nested_tensor_from_tensor_list_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedTensorFromTensorListOutOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateNestedTensorFromTensorListOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl PrivateNestedTensorFromTensorListOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_nested_tensor_size`.
///
/// `_nested_tensor_size(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_tensor_size(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_tensor_size, (input.raw(),)) }
}

/// Like `_nested_tensor_size`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_size()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_size(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_size(input)) }
}

/// Runs PyTorch's `_nested_tensor_size.out`. Writes to `out`.
///
/// `_nested_tensor_size.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_nested_tensor_size", "_nested_tensor_size.out"))]
#[inline]
pub unsafe fn _nested_tensor_size_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_tensor_size_out, (input.raw(), out.raw_mut())) }
}

/// Like `_nested_tensor_size_out`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_size_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_size_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_size_out(input, out)) }
}

/// Runs PyTorch's `_nested_tensor_softmax_with_shape`.
///
/// `_nested_tensor_softmax_with_shape(Tensor self, Tensor query) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_tensor_softmax_with_shape(
    input: &Tensor,
    query: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_tensor_softmax_with_shape, (input.raw(), query.raw())) }
}

/// Like `_nested_tensor_softmax_with_shape`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_softmax_with_shape()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_softmax_with_shape(
    input: &Tensor,
    query: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_softmax_with_shape(input, query)) }
}

/// Runs PyTorch's `_nested_tensor_storage_offsets`.
///
/// `_nested_tensor_storage_offsets(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_tensor_storage_offsets(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_tensor_storage_offsets, (input.raw(),)) }
}

/// Like `_nested_tensor_storage_offsets`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_storage_offsets()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_storage_offsets(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_storage_offsets(input)) }
}

/// Runs PyTorch's `_nested_tensor_storage_offsets.out`. Writes to `out`.
///
/// `_nested_tensor_storage_offsets.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_nested_tensor_storage_offsets", "_nested_tensor_storage_offsets.out"))]
#[inline]
pub unsafe fn _nested_tensor_storage_offsets_out(
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_nested_tensor_storage_offsets_out, (input.raw(), out.raw_mut()))
    }
}

/// Like `_nested_tensor_storage_offsets_out`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_storage_offsets_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_storage_offsets_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_storage_offsets_out(input, out)) }
}

/// Runs PyTorch's `_nested_tensor_strides`.
///
/// `_nested_tensor_strides(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_tensor_strides(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_tensor_strides, (input.raw(),)) }
}

/// Like `_nested_tensor_strides`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_strides()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_strides(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_strides(input)) }
}

/// Runs PyTorch's `_nested_tensor_strides.out`. Writes to `out`.
///
/// `_nested_tensor_strides.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_nested_tensor_strides", "_nested_tensor_strides.out"))]
#[inline]
pub unsafe fn _nested_tensor_strides_out(
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nested_tensor_strides_out, (input.raw(), out.raw_mut())) }
}

/// Like `_nested_tensor_strides_out`, but panics on an error.
///
/// # Safety
/// As for [`_nested_tensor_strides_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_tensor_strides_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_tensor_strides_out(input, out)) }
}

/// Runs PyTorch's `_nested_view_from_buffer`.
///
/// `_nested_view_from_buffer(Tensor(a) self, Tensor nested_size, Tensor nested_strides, Tensor offsets) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_view_from_buffer(
    input: &Tensor,
    nested_size: &Tensor,
    nested_strides: &Tensor,
    offsets: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_view_from_buffer,
            (input.raw(), nested_size.raw(), nested_strides.raw(), offsets.raw()),
        )
    }
}

/// Like `_nested_view_from_buffer`, but panics on an error.
///
/// # Safety
/// As for [`_nested_view_from_buffer()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_view_from_buffer(
    input: &Tensor,
    nested_size: &Tensor,
    nested_strides: &Tensor,
    offsets: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_nested_view_from_buffer(input, nested_size, nested_strides, offsets))
    }
}

/// Runs PyTorch's `_nested_view_from_buffer_copy`.
///
/// `_nested_view_from_buffer_copy(Tensor self, Tensor nested_size, Tensor nested_strides, Tensor offsets) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_view_from_buffer_copy(
    input: &Tensor,
    nested_size: &Tensor,
    nested_strides: &Tensor,
    offsets: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_view_from_buffer_copy,
            (input.raw(), nested_size.raw(), nested_strides.raw(), offsets.raw()),
        )
    }
}

/// Like `_nested_view_from_buffer_copy`, but panics on an error.
///
/// # Safety
/// As for [`_nested_view_from_buffer_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_view_from_buffer_copy(
    input: &Tensor,
    nested_size: &Tensor,
    nested_strides: &Tensor,
    offsets: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_nested_view_from_buffer_copy(input, nested_size, nested_strides, offsets))
    }
}

/// Runs PyTorch's `_nested_view_from_buffer_copy.out`. Writes to `out`.
///
/// `_nested_view_from_buffer_copy.out(Tensor self, Tensor nested_size, Tensor nested_strides, Tensor offsets, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_nested_view_from_buffer_copy", "_nested_view_from_buffer_copy.out"))]
#[inline]
pub unsafe fn _nested_view_from_buffer_copy_out(
    input: &Tensor,
    nested_size: &Tensor,
    nested_strides: &Tensor,
    offsets: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_view_from_buffer_copy_out,
            (
                input.raw(),
                nested_size.raw(),
                nested_strides.raw(),
                offsets.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_nested_view_from_buffer_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_nested_view_from_buffer_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_view_from_buffer_copy_out(
    input: &Tensor,
    nested_size: &Tensor,
    nested_strides: &Tensor,
    offsets: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _nested_view_from_buffer_copy_out(
                input,
                nested_size,
                nested_strides,
                offsets,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `_nested_view_from_jagged`.
///
/// `_nested_view_from_jagged(Tensor(a) self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None) -> Tensor(a)`, in every release.
/// [`_nested_view_from_jagged_with()`] overrides `lengths=None`, `ragged_idx=1`, `min_seqlen=None`, `max_seqlen=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_view_from_jagged(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _nested_view_from_jagged_with(input, offsets, dummy, identity) }
}

/// Like `_nested_view_from_jagged`, but panics on an error.
///
/// # Safety
/// As for [`_nested_view_from_jagged()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_view_from_jagged(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_view_from_jagged(input, offsets, dummy)) }
}

/// Like [`_nested_view_from_jagged()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_view_from_jagged()`].
#[inline]
pub unsafe fn _nested_view_from_jagged_with(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateNestedViewFromJaggedOptions,
    ) -> PrivateNestedViewFromJaggedOptions,
) -> Result<Tensor> {
    let options = options(PrivateNestedViewFromJaggedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_view_from_jagged,
            (
                input.raw(),
                offsets.raw(),
                dummy.raw(),
                options.lengths.raw(),
                options.ragged_idx,
                options.min_seqlen.raw(),
                options.max_seqlen.raw(),
            ),
        )
    }
}

/// Like `_nested_view_from_jagged_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_view_from_jagged()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_view_from_jagged_with(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateNestedViewFromJaggedOptions,
    ) -> PrivateNestedViewFromJaggedOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_view_from_jagged_with(input, offsets, dummy, options)) }
}

/// The options of [`_nested_view_from_jagged_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedViewFromJaggedOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) ragged_idx: i64,
    pub(crate) min_seqlen: Option<Tensor>,
    pub(crate) max_seqlen: Option<Tensor>,
}

impl Default for PrivateNestedViewFromJaggedOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            ragged_idx: 1,
            min_seqlen: None,
            max_seqlen: None,
        }
    }
}

impl PrivateNestedViewFromJaggedOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `ragged_idx`, which is `1` by default.
    #[inline]
    pub fn ragged_idx(mut self, ragged_idx: i64) -> Self {
        self.ragged_idx = ragged_idx;
        self
    }

    /// Sets `min_seqlen`, which is `None` by default.
    #[inline]
    pub fn min_seqlen(mut self, min_seqlen: impl OptionalRef<Tensor>) -> Self {
        self.min_seqlen = min_seqlen.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `max_seqlen`, which is `None` by default.
    #[inline]
    pub fn max_seqlen(mut self, max_seqlen: impl OptionalRef<Tensor>) -> Self {
        self.max_seqlen = max_seqlen.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_nested_view_from_jagged_copy`.
///
/// `_nested_view_from_jagged_copy(Tensor self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None) -> Tensor`, in every release.
/// [`_nested_view_from_jagged_copy_with()`] overrides `lengths=None`, `ragged_idx=1`, `min_seqlen=None`, `max_seqlen=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nested_view_from_jagged_copy(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _nested_view_from_jagged_copy_with(input, offsets, dummy, identity) }
}

/// Like `_nested_view_from_jagged_copy`, but panics on an error.
///
/// # Safety
/// As for [`_nested_view_from_jagged_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_view_from_jagged_copy(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_view_from_jagged_copy(input, offsets, dummy)) }
}

/// Like [`_nested_view_from_jagged_copy()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_view_from_jagged_copy()`].
#[inline]
pub unsafe fn _nested_view_from_jagged_copy_with(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateNestedViewFromJaggedCopyOptions,
    ) -> PrivateNestedViewFromJaggedCopyOptions,
) -> Result<Tensor> {
    let options = options(PrivateNestedViewFromJaggedCopyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_view_from_jagged_copy,
            (
                input.raw(),
                offsets.raw(),
                dummy.raw(),
                options.lengths.raw(),
                options.ragged_idx,
                options.min_seqlen.raw(),
                options.max_seqlen.raw(),
            ),
        )
    }
}

/// Like `_nested_view_from_jagged_copy_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_view_from_jagged_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_view_from_jagged_copy_with(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
    options: impl FnOnce(
        PrivateNestedViewFromJaggedCopyOptions,
    ) -> PrivateNestedViewFromJaggedCopyOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_view_from_jagged_copy_with(input, offsets, dummy, options)) }
}

/// The options of [`_nested_view_from_jagged_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedViewFromJaggedCopyOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) ragged_idx: i64,
    pub(crate) min_seqlen: Option<Tensor>,
    pub(crate) max_seqlen: Option<Tensor>,
}

impl Default for PrivateNestedViewFromJaggedCopyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            ragged_idx: 1,
            min_seqlen: None,
            max_seqlen: None,
        }
    }
}

impl PrivateNestedViewFromJaggedCopyOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `ragged_idx`, which is `1` by default.
    #[inline]
    pub fn ragged_idx(mut self, ragged_idx: i64) -> Self {
        self.ragged_idx = ragged_idx;
        self
    }

    /// Sets `min_seqlen`, which is `None` by default.
    #[inline]
    pub fn min_seqlen(mut self, min_seqlen: impl OptionalRef<Tensor>) -> Self {
        self.min_seqlen = min_seqlen.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `max_seqlen`, which is `None` by default.
    #[inline]
    pub fn max_seqlen(mut self, max_seqlen: impl OptionalRef<Tensor>) -> Self {
        self.max_seqlen = max_seqlen.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_nested_view_from_jagged_copy.out`. Writes to `out`.
///
/// `_nested_view_from_jagged_copy.out(Tensor self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_nested_view_from_jagged_copy_out_with()`] overrides `lengths=None`, `ragged_idx=1`, `min_seqlen=None`, `max_seqlen=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_nested_view_from_jagged_copy", "_nested_view_from_jagged_copy.out"))]
#[inline]
pub unsafe fn _nested_view_from_jagged_copy_out(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _nested_view_from_jagged_copy_out_with(input, offsets, dummy, out, identity)
    }
}

/// Like `_nested_view_from_jagged_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_nested_view_from_jagged_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_view_from_jagged_copy_out(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nested_view_from_jagged_copy_out(input, offsets, dummy, out)) }
}

/// Like [`_nested_view_from_jagged_copy_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nested_view_from_jagged_copy_out()`].
#[inline]
pub unsafe fn _nested_view_from_jagged_copy_out_with(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNestedViewFromJaggedCopyOutOptions,
    ) -> PrivateNestedViewFromJaggedCopyOutOptions,
) -> Result<()> {
    let options = options(PrivateNestedViewFromJaggedCopyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nested_view_from_jagged_copy_out,
            (
                input.raw(),
                offsets.raw(),
                dummy.raw(),
                options.lengths.raw(),
                options.ragged_idx,
                options.min_seqlen.raw(),
                options.max_seqlen.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_nested_view_from_jagged_copy_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_nested_view_from_jagged_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nested_view_from_jagged_copy_out_with(
    input: &Tensor,
    offsets: &Tensor,
    dummy: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNestedViewFromJaggedCopyOutOptions,
    ) -> PrivateNestedViewFromJaggedCopyOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_nested_view_from_jagged_copy_out_with(input, offsets, dummy, out, options))
    }
}

/// The options of [`_nested_view_from_jagged_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNestedViewFromJaggedCopyOutOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) ragged_idx: i64,
    pub(crate) min_seqlen: Option<Tensor>,
    pub(crate) max_seqlen: Option<Tensor>,
}

impl Default for PrivateNestedViewFromJaggedCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            ragged_idx: 1,
            min_seqlen: None,
            max_seqlen: None,
        }
    }
}

impl PrivateNestedViewFromJaggedCopyOutOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `ragged_idx`, which is `1` by default.
    #[inline]
    pub fn ragged_idx(mut self, ragged_idx: i64) -> Self {
        self.ragged_idx = ragged_idx;
        self
    }

    /// Sets `min_seqlen`, which is `None` by default.
    #[inline]
    pub fn min_seqlen(mut self, min_seqlen: impl OptionalRef<Tensor>) -> Self {
        self.min_seqlen = min_seqlen.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `max_seqlen`, which is `None` by default.
    #[inline]
    pub fn max_seqlen(mut self, max_seqlen: impl OptionalRef<Tensor>) -> Self {
        self.max_seqlen = max_seqlen.optional().map(Tensor::shallow_clone);
        self
    }
}
