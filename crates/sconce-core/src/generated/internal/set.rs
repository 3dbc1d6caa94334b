// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Applies `set_` to a copy of the tensor, leaving the original unchanged.
///
/// `set(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn set(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::set, (input.raw(),)) }
}

/// Like `set`, but panics on an error.
///
/// # Safety
/// As for [`set()`].
#[inline]
#[track_caller]
pub unsafe fn must_set(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set(input)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged.
///
/// `set.source_Storage(Tensor self, Storage source) -> Tensor`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Storage"))]
#[inline]
pub unsafe fn set_storage(input: &Tensor, source: &Storage) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::set_source_Storage, (input.raw(), source.raw())) }
}

/// Like `set_storage`, but panics on an error.
///
/// # Safety
/// As for [`set_storage()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage(input: &Tensor, source: &Storage) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_storage(input, source)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged.
///
/// `set.source_Storage_storage_offset(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor`, in every release.
/// [`set_storage_strided_with()`] overrides `stride=[]`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Storage_storage_offset"))]
#[inline]
pub unsafe fn set_storage_strided(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { set_storage_strided_with(input, source, storage_offset, size, identity) }
}

/// Like `set_storage_strided`, but panics on an error.
///
/// # Safety
/// As for [`set_storage_strided()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage_strided(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_storage_strided(input, source, storage_offset, size)) }
}

/// Like [`set_storage_strided()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`set_storage_strided()`].
#[inline]
pub unsafe fn set_storage_strided_with(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    options: impl FnOnce(SetStorageStridedOptions) -> SetStorageStridedOptions,
) -> Result<Tensor> {
    let options = options(SetStorageStridedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::set_source_Storage_storage_offset,
            (
                input.raw(),
                source.raw(),
                storage_offset,
                size.ints().raw(),
                options.stride.raw(),
            ),
        )
    }
}

/// Like `set_storage_strided_with`, but panics on an error.
///
/// # Safety
/// As for [`set_storage_strided()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage_strided_with(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    options: impl FnOnce(SetStorageStridedOptions) -> SetStorageStridedOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(set_storage_strided_with(input, source, storage_offset, size, options))
    }
}

/// The options of [`set_storage_strided_with`].
#[must_use]
#[non_exhaustive]
pub struct SetStorageStridedOptions {
    pub(crate) stride: Shape,
}

impl Default for SetStorageStridedOptions {
    #[inline]
    fn default() -> Self {
        Self { stride: Shape::from([]) }
    }
}

impl SetStorageStridedOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged.
///
/// `set.source_Tensor(Tensor self, Tensor source) -> Tensor`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Tensor"))]
#[inline]
pub unsafe fn set_source(input: &Tensor, source: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::set_source_Tensor, (input.raw(), source.raw())) }
}

/// Like `set_source`, but panics on an error.
///
/// # Safety
/// As for [`set_source()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_source(input: &Tensor, source: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_source(input, source)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `set.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.out"))]
#[inline]
pub unsafe fn set_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::set_out, (input.raw(), out.raw_mut())) }
}

/// Like `set_out`, but panics on an error.
///
/// # Safety
/// As for [`set_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_out(input, out)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `set.source_Storage_out(Tensor self, Storage source, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Storage_out"))]
#[inline]
pub unsafe fn set_storage_out(
    input: &Tensor,
    source: &Storage,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::set_source_Storage_out, (input.raw(), source.raw(), out.raw_mut()))
    }
}

/// Like `set_storage_out`, but panics on an error.
///
/// # Safety
/// As for [`set_storage_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage_out(input: &Tensor, source: &Storage, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_storage_out(input, source, out)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `set.source_Storage_storage_offset_out(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[], *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`set_storage_strided_out_with()`] overrides `stride=[]`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Storage_storage_offset_out"))]
#[inline]
pub unsafe fn set_storage_strided_out(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        set_storage_strided_out_with(input, source, storage_offset, size, out, identity)
    }
}

/// Like `set_storage_strided_out`, but panics on an error.
///
/// # Safety
/// As for [`set_storage_strided_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage_strided_out(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_storage_strided_out(input, source, storage_offset, size, out)) }
}

/// Like [`set_storage_strided_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`set_storage_strided_out()`].
#[inline]
pub unsafe fn set_storage_strided_out_with(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(SetStorageStridedOutOptions) -> SetStorageStridedOutOptions,
) -> Result<()> {
    let options = options(SetStorageStridedOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::set_source_Storage_storage_offset_out,
            (
                input.raw(),
                source.raw(),
                storage_offset,
                size.ints().raw(),
                options.stride.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `set_storage_strided_out_with`, but panics on an error.
///
/// # Safety
/// As for [`set_storage_strided_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage_strided_out_with(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(SetStorageStridedOutOptions) -> SetStorageStridedOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            set_storage_strided_out_with(
                input,
                source,
                storage_offset,
                size,
                out,
                options,
            ),
        )
    }
}

/// The options of [`set_storage_strided_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SetStorageStridedOutOptions {
    pub(crate) stride: Shape,
}

impl Default for SetStorageStridedOutOptions {
    #[inline]
    fn default() -> Self {
        Self { stride: Shape::from([]) }
    }
}

impl SetStorageStridedOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `set.source_Tensor_out(Tensor self, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Tensor_out"))]
#[inline]
pub unsafe fn set_source_out(
    input: &Tensor,
    source: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::set_source_Tensor_out, (input.raw(), source.raw(), out.raw_mut()))
    }
}

/// Like `set_source_out`, but panics on an error.
///
/// # Safety
/// As for [`set_source_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_source_out(input: &Tensor, source: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_source_out(input, source, out)) }
}
