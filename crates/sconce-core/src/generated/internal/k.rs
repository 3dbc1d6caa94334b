// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_lazy_clone`.
///
/// `_lazy_clone(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _lazy_clone(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_lazy_clone, (input.raw(),)) }
}

/// Like `_lazy_clone`, but panics on an error.
///
/// # Safety
/// As for [`_lazy_clone()`].
#[inline]
#[track_caller]
pub unsafe fn must__lazy_clone(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_lazy_clone(input)) }
}

/// Runs PyTorch's `leaky_relu_backward`.
///
/// `leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn leaky_relu_backward(
    grad_output: &Tensor,
    input: &Tensor,
    negative_slope: impl Into<Scalar>,
    self_is_result: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::leaky_relu_backward,
            (grad_output.raw(), input.raw(), negative_slope.into().raw(), self_is_result),
        )
    }
}

/// Like `leaky_relu_backward`, but panics on an error.
///
/// # Safety
/// As for [`leaky_relu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_leaky_relu_backward(
    grad_output: &Tensor,
    input: &Tensor,
    negative_slope: impl Into<Scalar>,
    self_is_result: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(leaky_relu_backward(grad_output, input, negative_slope, self_is_result))
    }
}

/// Runs PyTorch's `leaky_relu_backward.grad_input`. Writes to `grad_input`.
///
/// `leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("leaky_relu_backward", "leaky_relu_backward.grad_input"))]
#[inline]
pub unsafe fn leaky_relu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    negative_slope: impl Into<Scalar>,
    self_is_result: bool,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::leaky_relu_backward_grad_input,
            (
                grad_output.raw(),
                input.raw(),
                negative_slope.into().raw(),
                self_is_result,
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `leaky_relu_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`leaky_relu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_leaky_relu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    negative_slope: impl Into<Scalar>,
    self_is_result: bool,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            leaky_relu_backward_out(
                grad_output,
                input,
                negative_slope,
                self_is_result,
                grad_input,
            ),
        )
    }
}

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
