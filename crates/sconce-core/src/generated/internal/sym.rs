// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Fails unless the integer `size` lies between `min` and `max` inclusive, which a tracing compiler may then assume.
///
/// `sym_constrain_range(Scalar size, *, int? min=None, int? max=None) -> ()`, in every release.
/// [`sym_constrain_range_with()`] overrides `min=None`, `max=None`.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sym_constrain_range(size: impl Into<Scalar>) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { sym_constrain_range_with(size, identity) }
}

/// Like `sym_constrain_range`, but panics on an error.
///
/// # Safety
/// As for [`sym_constrain_range()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_constrain_range(size: impl Into<Scalar>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_constrain_range(size)) }
}

/// Like [`sym_constrain_range()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`sym_constrain_range()`].
#[inline]
pub unsafe fn sym_constrain_range_with(
    size: impl Into<Scalar>,
    options: impl FnOnce(SymConstrainRangeOptions) -> SymConstrainRangeOptions,
) -> Result<()> {
    let options = options(SymConstrainRangeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::sym_constrain_range,
            (size.into().raw(), options.min.raw(), options.max.raw()),
        )
    }
}

/// Like `sym_constrain_range_with`, but panics on an error.
///
/// # Safety
/// As for [`sym_constrain_range()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_constrain_range_with(
    size: impl Into<Scalar>,
    options: impl FnOnce(SymConstrainRangeOptions) -> SymConstrainRangeOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_constrain_range_with(size, options)) }
}

/// The options of [`sym_constrain_range_with`].
#[must_use]
#[non_exhaustive]
pub struct SymConstrainRangeOptions {
    pub(crate) min: Option<i64>,
    pub(crate) max: Option<i64>,
}

impl Default for SymConstrainRangeOptions {
    #[inline]
    fn default() -> Self {
        Self { min: None, max: None }
    }
}

impl SymConstrainRangeOptions {
    /// Sets `min`, which is `None` by default.
    #[inline]
    pub fn min(mut self, min: impl Into<Option<i64>>) -> Self {
        self.min = min.into();
        self
    }

    /// Sets `max`, which is `None` by default.
    #[inline]
    pub fn max(mut self, max: impl Into<Option<i64>>) -> Self {
        self.max = max.into();
        self
    }
}

/// Fails unless the integer `size` lies between `min`, by default 0, and `max` inclusive. A tracing compiler may then treat it as a dimension's length.
///
/// `sym_constrain_range_for_size(Scalar size, *, int? min=None, int? max=None) -> ()`, in every release.
/// [`sym_constrain_range_for_size_with()`] overrides `min=None`, `max=None`.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sym_constrain_range_for_size(size: impl Into<Scalar>) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { sym_constrain_range_for_size_with(size, identity) }
}

/// Like `sym_constrain_range_for_size`, but panics on an error.
///
/// # Safety
/// As for [`sym_constrain_range_for_size()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_constrain_range_for_size(size: impl Into<Scalar>) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_constrain_range_for_size(size)) }
}

/// Like [`sym_constrain_range_for_size()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`sym_constrain_range_for_size()`].
#[inline]
pub unsafe fn sym_constrain_range_for_size_with(
    size: impl Into<Scalar>,
    options: impl FnOnce(
        SymConstrainRangeForSizeOptions,
    ) -> SymConstrainRangeForSizeOptions,
) -> Result<()> {
    let options = options(SymConstrainRangeForSizeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::sym_constrain_range_for_size,
            (size.into().raw(), options.min.raw(), options.max.raw()),
        )
    }
}

/// Like `sym_constrain_range_for_size_with`, but panics on an error.
///
/// # Safety
/// As for [`sym_constrain_range_for_size()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_constrain_range_for_size_with(
    size: impl Into<Scalar>,
    options: impl FnOnce(
        SymConstrainRangeForSizeOptions,
    ) -> SymConstrainRangeForSizeOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_constrain_range_for_size_with(size, options)) }
}

/// The options of [`sym_constrain_range_for_size_with`].
#[must_use]
#[non_exhaustive]
pub struct SymConstrainRangeForSizeOptions {
    pub(crate) min: Option<i64>,
    pub(crate) max: Option<i64>,
}

impl Default for SymConstrainRangeForSizeOptions {
    #[inline]
    fn default() -> Self {
        Self { min: None, max: None }
    }
}

impl SymConstrainRangeForSizeOptions {
    /// Sets `min`, which is `None` by default.
    #[inline]
    pub fn min(mut self, min: impl Into<Option<i64>>) -> Self {
        self.min = min.into();
        self
    }

    /// Sets `max`, which is `None` by default.
    #[inline]
    pub fn max(mut self, max: impl Into<Option<i64>>) -> Self {
        self.max = max.into();
        self
    }
}

/// Tells whether the tensor is dense in `memory_format`. Same as `is_contiguous` outside symbolic tracing.
///
/// `sym_is_contiguous(Tensor self, MemoryFormat memory_format=contiguous_format) -> SymBool`, in every release.
/// [`sym_is_contiguous_with()`] overrides `memory_format=contiguous_format`.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sym_is_contiguous(input: &Tensor) -> Result<bool> {
    // SAFETY: the caller's duties are the same.
    unsafe { sym_is_contiguous_with(input, identity) }
}

/// Like `sym_is_contiguous`, but panics on an error.
///
/// # Safety
/// As for [`sym_is_contiguous()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_is_contiguous(input: &Tensor) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_is_contiguous(input)) }
}

/// Like [`sym_is_contiguous()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`sym_is_contiguous()`].
#[inline]
pub unsafe fn sym_is_contiguous_with(
    input: &Tensor,
    options: impl FnOnce(SymIsContiguousOptions) -> SymIsContiguousOptions,
) -> Result<bool> {
    let options = options(SymIsContiguousOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sym_is_contiguous, (input.raw(), options.memory_format.raw())) }
}

/// Like `sym_is_contiguous_with`, but panics on an error.
///
/// # Safety
/// As for [`sym_is_contiguous()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_is_contiguous_with(
    input: &Tensor,
    options: impl FnOnce(SymIsContiguousOptions) -> SymIsContiguousOptions,
) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_is_contiguous_with(input, options)) }
}

/// The options of [`sym_is_contiguous_with`].
#[must_use]
#[non_exhaustive]
pub struct SymIsContiguousOptions {
    pub(crate) memory_format: MemoryFormat,
}

impl Default for SymIsContiguousOptions {
    #[inline]
    fn default() -> Self {
        Self {
            memory_format: MemoryFormat::Contiguous,
        }
    }
}

impl SymIsContiguousOptions {
    /// Sets `memory_format`, which is `contiguous_format` by default.
    #[inline]
    pub fn memory_format(mut self, memory_format: MemoryFormat) -> Self {
        self.memory_format = memory_format;
        self
    }
}

/// Counts the elements. Same as `numel` outside symbolic tracing.
///
/// `sym_numel(Tensor self) -> SymInt`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sym_numel(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sym_numel, (input.raw(),)) }
}

/// Like `sym_numel`, but panics on an error.
///
/// # Safety
/// As for [`sym_numel()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_numel(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_numel(input)) }
}

/// Gives the length of dimension `dim`. Same as `size` outside symbolic tracing.
///
/// `sym_size.int(Tensor self, int dim) -> SymInt`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[doc(alias("sym_size.int"))]
#[inline]
pub unsafe fn sym_size(input: &Tensor, dim: i64) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sym_size_int, (input.raw(), dim)) }
}

/// Like `sym_size`, but panics on an error.
///
/// # Safety
/// As for [`sym_size()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_size(input: &Tensor, dim: i64) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_size(input, dim)) }
}

/// Gives the position of the first element in storage. Same as `storage_offset` outside symbolic tracing.
///
/// `sym_storage_offset(Tensor self) -> SymInt`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sym_storage_offset(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sym_storage_offset, (input.raw(),)) }
}

/// Like `sym_storage_offset`, but panics on an error.
///
/// # Safety
/// As for [`sym_storage_offset()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_storage_offset(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_storage_offset(input)) }
}

/// Gives the stride of dimension `dim`. Same as `stride` outside symbolic tracing.
///
/// `sym_stride.int(Tensor self, int dim) -> SymInt`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[doc(alias("sym_stride.int"))]
#[inline]
pub unsafe fn sym_stride(input: &Tensor, dim: i64) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sym_stride_int, (input.raw(), dim)) }
}

/// Like `sym_stride`, but panics on an error.
///
/// # Safety
/// As for [`sym_stride()`].
#[inline]
#[track_caller]
pub unsafe fn must_sym_stride(input: &Tensor, dim: i64) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sym_stride(input, dim)) }
}
