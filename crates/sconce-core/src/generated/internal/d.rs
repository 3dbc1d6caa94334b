// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_debug_has_internal_overlap`.
///
/// `_debug_has_internal_overlap(Tensor self) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _debug_has_internal_overlap(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_debug_has_internal_overlap, (input.raw(),)) }
}

/// Like `_debug_has_internal_overlap`, but panics on an error.
///
/// # Safety
/// As for [`_debug_has_internal_overlap()`].
#[inline]
#[track_caller]
pub unsafe fn must__debug_has_internal_overlap(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_debug_has_internal_overlap(input)) }
}

/// Runs PyTorch's `diagonal_backward`.
///
/// `diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn diagonal_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    offset: i64,
    dim1: i64,
    dim2: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::diagonal_backward,
            (grad_output.raw(), input_sizes.ints().raw(), offset, dim1, dim2),
        )
    }
}

/// Like `diagonal_backward`, but panics on an error.
///
/// # Safety
/// As for [`diagonal_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_diagonal_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    offset: i64,
    dim1: i64,
    dim2: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(diagonal_backward(grad_output, input_sizes, offset, dim1, dim2)) }
}

/// Runs PyTorch's `diagonal_backward.out`. Writes to `out`.
///
/// `diagonal_backward.out(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("diagonal_backward", "diagonal_backward.out"))]
#[inline]
pub unsafe fn diagonal_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    offset: i64,
    dim1: i64,
    dim2: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::diagonal_backward_out,
            (
                grad_output.raw(),
                input_sizes.ints().raw(),
                offset,
                dim1,
                dim2,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `diagonal_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`diagonal_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_diagonal_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    offset: i64,
    dim1: i64,
    dim2: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(diagonal_backward_out(grad_output, input_sizes, offset, dim1, dim2, out))
    }
}

/// Runs PyTorch's `_dim_arange`.
///
/// `_dim_arange(Tensor like, int dim) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _dim_arange(like: &Tensor, dim: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_dim_arange, (like.raw(), dim)) }
}

/// Like `_dim_arange`, but panics on an error.
///
/// # Safety
/// As for [`_dim_arange()`].
#[inline]
#[track_caller]
pub unsafe fn must__dim_arange(like: &Tensor, dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_dim_arange(like, dim)) }
}

/// Runs PyTorch's `_dimI`.
///
/// `_dimI(Tensor self) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_dimI"))]
#[inline]
pub unsafe fn _dim_i(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_dimI, (input.raw(),)) }
}

/// Like `_dim_i`, but panics on an error.
///
/// # Safety
/// As for [`_dim_i()`].
#[inline]
#[track_caller]
pub unsafe fn must__dim_i(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_dim_i(input)) }
}

/// Runs PyTorch's `_dimV`.
///
/// `_dimV(Tensor self) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_dimV"))]
#[inline]
pub unsafe fn _dim_v(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_dimV, (input.raw(),)) }
}

/// Like `_dim_v`, but panics on an error.
///
/// # Safety
/// As for [`_dim_v()`].
#[inline]
#[track_caller]
pub unsafe fn must__dim_v(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_dim_v(input)) }
}

/// Runs PyTorch's `_dirichlet_grad`.
///
/// `_dirichlet_grad(Tensor x, Tensor alpha, Tensor total) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _dirichlet_grad(
    x: &Tensor,
    alpha: &Tensor,
    total: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_dirichlet_grad, (x.raw(), alpha.raw(), total.raw())) }
}

/// Like `_dirichlet_grad`, but panics on an error.
///
/// # Safety
/// As for [`_dirichlet_grad()`].
#[inline]
#[track_caller]
pub unsafe fn must__dirichlet_grad(
    x: &Tensor,
    alpha: &Tensor,
    total: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_dirichlet_grad(x, alpha, total)) }
}

/// Runs PyTorch's `_dirichlet_grad.out`. Writes to `out`.
///
/// `_dirichlet_grad.out(Tensor x, Tensor alpha, Tensor total, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_dirichlet_grad", "_dirichlet_grad.out"))]
#[inline]
pub unsafe fn _dirichlet_grad_out(
    x: &Tensor,
    alpha: &Tensor,
    total: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_dirichlet_grad_out,
            (x.raw(), alpha.raw(), total.raw(), out.raw_mut()),
        )
    }
}

/// Like `_dirichlet_grad_out`, but panics on an error.
///
/// # Safety
/// As for [`_dirichlet_grad_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__dirichlet_grad_out(
    x: &Tensor,
    alpha: &Tensor,
    total: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_dirichlet_grad_out(x, alpha, total, out)) }
}

/// Runs PyTorch's `_dyn_quant_matmul_4bit`.
///
/// `_dyn_quant_matmul_4bit(Tensor inp, Tensor packed_weights, int block_size, int in_features, int out_features) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _dyn_quant_matmul_4bit(
    inp: &Tensor,
    packed_weights: &Tensor,
    block_size: i64,
    in_features: i64,
    out_features: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_dyn_quant_matmul_4bit,
            (inp.raw(), packed_weights.raw(), block_size, in_features, out_features),
        )
    }
}

/// Like `_dyn_quant_matmul_4bit`, but panics on an error.
///
/// # Safety
/// As for [`_dyn_quant_matmul_4bit()`].
#[inline]
#[track_caller]
pub unsafe fn must__dyn_quant_matmul_4bit(
    inp: &Tensor,
    packed_weights: &Tensor,
    block_size: i64,
    in_features: i64,
    out_features: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _dyn_quant_matmul_4bit(
                inp,
                packed_weights,
                block_size,
                in_features,
                out_features,
            ),
        )
    }
}

/// Runs PyTorch's `_dyn_quant_pack_4bit_weight`.
///
/// `_dyn_quant_pack_4bit_weight(Tensor weights, Tensor scales_zeros, Tensor? bias, int block_size, int in_features, int out_features) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _dyn_quant_pack_4bit_weight(
    weights: &Tensor,
    scales_zeros: &Tensor,
    bias: impl OptionalRef<Tensor>,
    block_size: i64,
    in_features: i64,
    out_features: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_dyn_quant_pack_4bit_weight,
            (
                weights.raw(),
                scales_zeros.raw(),
                bias.optional().raw(),
                block_size,
                in_features,
                out_features,
            ),
        )
    }
}

/// Like `_dyn_quant_pack_4bit_weight`, but panics on an error.
///
/// # Safety
/// As for [`_dyn_quant_pack_4bit_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must__dyn_quant_pack_4bit_weight(
    weights: &Tensor,
    scales_zeros: &Tensor,
    bias: impl OptionalRef<Tensor>,
    block_size: i64,
    in_features: i64,
    out_features: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _dyn_quant_pack_4bit_weight(
                weights,
                scales_zeros,
                bias,
                block_size,
                in_features,
                out_features,
            ),
        )
    }
}
