// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_fft_c2c`.
///
/// `_fft_c2c(Tensor self, SymInt[] dim, int normalization, bool forward) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fft_c2c(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    forward: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_fft_c2c, (input.raw(), dim.ints().raw(), normalization, forward))
    }
}

/// Like `_fft_c2c`, but panics on an error.
///
/// # Safety
/// As for [`_fft_c2c()`].
#[inline]
#[track_caller]
pub unsafe fn must__fft_c2c(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    forward: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fft_c2c(input, dim, normalization, forward)) }
}

/// Runs PyTorch's `_fft_c2c.out`. Writes to `out`.
///
/// `_fft_c2c.out(Tensor self, SymInt[] dim, int normalization, bool forward, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fft_c2c", "_fft_c2c.out"))]
#[inline]
pub unsafe fn _fft_c2c_out(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    forward: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fft_c2c_out,
            (input.raw(), dim.ints().raw(), normalization, forward, out.raw_mut()),
        )
    }
}

/// Like `_fft_c2c_out`, but panics on an error.
///
/// # Safety
/// As for [`_fft_c2c_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fft_c2c_out(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    forward: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fft_c2c_out(input, dim, normalization, forward, out)) }
}

/// Runs PyTorch's `_fft_c2r`.
///
/// `_fft_c2r(Tensor self, int[] dim, int normalization, SymInt last_dim_size) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fft_c2r(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    last_dim_size: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fft_c2r,
            (input.raw(), dim.ints().raw(), normalization, last_dim_size),
        )
    }
}

/// Like `_fft_c2r`, but panics on an error.
///
/// # Safety
/// As for [`_fft_c2r()`].
#[inline]
#[track_caller]
pub unsafe fn must__fft_c2r(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    last_dim_size: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fft_c2r(input, dim, normalization, last_dim_size)) }
}

/// Runs PyTorch's `_fft_c2r.out`. Writes to `out`.
///
/// `_fft_c2r.out(Tensor self, int[] dim, int normalization, SymInt last_dim_size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fft_c2r", "_fft_c2r.out"))]
#[inline]
pub unsafe fn _fft_c2r_out(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    last_dim_size: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fft_c2r_out,
            (input.raw(), dim.ints().raw(), normalization, last_dim_size, out.raw_mut()),
        )
    }
}

/// Like `_fft_c2r_out`, but panics on an error.
///
/// # Safety
/// As for [`_fft_c2r_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fft_c2r_out(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    last_dim_size: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fft_c2r_out(input, dim, normalization, last_dim_size, out)) }
}

/// Runs PyTorch's `_fft_r2c`.
///
/// `_fft_r2c(Tensor self, int[] dim, int normalization, bool onesided) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fft_r2c(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    onesided: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_fft_r2c, (input.raw(), dim.ints().raw(), normalization, onesided))
    }
}

/// Like `_fft_r2c`, but panics on an error.
///
/// # Safety
/// As for [`_fft_r2c()`].
#[inline]
#[track_caller]
pub unsafe fn must__fft_r2c(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    onesided: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fft_r2c(input, dim, normalization, onesided)) }
}

/// Runs PyTorch's `_fft_r2c.out`. Writes to `out`.
///
/// `_fft_r2c.out(Tensor self, int[] dim, int normalization, bool onesided, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fft_r2c", "_fft_r2c.out"))]
#[inline]
pub unsafe fn _fft_r2c_out(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    onesided: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fft_r2c_out,
            (input.raw(), dim.ints().raw(), normalization, onesided, out.raw_mut()),
        )
    }
}

/// Like `_fft_r2c_out`, but panics on an error.
///
/// # Safety
/// As for [`_fft_r2c_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fft_r2c_out(
    input: &Tensor,
    dim: impl IntList,
    normalization: i64,
    onesided: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fft_r2c_out(input, dim, normalization, onesided, out)) }
}
