// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_cslt_compress`.
///
/// `_cslt_compress(Tensor input) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cslt_compress(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_cslt_compress, (input.raw(),)) }
}

/// Like `_cslt_compress`, but panics on an error.
///
/// # Safety
/// As for [`_cslt_compress()`].
#[inline]
#[track_caller]
pub unsafe fn must__cslt_compress(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cslt_compress(input)) }
}

/// Runs PyTorch's `_cslt_sparse_mm`.
///
/// `_cslt_sparse_mm(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False, int alg_id=0, int split_k=1, int split_k_mode=-1) -> Tensor`, in every release.
/// [`_cslt_sparse_mm_with()`] overrides `bias=None`, `alpha=None`, `out_dtype=None`, `transpose_result=False`, `alg_id=0`, `split_k=1`, `split_k_mode=-1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cslt_sparse_mm(
    compressed_a: &Tensor,
    dense_b: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cslt_sparse_mm_with(compressed_a, dense_b, identity) }
}

/// Like `_cslt_sparse_mm`, but panics on an error.
///
/// # Safety
/// As for [`_cslt_sparse_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__cslt_sparse_mm(compressed_a: &Tensor, dense_b: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cslt_sparse_mm(compressed_a, dense_b)) }
}

/// Like [`_cslt_sparse_mm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cslt_sparse_mm()`].
#[inline]
pub unsafe fn _cslt_sparse_mm_with(
    compressed_a: &Tensor,
    dense_b: &Tensor,
    options: impl FnOnce(PrivateCsltSparseMmOptions) -> PrivateCsltSparseMmOptions,
) -> Result<Tensor> {
    let options = options(PrivateCsltSparseMmOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cslt_sparse_mm,
            (
                compressed_a.raw(),
                dense_b.raw(),
                options.bias.raw(),
                options.alpha.raw(),
                options.out_dtype.raw(),
                options.transpose_result,
                options.alg_id,
                options.split_k,
                options.split_k_mode,
            ),
        )
    }
}

/// Like `_cslt_sparse_mm_with`, but panics on an error.
///
/// # Safety
/// As for [`_cslt_sparse_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__cslt_sparse_mm_with(
    compressed_a: &Tensor,
    dense_b: &Tensor,
    options: impl FnOnce(PrivateCsltSparseMmOptions) -> PrivateCsltSparseMmOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cslt_sparse_mm_with(compressed_a, dense_b, options)) }
}

/// The options of [`_cslt_sparse_mm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCsltSparseMmOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) alpha: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
    pub(crate) transpose_result: bool,
    pub(crate) alg_id: i64,
    pub(crate) split_k: i64,
    pub(crate) split_k_mode: i64,
}

impl Default for PrivateCsltSparseMmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            alpha: None,
            out_dtype: None,
            transpose_result: false,
            alg_id: 0,
            split_k: 1,
            split_k_mode: -1,
        }
    }
}

impl PrivateCsltSparseMmOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `alpha`, which is `None` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl OptionalRef<Tensor>) -> Self {
        self.alpha = alpha.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }

    /// Sets `transpose_result`, which is `False` by default.
    #[inline]
    pub fn transpose_result(mut self, transpose_result: bool) -> Self {
        self.transpose_result = transpose_result;
        self
    }

    /// Sets `alg_id`, which is `0` by default.
    #[inline]
    pub fn alg_id(mut self, alg_id: i64) -> Self {
        self.alg_id = alg_id;
        self
    }

    /// Sets `split_k`, which is `1` by default.
    #[inline]
    pub fn split_k(mut self, split_k: i64) -> Self {
        self.split_k = split_k;
        self
    }

    /// Sets `split_k_mode`, which is `-1` by default.
    #[inline]
    pub fn split_k_mode(mut self, split_k_mode: i64) -> Self {
        self.split_k_mode = split_k_mode;
        self
    }
}

/// Runs PyTorch's `_cslt_sparse_mm_search`.
///
/// `_cslt_sparse_mm_search(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False) -> int`, in every release.
/// [`_cslt_sparse_mm_search_with()`] overrides `bias=None`, `alpha=None`, `out_dtype=None`, `transpose_result=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _cslt_sparse_mm_search(
    compressed_a: &Tensor,
    dense_b: &Tensor,
) -> Result<i64> {
    // SAFETY: the caller's duties are the same.
    unsafe { _cslt_sparse_mm_search_with(compressed_a, dense_b, identity) }
}

/// Like `_cslt_sparse_mm_search`, but panics on an error.
///
/// # Safety
/// As for [`_cslt_sparse_mm_search()`].
#[inline]
#[track_caller]
pub unsafe fn must__cslt_sparse_mm_search(
    compressed_a: &Tensor,
    dense_b: &Tensor,
) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cslt_sparse_mm_search(compressed_a, dense_b)) }
}

/// Like [`_cslt_sparse_mm_search()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_cslt_sparse_mm_search()`].
#[inline]
pub unsafe fn _cslt_sparse_mm_search_with(
    compressed_a: &Tensor,
    dense_b: &Tensor,
    options: impl FnOnce(
        PrivateCsltSparseMmSearchOptions,
    ) -> PrivateCsltSparseMmSearchOptions,
) -> Result<i64> {
    let options = options(PrivateCsltSparseMmSearchOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_cslt_sparse_mm_search,
            (
                compressed_a.raw(),
                dense_b.raw(),
                options.bias.raw(),
                options.alpha.raw(),
                options.out_dtype.raw(),
                options.transpose_result,
            ),
        )
    }
}

/// Like `_cslt_sparse_mm_search_with`, but panics on an error.
///
/// # Safety
/// As for [`_cslt_sparse_mm_search()`].
#[inline]
#[track_caller]
pub unsafe fn must__cslt_sparse_mm_search_with(
    compressed_a: &Tensor,
    dense_b: &Tensor,
    options: impl FnOnce(
        PrivateCsltSparseMmSearchOptions,
    ) -> PrivateCsltSparseMmSearchOptions,
) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_cslt_sparse_mm_search_with(compressed_a, dense_b, options)) }
}

/// The options of [`_cslt_sparse_mm_search_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCsltSparseMmSearchOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) alpha: Option<Tensor>,
    pub(crate) out_dtype: Option<DType>,
    pub(crate) transpose_result: bool,
}

impl Default for PrivateCsltSparseMmSearchOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            alpha: None,
            out_dtype: None,
            transpose_result: false,
        }
    }
}

impl PrivateCsltSparseMmSearchOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `alpha`, which is `None` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl OptionalRef<Tensor>) -> Self {
        self.alpha = alpha.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }

    /// Sets `transpose_result`, which is `False` by default.
    #[inline]
    pub fn transpose_result(mut self, transpose_result: bool) -> Self {
        self.transpose_result = transpose_result;
        self
    }
}
