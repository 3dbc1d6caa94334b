// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_quantize_tensor`.
///
/// `_quantize_tensor(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]`, since libtorch 2.16.
/// [`_quantize_tensor_with()`] overrides `scaling_type_use_square_block_size=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _quantize_tensor(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _quantize_tensor_with(
            input,
            dim,
            scaling_type,
            qdata_dtype,
            scaling_algorithm,
            swizzle_type,
            identity,
        )
    }
}

/// Like `_quantize_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_quantize_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__quantize_tensor(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _quantize_tensor(
                input,
                dim,
                scaling_type,
                qdata_dtype,
                scaling_algorithm,
                swizzle_type,
            ),
        )
    }
}

/// Like [`_quantize_tensor()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_quantize_tensor()`].
#[inline]
pub unsafe fn _quantize_tensor_with(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
    options: impl FnOnce(PrivateQuantizeTensorOptions) -> PrivateQuantizeTensorOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateQuantizeTensorOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_quantize_tensor,
            (
                input.raw(),
                dim.ints().raw(),
                scaling_type,
                qdata_dtype.raw(),
                scaling_algorithm,
                swizzle_type,
                options.scaling_type_use_square_block_size,
            ),
        )
    }
}

/// Like `_quantize_tensor_with`, but panics on an error.
///
/// # Safety
/// As for [`_quantize_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__quantize_tensor_with(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
    options: impl FnOnce(PrivateQuantizeTensorOptions) -> PrivateQuantizeTensorOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _quantize_tensor_with(
                input,
                dim,
                scaling_type,
                qdata_dtype,
                scaling_algorithm,
                swizzle_type,
                options,
            ),
        )
    }
}

/// The options of [`_quantize_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateQuantizeTensorOptions {
    pub(crate) scaling_type_use_square_block_size: bool,
}

impl Default for PrivateQuantizeTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scaling_type_use_square_block_size: false,
        }
    }
}

impl PrivateQuantizeTensorOptions {
    /// Sets `scaling_type_use_square_block_size`, which is `False` by default.
    #[inline]
    pub fn scaling_type_use_square_block_size(
        mut self,
        scaling_type_use_square_block_size: bool,
    ) -> Self {
        self.scaling_type_use_square_block_size = scaling_type_use_square_block_size;
        self
    }
}

/// Runs PyTorch's `_quantize_tensor_dual`.
///
/// `_quantize_tensor_dual(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]`, since libtorch 2.16.
/// [`_quantize_tensor_dual_with()`] overrides `scaling_type_use_square_block_size=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _quantize_tensor_dual(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _quantize_tensor_dual_with(
            input,
            dim,
            scaling_type,
            qdata_dtype,
            scaling_algorithm,
            swizzle_type,
            identity,
        )
    }
}

/// Like `_quantize_tensor_dual`, but panics on an error.
///
/// # Safety
/// As for [`_quantize_tensor_dual()`].
#[inline]
#[track_caller]
pub unsafe fn must__quantize_tensor_dual(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _quantize_tensor_dual(
                input,
                dim,
                scaling_type,
                qdata_dtype,
                scaling_algorithm,
                swizzle_type,
            ),
        )
    }
}

/// Like [`_quantize_tensor_dual()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_quantize_tensor_dual()`].
#[inline]
pub unsafe fn _quantize_tensor_dual_with(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
    options: impl FnOnce(
        PrivateQuantizeTensorDualOptions,
    ) -> PrivateQuantizeTensorDualOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateQuantizeTensorDualOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_quantize_tensor_dual,
            (
                input.raw(),
                dim.ints().raw(),
                scaling_type,
                qdata_dtype.raw(),
                scaling_algorithm,
                swizzle_type,
                options.scaling_type_use_square_block_size,
            ),
        )
    }
}

/// Like `_quantize_tensor_dual_with`, but panics on an error.
///
/// # Safety
/// As for [`_quantize_tensor_dual()`].
#[inline]
#[track_caller]
pub unsafe fn must__quantize_tensor_dual_with(
    input: &Tensor,
    dim: impl IntList,
    scaling_type: i64,
    qdata_dtype: DType,
    scaling_algorithm: i64,
    swizzle_type: i64,
    options: impl FnOnce(
        PrivateQuantizeTensorDualOptions,
    ) -> PrivateQuantizeTensorDualOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _quantize_tensor_dual_with(
                input,
                dim,
                scaling_type,
                qdata_dtype,
                scaling_algorithm,
                swizzle_type,
                options,
            ),
        )
    }
}

/// The options of [`_quantize_tensor_dual_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateQuantizeTensorDualOptions {
    pub(crate) scaling_type_use_square_block_size: bool,
}

impl Default for PrivateQuantizeTensorDualOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scaling_type_use_square_block_size: false,
        }
    }
}

impl PrivateQuantizeTensorDualOptions {
    /// Sets `scaling_type_use_square_block_size`, which is `False` by default.
    #[inline]
    pub fn scaling_type_use_square_block_size(
        mut self,
        scaling_type_use_square_block_size: bool,
    ) -> Self {
        self.scaling_type_use_square_block_size = scaling_type_use_square_block_size;
        self
    }
}
