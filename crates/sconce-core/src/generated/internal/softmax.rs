// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_softmax`.
///
/// `_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _softmax(input: &Tensor, dim: i64, half_to_float: bool) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_softmax, (input.raw(), dim, half_to_float)) }
}

/// Like `_softmax`, but panics on an error.
///
/// # Safety
/// As for [`_softmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__softmax(input: &Tensor, dim: i64, half_to_float: bool) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_softmax(input, dim, half_to_float)) }
}

/// Runs PyTorch's `_softmax.out`. Writes to `out`.
///
/// `_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_softmax", "_softmax.out"))]
#[inline]
pub unsafe fn _softmax_out(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_softmax_out, (input.raw(), dim, half_to_float, out.raw_mut())) }
}

/// Like `_softmax_out`, but panics on an error.
///
/// # Safety
/// As for [`_softmax_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__softmax_out(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_softmax_out(input, dim, half_to_float, out)) }
}

/// Runs PyTorch's `_softmax_backward_data`.
///
/// `_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _softmax_backward_data(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input_dtype: DType,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_softmax_backward_data,
            (grad_output.raw(), output.raw(), dim, input_dtype.raw()),
        )
    }
}

/// Like `_softmax_backward_data`, but panics on an error.
///
/// # Safety
/// As for [`_softmax_backward_data()`].
#[inline]
#[track_caller]
pub unsafe fn must__softmax_backward_data(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input_dtype: DType,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_softmax_backward_data(grad_output, output, dim, input_dtype)) }
}

/// Runs PyTorch's `_softmax_backward_data.out`. Writes to `grad_input`.
///
/// `_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_softmax_backward_data", "_softmax_backward_data.out"))]
#[inline]
pub unsafe fn _softmax_backward_data_out(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input_dtype: DType,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_softmax_backward_data_out,
            (
                grad_output.raw(),
                output.raw(),
                dim,
                input_dtype.raw(),
                grad_input.raw_mut(),
            ),
        )
    }
}

/// Like `_softmax_backward_data_out`, but panics on an error.
///
/// # Safety
/// As for [`_softmax_backward_data_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__softmax_backward_data_out(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input_dtype: DType,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _softmax_backward_data_out(grad_output, output, dim, input_dtype, grad_input),
        )
    }
}
