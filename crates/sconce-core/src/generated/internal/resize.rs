// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Applies `resize_` to a copy of the tensor, leaving the original unchanged.
///
/// `resize(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor`, in every release.
/// [`resize_with()`] overrides `memory_format=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn resize(input: &Tensor, size: impl IntList) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { resize_with(input, size, identity) }
}

/// Like `resize`, but panics on an error.
///
/// # Safety
/// As for [`resize()`].
#[inline]
#[track_caller]
pub unsafe fn must_resize(input: &Tensor, size: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(resize(input, size)) }
}

/// Like [`resize()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`resize()`].
#[inline]
pub unsafe fn resize_with(
    input: &Tensor,
    size: impl IntList,
    options: impl FnOnce(ResizeOptions) -> ResizeOptions,
) -> Result<Tensor> {
    let options = options(ResizeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::resize, (input.raw(), size.ints().raw(), options.memory_format.raw()))
    }
}

/// Like `resize_with`, but panics on an error.
///
/// # Safety
/// As for [`resize()`].
#[inline]
#[track_caller]
pub unsafe fn must_resize_with(
    input: &Tensor,
    size: impl IntList,
    options: impl FnOnce(ResizeOptions) -> ResizeOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(resize_with(input, size, options)) }
}

/// The options of [`resize_with`].
#[must_use]
#[non_exhaustive]
pub struct ResizeOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ResizeOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ResizeOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Applies `resize_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `resize.out(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`resize_out_with()`] overrides `memory_format=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("resize", "resize.out"))]
#[inline]
pub unsafe fn resize_out(
    input: &Tensor,
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { resize_out_with(input, size, out, identity) }
}

/// Like `resize_out`, but panics on an error.
///
/// # Safety
/// As for [`resize_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_resize_out(input: &Tensor, size: impl IntList, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(resize_out(input, size, out)) }
}

/// Like [`resize_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`resize_out()`].
#[inline]
pub unsafe fn resize_out_with(
    input: &Tensor,
    size: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(ResizeOutOptions) -> ResizeOutOptions,
) -> Result<()> {
    let options = options(ResizeOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::resize_out,
            (input.raw(), size.ints().raw(), options.memory_format.raw(), out.raw_mut()),
        )
    }
}

/// Like `resize_out_with`, but panics on an error.
///
/// # Safety
/// As for [`resize_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_resize_out_with(
    input: &Tensor,
    size: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(ResizeOutOptions) -> ResizeOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(resize_out_with(input, size, out, options)) }
}

/// The options of [`resize_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ResizeOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ResizeOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ResizeOutOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Applies `resize_as_` to a copy of the tensor, leaving the original unchanged.
///
/// `resize_as(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor`, in every release.
/// [`resize_as_with()`] overrides `memory_format=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn resize_as(input: &Tensor, the_template: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { resize_as_with(input, the_template, identity) }
}

/// Like `resize_as`, but panics on an error.
///
/// # Safety
/// As for [`resize_as()`].
#[inline]
#[track_caller]
pub unsafe fn must_resize_as(input: &Tensor, the_template: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(resize_as(input, the_template)) }
}

/// Like [`resize_as()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`resize_as()`].
#[inline]
pub unsafe fn resize_as_with(
    input: &Tensor,
    the_template: &Tensor,
    options: impl FnOnce(ResizeAsOptions) -> ResizeAsOptions,
) -> Result<Tensor> {
    let options = options(ResizeAsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::resize_as,
            (input.raw(), the_template.raw(), options.memory_format.raw()),
        )
    }
}

/// Like `resize_as_with`, but panics on an error.
///
/// # Safety
/// As for [`resize_as()`].
#[inline]
#[track_caller]
pub unsafe fn must_resize_as_with(
    input: &Tensor,
    the_template: &Tensor,
    options: impl FnOnce(ResizeAsOptions) -> ResizeAsOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(resize_as_with(input, the_template, options)) }
}

/// The options of [`resize_as_with`].
#[must_use]
#[non_exhaustive]
pub struct ResizeAsOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ResizeAsOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ResizeAsOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Applies `resize_as_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `resize_as.out(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`resize_as_out_with()`] overrides `memory_format=None`.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("resize_as", "resize_as.out"))]
#[inline]
pub unsafe fn resize_as_out(
    input: &Tensor,
    the_template: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { resize_as_out_with(input, the_template, out, identity) }
}

/// Like `resize_as_out`, but panics on an error.
///
/// # Safety
/// As for [`resize_as_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_resize_as_out(
    input: &Tensor,
    the_template: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(resize_as_out(input, the_template, out)) }
}

/// Like [`resize_as_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`resize_as_out()`].
#[inline]
pub unsafe fn resize_as_out_with(
    input: &Tensor,
    the_template: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(ResizeAsOutOptions) -> ResizeAsOutOptions,
) -> Result<()> {
    let options = options(ResizeAsOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::resize_as_out,
            (input.raw(), the_template.raw(), options.memory_format.raw(), out.raw_mut()),
        )
    }
}

/// Like `resize_as_out_with`, but panics on an error.
///
/// # Safety
/// As for [`resize_as_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_resize_as_out_with(
    input: &Tensor,
    the_template: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(ResizeAsOutOptions) -> ResizeAsOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(resize_as_out_with(input, the_template, out, options)) }
}

/// The options of [`resize_as_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ResizeAsOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ResizeAsOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl ResizeAsOutOptions {
    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Applies `resize_as_sparse_` to a copy of the tensor, leaving the original unchanged.
///
/// `resize_as_sparse(Tensor self, Tensor the_template) -> Tensor`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn resize_as_sparse(input: &Tensor, the_template: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::resize_as_sparse, (input.raw(), the_template.raw())) }
}

/// Like `resize_as_sparse`, but panics on an error.
///
/// # Safety
/// As for [`resize_as_sparse()`].
#[inline]
#[track_caller]
pub unsafe fn must_resize_as_sparse(input: &Tensor, the_template: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(resize_as_sparse(input, the_template)) }
}

/// Applies `resize_as_sparse_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `resize_as_sparse.out(Tensor self, Tensor the_template, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("resize_as_sparse", "resize_as_sparse.out"))]
#[inline]
pub unsafe fn resize_as_sparse_out(
    input: &Tensor,
    the_template: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::resize_as_sparse_out,
            (input.raw(), the_template.raw(), out.raw_mut()),
        )
    }
}

/// Like `resize_as_sparse_out`, but panics on an error.
///
/// # Safety
/// As for [`resize_as_sparse_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_resize_as_sparse_out(
    input: &Tensor,
    the_template: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(resize_as_sparse_out(input, the_template, out)) }
}

/// Runs PyTorch's `_resize_output`.
///
/// `_resize_output(Tensor self, SymInt[] size, Device device) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _resize_output(
    input: &Tensor,
    size: impl IntList,
    device: Device,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_resize_output, (input.raw(), size.ints().raw(), device.raw())) }
}

/// Like `_resize_output`, but panics on an error.
///
/// # Safety
/// As for [`_resize_output()`].
#[inline]
#[track_caller]
pub unsafe fn must__resize_output(
    input: &Tensor,
    size: impl IntList,
    device: Device,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_resize_output(input, size, device)) }
}

/// Runs PyTorch's `_resize_output_`. In place.
///
/// `_resize_output_(Tensor(a!) self, SymInt[] size, Device device) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _resize_output_(
    input: &mut Tensor,
    size: impl IntList,
    device: Device,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_resize_output_, (input.raw_mut(), size.ints().raw(), device.raw()))
    }
}

/// Like `_resize_output_`, but panics on an error.
///
/// # Safety
/// As for [`_resize_output_()`].
#[inline]
#[track_caller]
pub unsafe fn must__resize_output_(
    input: &mut Tensor,
    size: impl IntList,
    device: Device,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_resize_output_(input, size, device)) }
}

/// Runs PyTorch's `_resize_output.out`. Writes to `out`.
///
/// `_resize_output.out(Tensor self, SymInt[] size, Device device, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_resize_output", "_resize_output.out"))]
#[inline]
pub unsafe fn _resize_output_out(
    input: &Tensor,
    size: impl IntList,
    device: Device,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_resize_output_out,
            (input.raw(), size.ints().raw(), device.raw(), out.raw_mut()),
        )
    }
}

/// Like `_resize_output_out`, but panics on an error.
///
/// # Safety
/// As for [`_resize_output_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__resize_output_out(
    input: &Tensor,
    size: impl IntList,
    device: Device,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_resize_output_out(input, size, device, out)) }
}
