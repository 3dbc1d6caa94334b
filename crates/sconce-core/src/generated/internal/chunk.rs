// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_chunk_cat`.
///
/// `_chunk_cat(Tensor[] tensors, int dim, int num_chunks) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _chunk_cat(
    tensors: impl IntoTensorList,
    dim: i64,
    num_chunks: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_chunk_cat, (tensors.into_list()?.tensors().raw(), dim, num_chunks))
    }
}

/// Like `_chunk_cat`, but panics on an error.
///
/// # Safety
/// As for [`_chunk_cat()`].
#[inline]
#[track_caller]
pub unsafe fn must__chunk_cat(
    tensors: impl IntoTensorList,
    dim: i64,
    num_chunks: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_chunk_cat(tensors, dim, num_chunks)) }
}

/// Runs PyTorch's `_chunk_cat.out`. Writes to `out`.
///
/// `_chunk_cat.out(Tensor[] tensors, int dim, int num_chunks, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_chunk_cat", "_chunk_cat.out"))]
#[inline]
pub unsafe fn _chunk_cat_out(
    tensors: impl IntoTensorList,
    dim: i64,
    num_chunks: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_chunk_cat_out,
            (tensors.into_list()?.tensors().raw(), dim, num_chunks, out.raw_mut()),
        )
    }
}

/// Like `_chunk_cat_out`, but panics on an error.
///
/// # Safety
/// As for [`_chunk_cat_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__chunk_cat_out(
    tensors: impl IntoTensorList,
    dim: i64,
    num_chunks: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_chunk_cat_out(tensors, dim, num_chunks, out)) }
}
