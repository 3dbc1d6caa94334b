// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Splits as `chunk` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place.
///
/// `unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]`, in every release.
/// [`unsafe_chunk_with()`] overrides `dim=0`.
///
/// # Safety
/// Its views escape the checks of autograd. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn unsafe_chunk(input: &Tensor, chunks: i64) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { unsafe_chunk_with(input, chunks, identity) }
}

/// Like `unsafe_chunk`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_chunk()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_chunk(input: &Tensor, chunks: i64) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_chunk(input, chunks)) }
}

/// Like [`unsafe_chunk()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`unsafe_chunk()`].
#[inline]
pub unsafe fn unsafe_chunk_with(
    input: &Tensor,
    chunks: i64,
    options: impl FnOnce(UnsafeChunkOptions) -> UnsafeChunkOptions,
) -> Result<Vec<Tensor>> {
    let options = options(UnsafeChunkOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::unsafe_chunk, (input.raw(), chunks, options.dim)) }
}

/// Like `unsafe_chunk_with`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_chunk()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_chunk_with(
    input: &Tensor,
    chunks: i64,
    options: impl FnOnce(UnsafeChunkOptions) -> UnsafeChunkOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_chunk_with(input, chunks, options)) }
}

/// The options of [`unsafe_chunk_with`].
#[must_use]
#[non_exhaustive]
pub struct UnsafeChunkOptions {
    pub(crate) dim: i64,
}

impl Default for UnsafeChunkOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl UnsafeChunkOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_unsafe_index.Tensor`.
///
/// `_unsafe_index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_unsafe_index.Tensor"))]
#[inline]
pub unsafe fn _unsafe_index(
    input: &Tensor,
    indices: impl OptionalTensorList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_unsafe_index_Tensor, (input.raw(), indices.optional_tensors().raw()))
    }
}

/// Like `_unsafe_index`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_index()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_index(
    input: &Tensor,
    indices: impl OptionalTensorList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_index(input, indices)) }
}

/// Runs PyTorch's `_unsafe_index_put`.
///
/// `_unsafe_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`, in every release.
/// [`_unsafe_index_put_with()`] overrides `accumulate=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unsafe_index_put(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _unsafe_index_put_with(input, indices, values, identity) }
}

/// Like `_unsafe_index_put`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_index_put()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_index_put(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_index_put(input, indices, values)) }
}

/// Like [`_unsafe_index_put()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_unsafe_index_put()`].
#[inline]
pub unsafe fn _unsafe_index_put_with(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    options: impl FnOnce(PrivateUnsafeIndexPutOptions) -> PrivateUnsafeIndexPutOptions,
) -> Result<Tensor> {
    let options = options(PrivateUnsafeIndexPutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unsafe_index_put,
            (
                input.raw(),
                indices.optional_tensors().raw(),
                values.raw(),
                options.accumulate,
            ),
        )
    }
}

/// Like `_unsafe_index_put_with`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_index_put()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_index_put_with(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    options: impl FnOnce(PrivateUnsafeIndexPutOptions) -> PrivateUnsafeIndexPutOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_index_put_with(input, indices, values, options)) }
}

/// The options of [`_unsafe_index_put_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateUnsafeIndexPutOptions {
    pub(crate) accumulate: bool,
}

impl Default for PrivateUnsafeIndexPutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate: false }
    }
}

impl PrivateUnsafeIndexPutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// Runs PyTorch's `_unsafe_masked_index`.
///
/// `_unsafe_masked_index(Tensor self, Tensor mask, Tensor?[] indices, Scalar fill) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unsafe_masked_index(
    input: &Tensor,
    mask: &Tensor,
    indices: impl OptionalTensorList,
    fill: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unsafe_masked_index,
            (
                input.raw(),
                mask.raw(),
                indices.optional_tensors().raw(),
                fill.into().raw(),
            ),
        )
    }
}

/// Like `_unsafe_masked_index`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_masked_index()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_masked_index(
    input: &Tensor,
    mask: &Tensor,
    indices: impl OptionalTensorList,
    fill: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_masked_index(input, mask, indices, fill)) }
}

/// Runs PyTorch's `_unsafe_masked_index_put_accumulate`.
///
/// `_unsafe_masked_index_put_accumulate(Tensor self, Tensor mask, Tensor?[] indices, Tensor values) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unsafe_masked_index_put_accumulate(
    input: &Tensor,
    mask: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_unsafe_masked_index_put_accumulate,
            (input.raw(), mask.raw(), indices.optional_tensors().raw(), values.raw()),
        )
    }
}

/// Like `_unsafe_masked_index_put_accumulate`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_masked_index_put_accumulate()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_masked_index_put_accumulate(
    input: &Tensor,
    mask: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_masked_index_put_accumulate(input, mask, indices, values)) }
}

/// Splits as `split` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place.
///
/// `unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`, in every release.
/// [`unsafe_split_with()`] overrides `dim=0`.
///
/// # Safety
/// Its views escape the checks of autograd. libtorch may not check its arguments, so they must be valid.
#[doc(alias("unsafe_split.Tensor"))]
#[inline]
pub unsafe fn unsafe_split(input: &Tensor, split_size: i64) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { unsafe_split_with(input, split_size, identity) }
}

/// Like `unsafe_split`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split(input: &Tensor, split_size: i64) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split(input, split_size)) }
}

/// Like [`unsafe_split()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`unsafe_split()`].
#[inline]
pub unsafe fn unsafe_split_with(
    input: &Tensor,
    split_size: i64,
    options: impl FnOnce(UnsafeSplitOptions) -> UnsafeSplitOptions,
) -> Result<Vec<Tensor>> {
    let options = options(UnsafeSplitOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::unsafe_split_Tensor, (input.raw(), split_size, options.dim)) }
}

/// Like `unsafe_split_with`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_with(
    input: &Tensor,
    split_size: i64,
    options: impl FnOnce(UnsafeSplitOptions) -> UnsafeSplitOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_with(input, split_size, options)) }
}

/// The options of [`unsafe_split_with`].
#[must_use]
#[non_exhaustive]
pub struct UnsafeSplitOptions {
    pub(crate) dim: i64,
}

impl Default for UnsafeSplitOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl UnsafeSplitOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Splits as `split` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place. Writes to `out`.
///
/// `unsafe_split.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()`, in every release.
/// [`unsafe_split_out_with()`] overrides `dim=0`.
///
/// # Safety
/// Its views escape the checks of autograd. libtorch may not check its arguments, so they must be valid.
#[doc(alias("unsafe_split", "unsafe_split.Tensor_out"))]
#[inline]
pub unsafe fn unsafe_split_out(
    input: &Tensor,
    split_size: i64,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { unsafe_split_out_with(input, split_size, out, identity) }
}

/// Like `unsafe_split_out`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_out(
    input: &Tensor,
    split_size: i64,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_out(input, split_size, out)) }
}

/// Like [`unsafe_split_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`unsafe_split_out()`].
#[inline]
pub unsafe fn unsafe_split_out_with(
    input: &Tensor,
    split_size: i64,
    out: &mut [Tensor],
    options: impl FnOnce(UnsafeSplitOutOptions) -> UnsafeSplitOutOptions,
) -> Result<()> {
    let options = options(UnsafeSplitOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::unsafe_split_Tensor_out,
            (input.raw(), split_size, options.dim, raw_tensors_mut(out)),
        )
    }
}

/// Like `unsafe_split_out_with`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_out_with(
    input: &Tensor,
    split_size: i64,
    out: &mut [Tensor],
    options: impl FnOnce(UnsafeSplitOutOptions) -> UnsafeSplitOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_out_with(input, split_size, out, options)) }
}

/// The options of [`unsafe_split_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UnsafeSplitOutOptions {
    pub(crate) dim: i64,
}

impl Default for UnsafeSplitOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl UnsafeSplitOutOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Splits as `split_with_sizes` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place.
///
/// `unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`, in every release.
/// [`unsafe_split_with_sizes_with()`] overrides `dim=0`.
///
/// # Safety
/// Its views escape the checks of autograd. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn unsafe_split_with_sizes(
    input: &Tensor,
    split_sizes: impl IntList,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { unsafe_split_with_sizes_with(input, split_sizes, identity) }
}

/// Like `unsafe_split_with_sizes`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_with_sizes()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_with_sizes(
    input: &Tensor,
    split_sizes: impl IntList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_with_sizes(input, split_sizes)) }
}

/// Like [`unsafe_split_with_sizes()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`unsafe_split_with_sizes()`].
#[inline]
pub unsafe fn unsafe_split_with_sizes_with(
    input: &Tensor,
    split_sizes: impl IntList,
    options: impl FnOnce(UnsafeSplitWithSizesOptions) -> UnsafeSplitWithSizesOptions,
) -> Result<Vec<Tensor>> {
    let options = options(UnsafeSplitWithSizesOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::unsafe_split_with_sizes,
            (input.raw(), split_sizes.ints().raw(), options.dim),
        )
    }
}

/// Like `unsafe_split_with_sizes_with`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_with_sizes()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_with_sizes_with(
    input: &Tensor,
    split_sizes: impl IntList,
    options: impl FnOnce(UnsafeSplitWithSizesOptions) -> UnsafeSplitWithSizesOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_with_sizes_with(input, split_sizes, options)) }
}

/// The options of [`unsafe_split_with_sizes_with`].
#[must_use]
#[non_exhaustive]
pub struct UnsafeSplitWithSizesOptions {
    pub(crate) dim: i64,
}

impl Default for UnsafeSplitWithSizesOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl UnsafeSplitWithSizesOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Splits as `split_with_sizes` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place. Writes to `out`.
///
/// `unsafe_split_with_sizes.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()`, in every release.
/// [`unsafe_split_with_sizes_out_with()`] overrides `dim=0`.
///
/// # Safety
/// Its views escape the checks of autograd. libtorch may not check its arguments, so they must be valid.
#[doc(alias("unsafe_split_with_sizes", "unsafe_split_with_sizes.out"))]
#[inline]
pub unsafe fn unsafe_split_with_sizes_out(
    input: &Tensor,
    split_sizes: impl IntList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { unsafe_split_with_sizes_out_with(input, split_sizes, out, identity) }
}

/// Like `unsafe_split_with_sizes_out`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_with_sizes_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_with_sizes_out(
    input: &Tensor,
    split_sizes: impl IntList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_with_sizes_out(input, split_sizes, out)) }
}

/// Like [`unsafe_split_with_sizes_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`unsafe_split_with_sizes_out()`].
#[inline]
pub unsafe fn unsafe_split_with_sizes_out_with(
    input: &Tensor,
    split_sizes: impl IntList,
    out: &mut [Tensor],
    options: impl FnOnce(
        UnsafeSplitWithSizesOutOptions,
    ) -> UnsafeSplitWithSizesOutOptions,
) -> Result<()> {
    let options = options(UnsafeSplitWithSizesOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::unsafe_split_with_sizes_out,
            (input.raw(), split_sizes.ints().raw(), options.dim, raw_tensors_mut(out)),
        )
    }
}

/// Like `unsafe_split_with_sizes_out_with`, but panics on an error.
///
/// # Safety
/// As for [`unsafe_split_with_sizes_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_unsafe_split_with_sizes_out_with(
    input: &Tensor,
    split_sizes: impl IntList,
    out: &mut [Tensor],
    options: impl FnOnce(
        UnsafeSplitWithSizesOutOptions,
    ) -> UnsafeSplitWithSizesOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(unsafe_split_with_sizes_out_with(input, split_sizes, out, options)) }
}

/// The options of [`unsafe_split_with_sizes_out_with`].
#[must_use]
#[non_exhaustive]
pub struct UnsafeSplitWithSizesOutOptions {
    pub(crate) dim: i64,
}

impl Default for UnsafeSplitWithSizesOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl UnsafeSplitWithSizesOutOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_unsafe_view`.
///
/// `_unsafe_view(Tensor self, SymInt[] size) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _unsafe_view(input: &Tensor, size: impl IntList) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_unsafe_view, (input.raw(), size.ints().raw())) }
}

/// Like `_unsafe_view`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_view()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_view(input: &Tensor, size: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_view(input, size)) }
}

/// Runs PyTorch's `_unsafe_view.out`. Writes to `out`.
///
/// `_unsafe_view.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_unsafe_view", "_unsafe_view.out"))]
#[inline]
pub unsafe fn _unsafe_view_out(
    input: &Tensor,
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_unsafe_view_out, (input.raw(), size.ints().raw(), out.raw_mut()))
    }
}

/// Like `_unsafe_view_out`, but panics on an error.
///
/// # Safety
/// As for [`_unsafe_view_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__unsafe_view_out(
    input: &Tensor,
    size: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_unsafe_view_out(input, size, out)) }
}
