// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `reflection_pad1d_backward`.
///
/// `reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn reflection_pad1d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad1d_backward,
            (grad_output.raw(), input.raw(), padding.ints().raw()),
        )
    }
}

/// Like `reflection_pad1d_backward`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad1d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(reflection_pad1d_backward(grad_output, input, padding)) }
}

/// Runs PyTorch's `reflection_pad1d_backward.grad_input`. Writes to `grad_input`.
///
/// `reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("reflection_pad1d_backward", "reflection_pad1d_backward.grad_input"))]
#[inline]
pub unsafe fn reflection_pad1d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad1d_backward_grad_input,
            (grad_output.raw(), input.raw(), padding.ints().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `reflection_pad1d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad1d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(reflection_pad1d_backward_out(grad_output, input, padding, grad_input))
    }
}

/// Runs PyTorch's `reflection_pad2d_backward`.
///
/// `reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn reflection_pad2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad2d_backward,
            (grad_output.raw(), input.raw(), padding.ints().raw()),
        )
    }
}

/// Like `reflection_pad2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(reflection_pad2d_backward(grad_output, input, padding)) }
}

/// Runs PyTorch's `reflection_pad2d_backward.grad_input`. Writes to `grad_input`.
///
/// `reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("reflection_pad2d_backward", "reflection_pad2d_backward.grad_input"))]
#[inline]
pub unsafe fn reflection_pad2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad2d_backward_grad_input,
            (grad_output.raw(), input.raw(), padding.ints().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `reflection_pad2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(reflection_pad2d_backward_out(grad_output, input, padding, grad_input))
    }
}

/// Runs PyTorch's `reflection_pad3d_backward`.
///
/// `reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn reflection_pad3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad3d_backward,
            (grad_output.raw(), input.raw(), padding.ints().raw()),
        )
    }
}

/// Like `reflection_pad3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(reflection_pad3d_backward(grad_output, input, padding)) }
}

/// Runs PyTorch's `reflection_pad3d_backward.grad_input`. Writes to `grad_input`.
///
/// `reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("reflection_pad3d_backward", "reflection_pad3d_backward.grad_input"))]
#[inline]
pub unsafe fn reflection_pad3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::reflection_pad3d_backward_grad_input,
            (grad_output.raw(), input.raw(), padding.ints().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `reflection_pad3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`reflection_pad3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_reflection_pad3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(reflection_pad3d_backward_out(grad_output, input, padding, grad_input))
    }
}

/// Runs PyTorch's `_remove_batch_dim`.
///
/// `_remove_batch_dim(Tensor self, int level, SymInt batch_size, int out_dim) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _remove_batch_dim(
    input: &Tensor,
    level: i64,
    batch_size: i64,
    out_dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_remove_batch_dim, (input.raw(), level, batch_size, out_dim)) }
}

/// Like `_remove_batch_dim`, but panics on an error.
///
/// # Safety
/// As for [`_remove_batch_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__remove_batch_dim(
    input: &Tensor,
    level: i64,
    batch_size: i64,
    out_dim: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_remove_batch_dim(input, level, batch_size, out_dim)) }
}

/// Runs PyTorch's `replication_pad1d_backward`.
///
/// `replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn replication_pad1d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::replication_pad1d_backward,
            (grad_output.raw(), input.raw(), padding.ints().raw()),
        )
    }
}

/// Like `replication_pad1d_backward`, but panics on an error.
///
/// # Safety
/// As for [`replication_pad1d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_replication_pad1d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(replication_pad1d_backward(grad_output, input, padding)) }
}

/// Runs PyTorch's `replication_pad1d_backward.grad_input`. Writes to `grad_input`.
///
/// `replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("replication_pad1d_backward", "replication_pad1d_backward.grad_input"))]
#[inline]
pub unsafe fn replication_pad1d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::replication_pad1d_backward_grad_input,
            (grad_output.raw(), input.raw(), padding.ints().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `replication_pad1d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`replication_pad1d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_replication_pad1d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<2>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(replication_pad1d_backward_out(grad_output, input, padding, grad_input))
    }
}

/// Runs PyTorch's `replication_pad2d_backward`.
///
/// `replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn replication_pad2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::replication_pad2d_backward,
            (grad_output.raw(), input.raw(), padding.ints().raw()),
        )
    }
}

/// Like `replication_pad2d_backward`, but panics on an error.
///
/// # Safety
/// As for [`replication_pad2d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_replication_pad2d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(replication_pad2d_backward(grad_output, input, padding)) }
}

/// Runs PyTorch's `replication_pad2d_backward.grad_input`. Writes to `grad_input`.
///
/// `replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("replication_pad2d_backward", "replication_pad2d_backward.grad_input"))]
#[inline]
pub unsafe fn replication_pad2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::replication_pad2d_backward_grad_input,
            (grad_output.raw(), input.raw(), padding.ints().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `replication_pad2d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`replication_pad2d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_replication_pad2d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<4>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(replication_pad2d_backward_out(grad_output, input, padding, grad_input))
    }
}

/// Runs PyTorch's `replication_pad3d_backward`.
///
/// `replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn replication_pad3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::replication_pad3d_backward,
            (grad_output.raw(), input.raw(), padding.ints().raw()),
        )
    }
}

/// Like `replication_pad3d_backward`, but panics on an error.
///
/// # Safety
/// As for [`replication_pad3d_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_replication_pad3d_backward(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(replication_pad3d_backward(grad_output, input, padding)) }
}

/// Runs PyTorch's `replication_pad3d_backward.grad_input`. Writes to `grad_input`.
///
/// `replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("replication_pad3d_backward", "replication_pad3d_backward.grad_input"))]
#[inline]
pub unsafe fn replication_pad3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::replication_pad3d_backward_grad_input,
            (grad_output.raw(), input.raw(), padding.ints().raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `replication_pad3d_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`replication_pad3d_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_replication_pad3d_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    padding: impl IntList<6>,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(replication_pad3d_backward_out(grad_output, input, padding, grad_input))
    }
}

/// Runs PyTorch's `_reshape_alias`.
///
/// `_reshape_alias(Tensor(a) self, SymInt[] size, SymInt[] stride) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _reshape_alias(
    input: &Tensor,
    size: impl IntList,
    stride: impl IntList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_reshape_alias, (input.raw(), size.ints().raw(), stride.ints().raw()))
    }
}

/// Like `_reshape_alias`, but panics on an error.
///
/// # Safety
/// As for [`_reshape_alias()`].
#[inline]
#[track_caller]
pub unsafe fn must__reshape_alias(
    input: &Tensor,
    size: impl IntList,
    stride: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_reshape_alias(input, size, stride)) }
}

/// Runs PyTorch's `_reshape_alias_copy`.
///
/// `_reshape_alias_copy(Tensor self, SymInt[] size, SymInt[] stride) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _reshape_alias_copy(
    input: &Tensor,
    size: impl IntList,
    stride: impl IntList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_reshape_alias_copy,
            (input.raw(), size.ints().raw(), stride.ints().raw()),
        )
    }
}

/// Like `_reshape_alias_copy`, but panics on an error.
///
/// # Safety
/// As for [`_reshape_alias_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__reshape_alias_copy(
    input: &Tensor,
    size: impl IntList,
    stride: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_reshape_alias_copy(input, size, stride)) }
}

/// Runs PyTorch's `_reshape_alias_copy.out`. Writes to `out`.
///
/// `_reshape_alias_copy.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_reshape_alias_copy", "_reshape_alias_copy.out"))]
#[inline]
pub unsafe fn _reshape_alias_copy_out(
    input: &Tensor,
    size: impl IntList,
    stride: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_reshape_alias_copy_out,
            (input.raw(), size.ints().raw(), stride.ints().raw(), out.raw_mut()),
        )
    }
}

/// Like `_reshape_alias_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_reshape_alias_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__reshape_alias_copy_out(
    input: &Tensor,
    size: impl IntList,
    stride: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_reshape_alias_copy_out(input, size, stride, out)) }
}

/// Runs PyTorch's `_reshape_copy`.
///
/// `_reshape_copy(Tensor self, SymInt[] size) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _reshape_copy(input: &Tensor, size: impl IntList) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_reshape_copy, (input.raw(), size.ints().raw())) }
}

/// Like `_reshape_copy`, but panics on an error.
///
/// # Safety
/// As for [`_reshape_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__reshape_copy(input: &Tensor, size: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_reshape_copy(input, size)) }
}

/// Runs PyTorch's `_reshape_from_tensor`.
///
/// `_reshape_from_tensor(Tensor self, Tensor shape) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _reshape_from_tensor(input: &Tensor, shape: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_reshape_from_tensor, (input.raw(), shape.raw())) }
}

/// Like `_reshape_from_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_reshape_from_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__reshape_from_tensor(input: &Tensor, shape: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_reshape_from_tensor(input, shape)) }
}

/// Applies `resize_` to a copy of the tensor, leaving the original unchanged.
///
/// `resize(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor`, in every release.
/// [`resize_with()`] overrides `memory_format=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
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
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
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
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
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
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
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
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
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
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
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

/// Runs PyTorch's `_rowwise_prune`.
///
/// `_rowwise_prune(Tensor weight, Tensor mask, ScalarType compressed_indices_dtype) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _rowwise_prune(
    weight: &Tensor,
    mask: &Tensor,
    compressed_indices_dtype: DType,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_rowwise_prune,
            (weight.raw(), mask.raw(), compressed_indices_dtype.raw()),
        )
    }
}

/// Like `_rowwise_prune`, but panics on an error.
///
/// # Safety
/// As for [`_rowwise_prune()`].
#[inline]
#[track_caller]
pub unsafe fn must__rowwise_prune(
    weight: &Tensor,
    mask: &Tensor,
    compressed_indices_dtype: DType,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_rowwise_prune(weight, mask, compressed_indices_dtype)) }
}

/// Runs PyTorch's `rrelu_with_noise_backward`.
///
/// `rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn rrelu_with_noise_backward(
    grad_output: &Tensor,
    input: &Tensor,
    noise: &Tensor,
    lower: impl Into<Scalar>,
    upper: impl Into<Scalar>,
    training: bool,
    self_is_result: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::rrelu_with_noise_backward,
            (
                grad_output.raw(),
                input.raw(),
                noise.raw(),
                lower.into().raw(),
                upper.into().raw(),
                training,
                self_is_result,
            ),
        )
    }
}

/// Like `rrelu_with_noise_backward`, but panics on an error.
///
/// # Safety
/// As for [`rrelu_with_noise_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_rrelu_with_noise_backward(
    grad_output: &Tensor,
    input: &Tensor,
    noise: &Tensor,
    lower: impl Into<Scalar>,
    upper: impl Into<Scalar>,
    training: bool,
    self_is_result: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            rrelu_with_noise_backward(
                grad_output,
                input,
                noise,
                lower,
                upper,
                training,
                self_is_result,
            ),
        )
    }
}

/// Runs PyTorch's `rrelu_with_noise_backward.out`. Writes to `out`.
///
/// `rrelu_with_noise_backward.out(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("rrelu_with_noise_backward", "rrelu_with_noise_backward.out"))]
#[inline]
pub unsafe fn rrelu_with_noise_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    noise: &Tensor,
    lower: impl Into<Scalar>,
    upper: impl Into<Scalar>,
    training: bool,
    self_is_result: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::rrelu_with_noise_backward_out,
            (
                grad_output.raw(),
                input.raw(),
                noise.raw(),
                lower.into().raw(),
                upper.into().raw(),
                training,
                self_is_result,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `rrelu_with_noise_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`rrelu_with_noise_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_rrelu_with_noise_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    noise: &Tensor,
    lower: impl Into<Scalar>,
    upper: impl Into<Scalar>,
    training: bool,
    self_is_result: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            rrelu_with_noise_backward_out(
                grad_output,
                input,
                noise,
                lower,
                upper,
                training,
                self_is_result,
                out,
            ),
        )
    }
}

/// Applies `rrelu`, giving the result and a copy of `noise` that, if `training` is set, holds the factor used for each element.
///
/// `rrelu_with_noise_functional(Tensor self, Tensor noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> (Tensor, Tensor noise_out)`, in every release.
/// [`rrelu_with_noise_functional_with()`] overrides `lower=0.125`, `upper=0.3333333333333333`, `training=False`, `generator=None`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn rrelu_with_noise_functional(
    input: &Tensor,
    noise: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { rrelu_with_noise_functional_with(input, noise, identity) }
}

/// Like `rrelu_with_noise_functional`, but panics on an error.
///
/// # Safety
/// As for [`rrelu_with_noise_functional()`].
#[inline]
#[track_caller]
pub unsafe fn must_rrelu_with_noise_functional(
    input: &Tensor,
    noise: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(rrelu_with_noise_functional(input, noise)) }
}

/// Like [`rrelu_with_noise_functional()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`rrelu_with_noise_functional()`].
#[inline]
pub unsafe fn rrelu_with_noise_functional_with(
    input: &Tensor,
    noise: &Tensor,
    options: impl FnOnce(
        RreluWithNoiseFunctionalOptions,
    ) -> RreluWithNoiseFunctionalOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(RreluWithNoiseFunctionalOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::rrelu_with_noise_functional,
            (
                input.raw(),
                noise.raw(),
                options.lower.raw(),
                options.upper.raw(),
                options.training,
                options.generator.raw(),
            ),
        )
    }
}

/// Like `rrelu_with_noise_functional_with`, but panics on an error.
///
/// # Safety
/// As for [`rrelu_with_noise_functional()`].
#[inline]
#[track_caller]
pub unsafe fn must_rrelu_with_noise_functional_with(
    input: &Tensor,
    noise: &Tensor,
    options: impl FnOnce(
        RreluWithNoiseFunctionalOptions,
    ) -> RreluWithNoiseFunctionalOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(rrelu_with_noise_functional_with(input, noise, options)) }
}

/// The options of [`rrelu_with_noise_functional_with`].
#[must_use]
#[non_exhaustive]
pub struct RreluWithNoiseFunctionalOptions {
    pub(crate) lower: Scalar,
    pub(crate) upper: Scalar,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}

impl Default for RreluWithNoiseFunctionalOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lower: Scalar::Float(0.125),
            upper: Scalar::Float(0.3333333333333333),
            training: false,
            generator: None,
        }
    }
}

impl RreluWithNoiseFunctionalOptions {
    /// Sets `lower`, which is `0.125` by default.
    #[inline]
    pub fn lower(mut self, lower: impl Into<Scalar>) -> Self {
        self.lower = lower.into();
        self
    }

    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[inline]
    pub fn upper(mut self, upper: impl Into<Scalar>) -> Self {
        self.upper = upper.into();
        self
    }

    /// Sets `training`, which is `False` by default.
    #[inline]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }

    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}
