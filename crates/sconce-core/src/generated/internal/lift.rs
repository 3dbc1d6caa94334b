// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Marks a constant for graph tracing. Outside tracing it gives back the same tensor.
///
/// `lift(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn lift(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::lift, (input.raw(),)) }
}

/// Like `lift`, but panics on an error.
///
/// # Safety
/// As for [`lift()`].
#[inline]
#[track_caller]
pub unsafe fn must_lift(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(lift(input)) }
}

/// Marks a constant for graph tracing. Outside tracing it gives back the same tensor. Writes to `out`.
///
/// `lift.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[doc(alias("lift", "lift.out"))]
#[inline]
pub unsafe fn lift_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::lift_out, (input.raw(), out.raw_mut())) }
}

/// Like `lift_out`, but panics on an error.
///
/// # Safety
/// As for [`lift_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_lift_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(lift_out(input, out)) }
}

/// Marks a constant for graph tracing. Outside tracing it gives back the same tensor.
///
/// `lift_fresh(Tensor(a) self) -> Tensor(a)`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn lift_fresh(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::lift_fresh, (input.raw(),)) }
}

/// Like `lift_fresh`, but panics on an error.
///
/// # Safety
/// As for [`lift_fresh()`].
#[inline]
#[track_caller]
pub unsafe fn must_lift_fresh(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(lift_fresh(input)) }
}

/// Copies the tensor, marking it as a constant for graph tracing.
///
/// `lift_fresh_copy(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn lift_fresh_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::lift_fresh_copy, (input.raw(),)) }
}

/// Like `lift_fresh_copy`, but panics on an error.
///
/// # Safety
/// As for [`lift_fresh_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must_lift_fresh_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(lift_fresh_copy(input)) }
}

/// Copies the tensor, marking it as a constant for graph tracing. Writes to `out`.
///
/// `lift_fresh_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// For tracing and compilers. libtorch may not check its arguments, so they must be valid.
#[doc(alias("lift_fresh_copy", "lift_fresh_copy.out"))]
#[inline]
pub unsafe fn lift_fresh_copy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::lift_fresh_copy_out, (input.raw(), out.raw_mut())) }
}

/// Like `lift_fresh_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`lift_fresh_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_lift_fresh_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(lift_fresh_copy_out(input, out)) }
}
