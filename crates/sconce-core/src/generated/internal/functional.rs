// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_functional_assert_async.msg`.
///
/// `_functional_assert_async.msg(Tensor self, str assert_msg, Tensor dep_token) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_functional_assert_async.msg"))]
#[inline]
pub unsafe fn _functional_assert_async(
    input: &Tensor,
    assert_msg: &str,
    dep_token: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_functional_assert_async_msg,
            (input.raw(), assert_msg.raw(), dep_token.raw()),
        )
    }
}

/// Like `_functional_assert_async`, but panics on an error.
///
/// # Safety
/// As for [`_functional_assert_async()`].
#[inline]
#[track_caller]
pub unsafe fn must__functional_assert_async(
    input: &Tensor,
    assert_msg: &str,
    dep_token: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_functional_assert_async(input, assert_msg, dep_token)) }
}

/// Runs PyTorch's `_functional_assert_scalar`.
///
/// `_functional_assert_scalar(Scalar self, str assert_msg, Tensor dep_token) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _functional_assert_scalar(
    input: impl Into<Scalar>,
    assert_msg: &str,
    dep_token: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_functional_assert_scalar,
            (input.into().raw(), assert_msg.raw(), dep_token.raw()),
        )
    }
}

/// Like `_functional_assert_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_functional_assert_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__functional_assert_scalar(
    input: impl Into<Scalar>,
    assert_msg: &str,
    dep_token: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_functional_assert_scalar(input, assert_msg, dep_token)) }
}

/// Runs PyTorch's `_functional_sym_constrain_range`.
///
/// `_functional_sym_constrain_range(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _functional_sym_constrain_range(
    size: impl Into<Scalar>,
    min: impl Into<Option<i64>>,
    max: impl Into<Option<i64>>,
    dep_token: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_functional_sym_constrain_range,
            (size.into().raw(), min.into().raw(), max.into().raw(), dep_token.raw()),
        )
    }
}

/// Like `_functional_sym_constrain_range`, but panics on an error.
///
/// # Safety
/// As for [`_functional_sym_constrain_range()`].
#[inline]
#[track_caller]
pub unsafe fn must__functional_sym_constrain_range(
    size: impl Into<Scalar>,
    min: impl Into<Option<i64>>,
    max: impl Into<Option<i64>>,
    dep_token: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_functional_sym_constrain_range(size, min, max, dep_token)) }
}

/// Runs PyTorch's `_functional_sym_constrain_range_for_size`.
///
/// `_functional_sym_constrain_range_for_size(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _functional_sym_constrain_range_for_size(
    size: impl Into<Scalar>,
    min: impl Into<Option<i64>>,
    max: impl Into<Option<i64>>,
    dep_token: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_functional_sym_constrain_range_for_size,
            (size.into().raw(), min.into().raw(), max.into().raw(), dep_token.raw()),
        )
    }
}

/// Like `_functional_sym_constrain_range_for_size`, but panics on an error.
///
/// # Safety
/// As for [`_functional_sym_constrain_range_for_size()`].
#[inline]
#[track_caller]
pub unsafe fn must__functional_sym_constrain_range_for_size(
    size: impl Into<Scalar>,
    min: impl Into<Option<i64>>,
    max: impl Into<Option<i64>>,
    dep_token: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_functional_sym_constrain_range_for_size(size, min, max, dep_token)) }
}
