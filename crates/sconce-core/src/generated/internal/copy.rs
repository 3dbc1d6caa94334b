// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Copies `src` into a new tensor with the shape, dtype and device of `self`. It is the out-of-place form of `copy_`.
///
/// `copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`, in every release.
/// [`copy_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn copy(input: &Tensor, src: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { copy_with(input, src, identity) }
}

/// Like `copy`, but panics on an error.
///
/// # Safety
/// As for [`copy()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy(input: &Tensor, src: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy(input, src)) }
}

/// Like [`copy()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`copy()`].
#[inline]
pub unsafe fn copy_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(CopyOptions) -> CopyOptions,
) -> Result<Tensor> {
    let options = options(CopyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::copy, (input.raw(), src.raw(), options.non_blocking)) }
}

/// Like `copy_with`, but panics on an error.
///
/// # Safety
/// As for [`copy()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(CopyOptions) -> CopyOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_with(input, src, options)) }
}

/// The options of [`copy_with`].
#[must_use]
#[non_exhaustive]
pub struct CopyOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopyOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopyOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Copies `src` into a new tensor with the shape, dtype and device of `self`. It is the out-of-place form of `copy_`. Writes to `out`.
///
/// `copy.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`copy_out_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("copy", "copy.out"))]
#[inline]
pub unsafe fn copy_out(input: &Tensor, src: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { copy_out_with(input, src, out, identity) }
}

/// Like `copy_out`, but panics on an error.
///
/// # Safety
/// As for [`copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_out(input: &Tensor, src: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_out(input, src, out)) }
}

/// Like [`copy_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`copy_out()`].
#[inline]
pub unsafe fn copy_out_with(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CopyOutOptions) -> CopyOutOptions,
) -> Result<()> {
    let options = options(CopyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::copy_out,
            (input.raw(), src.raw(), options.non_blocking, out.raw_mut()),
        )
    }
}

/// Like `copy_out_with`, but panics on an error.
///
/// # Safety
/// As for [`copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_out_with(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CopyOutOptions) -> CopyOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_out_with(input, src, out, options)) }
}

/// The options of [`copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CopyOutOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopyOutOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_copy_from`.
///
/// `_copy_from(Tensor self, Tensor dst, bool non_blocking=False) -> Tensor`, in every release.
/// [`_copy_from_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _copy_from(input: &Tensor, dst: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _copy_from_with(input, dst, identity) }
}

/// Like `_copy_from`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from(input: &Tensor, dst: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from(input, dst)) }
}

/// Like [`_copy_from()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_copy_from()`].
#[inline]
pub unsafe fn _copy_from_with(
    input: &Tensor,
    dst: &Tensor,
    options: impl FnOnce(PrivateCopyFromOptions) -> PrivateCopyFromOptions,
) -> Result<Tensor> {
    let options = options(PrivateCopyFromOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_copy_from, (input.raw(), dst.raw(), options.non_blocking)) }
}

/// Like `_copy_from_with`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from_with(
    input: &Tensor,
    dst: &Tensor,
    options: impl FnOnce(PrivateCopyFromOptions) -> PrivateCopyFromOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from_with(input, dst, options)) }
}

/// The options of [`_copy_from_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCopyFromOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCopyFromOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCopyFromOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_copy_from.out`. Writes to `out`.
///
/// `_copy_from.out(Tensor self, Tensor dst, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_copy_from_out_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_copy_from", "_copy_from.out"))]
#[inline]
pub unsafe fn _copy_from_out(
    input: &Tensor,
    dst: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _copy_from_out_with(input, dst, out, identity) }
}

/// Like `_copy_from_out`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from_out(input: &Tensor, dst: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from_out(input, dst, out)) }
}

/// Like [`_copy_from_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_copy_from_out()`].
#[inline]
pub unsafe fn _copy_from_out_with(
    input: &Tensor,
    dst: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateCopyFromOutOptions) -> PrivateCopyFromOutOptions,
) -> Result<()> {
    let options = options(PrivateCopyFromOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_copy_from_out,
            (input.raw(), dst.raw(), options.non_blocking, out.raw_mut()),
        )
    }
}

/// Like `_copy_from_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from_out_with(
    input: &Tensor,
    dst: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateCopyFromOutOptions) -> PrivateCopyFromOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from_out_with(input, dst, out, options)) }
}

/// The options of [`_copy_from_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCopyFromOutOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCopyFromOutOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCopyFromOutOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_copy_from_and_resize`.
///
/// `_copy_from_and_resize(Tensor self, Tensor dst) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _copy_from_and_resize(input: &Tensor, dst: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_copy_from_and_resize, (input.raw(), dst.raw())) }
}

/// Like `_copy_from_and_resize`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from_and_resize()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from_and_resize(input: &Tensor, dst: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from_and_resize(input, dst)) }
}

/// Runs PyTorch's `_copy_from_and_resize.out`. Writes to `out`.
///
/// `_copy_from_and_resize.out(Tensor self, Tensor dst, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_copy_from_and_resize", "_copy_from_and_resize.out"))]
#[inline]
pub unsafe fn _copy_from_and_resize_out(
    input: &Tensor,
    dst: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_copy_from_and_resize_out, (input.raw(), dst.raw(), out.raw_mut()))
    }
}

/// Like `_copy_from_and_resize_out`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from_and_resize_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from_and_resize_out(
    input: &Tensor,
    dst: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from_and_resize_out(input, dst, out)) }
}

/// Applies `copy_sparse_to_sparse_` to a copy of the tensor, leaving the original unchanged.
///
/// `copy_sparse_to_sparse(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`, in every release.
/// [`copy_sparse_to_sparse_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn copy_sparse_to_sparse(input: &Tensor, src: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { copy_sparse_to_sparse_with(input, src, identity) }
}

/// Like `copy_sparse_to_sparse`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse(input: &Tensor, src: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse(input, src)) }
}

/// Like [`copy_sparse_to_sparse()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`copy_sparse_to_sparse()`].
#[inline]
pub unsafe fn copy_sparse_to_sparse_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(CopySparseToSparseOptions) -> CopySparseToSparseOptions,
) -> Result<Tensor> {
    let options = options(CopySparseToSparseOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::copy_sparse_to_sparse, (input.raw(), src.raw(), options.non_blocking))
    }
}

/// Like `copy_sparse_to_sparse_with`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(CopySparseToSparseOptions) -> CopySparseToSparseOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse_with(input, src, options)) }
}

/// The options of [`copy_sparse_to_sparse_with`].
#[must_use]
#[non_exhaustive]
pub struct CopySparseToSparseOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopySparseToSparseOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopySparseToSparseOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Overwrites a sparse COO tensor with the shape, indices and values of the sparse `src`. In place.
///
/// `copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`, in every release.
/// [`copy_sparse_to_sparse_with_()`] overrides `non_blocking=False`.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn copy_sparse_to_sparse_(input: &mut Tensor, src: &Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { copy_sparse_to_sparse_with_(input, src, identity) }
}

/// Like `copy_sparse_to_sparse_`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse_(input: &mut Tensor, src: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse_(input, src)) }
}

/// Like [`copy_sparse_to_sparse_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_()`].
#[inline]
pub unsafe fn copy_sparse_to_sparse_with_(
    input: &mut Tensor,
    src: &Tensor,
    options: impl FnOnce(
        CopySparseToSparseInPlaceOptions,
    ) -> CopySparseToSparseInPlaceOptions,
) -> Result<()> {
    let options = options(CopySparseToSparseInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::copy_sparse_to_sparse_,
            (input.raw_mut(), src.raw(), options.non_blocking),
        )
    }
}

/// Like `copy_sparse_to_sparse_with_`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse_with_(
    input: &mut Tensor,
    src: &Tensor,
    options: impl FnOnce(
        CopySparseToSparseInPlaceOptions,
    ) -> CopySparseToSparseInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse_with_(input, src, options)) }
}

/// The options of [`copy_sparse_to_sparse_with_`].
#[must_use]
#[non_exhaustive]
pub struct CopySparseToSparseInPlaceOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopySparseToSparseInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopySparseToSparseInPlaceOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Applies `copy_sparse_to_sparse_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `copy_sparse_to_sparse.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`copy_sparse_to_sparse_out_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("copy_sparse_to_sparse", "copy_sparse_to_sparse.out"))]
#[inline]
pub unsafe fn copy_sparse_to_sparse_out(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { copy_sparse_to_sparse_out_with(input, src, out, identity) }
}

/// Like `copy_sparse_to_sparse_out`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse_out(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse_out(input, src, out)) }
}

/// Like [`copy_sparse_to_sparse_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_out()`].
#[inline]
pub unsafe fn copy_sparse_to_sparse_out_with(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CopySparseToSparseOutOptions) -> CopySparseToSparseOutOptions,
) -> Result<()> {
    let options = options(CopySparseToSparseOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::copy_sparse_to_sparse_out,
            (input.raw(), src.raw(), options.non_blocking, out.raw_mut()),
        )
    }
}

/// Like `copy_sparse_to_sparse_out_with`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse_out_with(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CopySparseToSparseOutOptions) -> CopySparseToSparseOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse_out_with(input, src, out, options)) }
}

/// The options of [`copy_sparse_to_sparse_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CopySparseToSparseOutOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopySparseToSparseOutOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopySparseToSparseOutOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}
