// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
