// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `glu_backward`.
///
/// `glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn glu_backward(
    grad_output: &Tensor,
    input: &Tensor,
    dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::glu_backward, (grad_output.raw(), input.raw(), dim)) }
}

/// Like `glu_backward`, but panics on an error.
///
/// # Safety
/// As for [`glu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_backward(
    grad_output: &Tensor,
    input: &Tensor,
    dim: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_backward(grad_output, input, dim)) }
}

/// Runs PyTorch's `glu_backward.grad_input`. Writes to `grad_input`.
///
/// `glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("glu_backward", "glu_backward.grad_input"))]
#[inline]
pub unsafe fn glu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    dim: i64,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::glu_backward_grad_input,
            (grad_output.raw(), input.raw(), dim, grad_input.raw_mut()),
        )
    }
}

/// Like `glu_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`glu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    dim: i64,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_backward_out(grad_output, input, dim, grad_input)) }
}

/// Runs PyTorch's `glu_backward_jvp`.
///
/// `glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn glu_backward_jvp(
    grad_x: &Tensor,
    grad_glu: &Tensor,
    x: &Tensor,
    dgrad_glu: &Tensor,
    dx: &Tensor,
    dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::glu_backward_jvp,
            (grad_x.raw(), grad_glu.raw(), x.raw(), dgrad_glu.raw(), dx.raw(), dim),
        )
    }
}

/// Like `glu_backward_jvp`, but panics on an error.
///
/// # Safety
/// As for [`glu_backward_jvp()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_backward_jvp(
    grad_x: &Tensor,
    grad_glu: &Tensor,
    x: &Tensor,
    dgrad_glu: &Tensor,
    dx: &Tensor,
    dim: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_backward_jvp(grad_x, grad_glu, x, dgrad_glu, dx, dim)) }
}

/// Runs PyTorch's `glu_backward_jvp.out`. Writes to `out`.
///
/// `glu_backward_jvp.out(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("glu_backward_jvp", "glu_backward_jvp.out"))]
#[inline]
pub unsafe fn glu_backward_jvp_out(
    grad_x: &Tensor,
    grad_glu: &Tensor,
    x: &Tensor,
    dgrad_glu: &Tensor,
    dx: &Tensor,
    dim: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::glu_backward_jvp_out,
            (
                grad_x.raw(),
                grad_glu.raw(),
                x.raw(),
                dgrad_glu.raw(),
                dx.raw(),
                dim,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `glu_backward_jvp_out`, but panics on an error.
///
/// # Safety
/// As for [`glu_backward_jvp_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_backward_jvp_out(
    grad_x: &Tensor,
    grad_glu: &Tensor,
    x: &Tensor,
    dgrad_glu: &Tensor,
    dx: &Tensor,
    dim: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_backward_jvp_out(grad_x, grad_glu, x, dgrad_glu, dx, dim, out)) }
}

/// Computes the forward-mode derivative of `glu` from its output, which is the receiver, its input `x` and the tangent `dx`.
///
/// `glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn glu_jvp(
    glu: &Tensor,
    x: &Tensor,
    dx: &Tensor,
    dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::glu_jvp, (glu.raw(), x.raw(), dx.raw(), dim)) }
}

/// Like `glu_jvp`, but panics on an error.
///
/// # Safety
/// As for [`glu_jvp()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_jvp(glu: &Tensor, x: &Tensor, dx: &Tensor, dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_jvp(glu, x, dx, dim)) }
}

/// Computes the forward-mode derivative of `glu` from its output, which is the receiver, its input `x` and the tangent `dx`. Writes to `out`.
///
/// `glu_jvp.out(Tensor glu, Tensor x, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("glu_jvp", "glu_jvp.out"))]
#[inline]
pub unsafe fn glu_jvp_out(
    glu: &Tensor,
    x: &Tensor,
    dx: &Tensor,
    dim: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::glu_jvp_out, (glu.raw(), x.raw(), dx.raw(), dim, out.raw_mut()))
    }
}

/// Like `glu_jvp_out`, but panics on an error.
///
/// # Safety
/// As for [`glu_jvp_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_glu_jvp_out(
    glu: &Tensor,
    x: &Tensor,
    dx: &Tensor,
    dim: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(glu_jvp_out(glu, x, dx, dim, out)) }
}
