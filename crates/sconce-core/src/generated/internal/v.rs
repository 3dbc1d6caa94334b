// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_validate_compressed_sparse_indices`.
///
/// `_validate_compressed_sparse_indices(bool is_crow, Tensor compressed_idx, Tensor plain_idx, int cdim, int dim, int nnz) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _validate_compressed_sparse_indices(
    is_crow: bool,
    compressed_idx: &Tensor,
    plain_idx: &Tensor,
    cdim: i64,
    dim: i64,
    nnz: i64,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_validate_compressed_sparse_indices,
            (is_crow, compressed_idx.raw(), plain_idx.raw(), cdim, dim, nnz),
        )
    }
}

/// Like `_validate_compressed_sparse_indices`, but panics on an error.
///
/// # Safety
/// As for [`_validate_compressed_sparse_indices()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_compressed_sparse_indices(
    is_crow: bool,
    compressed_idx: &Tensor,
    plain_idx: &Tensor,
    cdim: i64,
    dim: i64,
    nnz: i64,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _validate_compressed_sparse_indices(
                is_crow,
                compressed_idx,
                plain_idx,
                cdim,
                dim,
                nnz,
            ),
        )
    }
}

/// Runs PyTorch's `_validate_sparse_bsc_tensor_args`.
///
/// `_validate_sparse_bsc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`, in every release.
/// [`_validate_sparse_bsc_tensor_args_with()`] overrides `check_pinning=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _validate_sparse_bsc_tensor_args(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _validate_sparse_bsc_tensor_args_with(
            ccol_indices,
            row_indices,
            values,
            size,
            identity,
        )
    }
}

/// Like `_validate_sparse_bsc_tensor_args`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_bsc_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_bsc_tensor_args(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_validate_sparse_bsc_tensor_args(ccol_indices, row_indices, values, size))
    }
}

/// Like [`_validate_sparse_bsc_tensor_args()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_validate_sparse_bsc_tensor_args()`].
#[inline]
pub unsafe fn _validate_sparse_bsc_tensor_args_with(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateValidateSparseBscTensorArgsOptions,
    ) -> PrivateValidateSparseBscTensorArgsOptions,
) -> Result<()> {
    let options = options(PrivateValidateSparseBscTensorArgsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_validate_sparse_bsc_tensor_args,
            (
                ccol_indices.raw(),
                row_indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.check_pinning.raw(),
            ),
        )
    }
}

/// Like `_validate_sparse_bsc_tensor_args_with`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_bsc_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_bsc_tensor_args_with(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateValidateSparseBscTensorArgsOptions,
    ) -> PrivateValidateSparseBscTensorArgsOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _validate_sparse_bsc_tensor_args_with(
                ccol_indices,
                row_indices,
                values,
                size,
                options,
            ),
        )
    }
}

/// The options of [`_validate_sparse_bsc_tensor_args_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateValidateSparseBscTensorArgsOptions {
    pub(crate) check_pinning: Option<bool>,
}

impl Default for PrivateValidateSparseBscTensorArgsOptions {
    #[inline]
    fn default() -> Self {
        Self { check_pinning: None }
    }
}

impl PrivateValidateSparseBscTensorArgsOptions {
    /// Sets `check_pinning`, which is `None` by default.
    #[inline]
    pub fn check_pinning(mut self, check_pinning: impl Into<Option<bool>>) -> Self {
        self.check_pinning = check_pinning.into();
        self
    }
}

/// Runs PyTorch's `_validate_sparse_bsr_tensor_args`.
///
/// `_validate_sparse_bsr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`, in every release.
/// [`_validate_sparse_bsr_tensor_args_with()`] overrides `check_pinning=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _validate_sparse_bsr_tensor_args(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _validate_sparse_bsr_tensor_args_with(
            crow_indices,
            col_indices,
            values,
            size,
            identity,
        )
    }
}

/// Like `_validate_sparse_bsr_tensor_args`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_bsr_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_bsr_tensor_args(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_validate_sparse_bsr_tensor_args(crow_indices, col_indices, values, size))
    }
}

/// Like [`_validate_sparse_bsr_tensor_args()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_validate_sparse_bsr_tensor_args()`].
#[inline]
pub unsafe fn _validate_sparse_bsr_tensor_args_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateValidateSparseBsrTensorArgsOptions,
    ) -> PrivateValidateSparseBsrTensorArgsOptions,
) -> Result<()> {
    let options = options(PrivateValidateSparseBsrTensorArgsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_validate_sparse_bsr_tensor_args,
            (
                crow_indices.raw(),
                col_indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.check_pinning.raw(),
            ),
        )
    }
}

/// Like `_validate_sparse_bsr_tensor_args_with`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_bsr_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_bsr_tensor_args_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateValidateSparseBsrTensorArgsOptions,
    ) -> PrivateValidateSparseBsrTensorArgsOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _validate_sparse_bsr_tensor_args_with(
                crow_indices,
                col_indices,
                values,
                size,
                options,
            ),
        )
    }
}

/// The options of [`_validate_sparse_bsr_tensor_args_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateValidateSparseBsrTensorArgsOptions {
    pub(crate) check_pinning: Option<bool>,
}

impl Default for PrivateValidateSparseBsrTensorArgsOptions {
    #[inline]
    fn default() -> Self {
        Self { check_pinning: None }
    }
}

impl PrivateValidateSparseBsrTensorArgsOptions {
    /// Sets `check_pinning`, which is `None` by default.
    #[inline]
    pub fn check_pinning(mut self, check_pinning: impl Into<Option<bool>>) -> Self {
        self.check_pinning = check_pinning.into();
        self
    }
}

/// Runs PyTorch's `_validate_sparse_compressed_tensor_args`.
///
/// `_validate_sparse_compressed_tensor_args(Tensor compressed_indices, Tensor plain_indices, Tensor values, int[] size, Layout layout, bool? check_pinning=None) -> ()`, in every release.
/// [`_validate_sparse_compressed_tensor_args_with()`] overrides `check_pinning=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _validate_sparse_compressed_tensor_args(
    compressed_indices: &Tensor,
    plain_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    layout: Layout,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _validate_sparse_compressed_tensor_args_with(
            compressed_indices,
            plain_indices,
            values,
            size,
            layout,
            identity,
        )
    }
}

/// Like `_validate_sparse_compressed_tensor_args`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_compressed_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_compressed_tensor_args(
    compressed_indices: &Tensor,
    plain_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    layout: Layout,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _validate_sparse_compressed_tensor_args(
                compressed_indices,
                plain_indices,
                values,
                size,
                layout,
            ),
        )
    }
}

/// Like [`_validate_sparse_compressed_tensor_args()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_validate_sparse_compressed_tensor_args()`].
#[inline]
pub unsafe fn _validate_sparse_compressed_tensor_args_with(
    compressed_indices: &Tensor,
    plain_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    layout: Layout,
    options: impl FnOnce(
        PrivateValidateSparseCompressedTensorArgsOptions,
    ) -> PrivateValidateSparseCompressedTensorArgsOptions,
) -> Result<()> {
    let options = options(PrivateValidateSparseCompressedTensorArgsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_validate_sparse_compressed_tensor_args,
            (
                compressed_indices.raw(),
                plain_indices.raw(),
                values.raw(),
                size.ints().raw(),
                layout.raw(),
                options.check_pinning.raw(),
            ),
        )
    }
}

/// Like `_validate_sparse_compressed_tensor_args_with`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_compressed_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_compressed_tensor_args_with(
    compressed_indices: &Tensor,
    plain_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    layout: Layout,
    options: impl FnOnce(
        PrivateValidateSparseCompressedTensorArgsOptions,
    ) -> PrivateValidateSparseCompressedTensorArgsOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _validate_sparse_compressed_tensor_args_with(
                compressed_indices,
                plain_indices,
                values,
                size,
                layout,
                options,
            ),
        )
    }
}

/// The options of [`_validate_sparse_compressed_tensor_args_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateValidateSparseCompressedTensorArgsOptions {
    pub(crate) check_pinning: Option<bool>,
}

impl Default for PrivateValidateSparseCompressedTensorArgsOptions {
    #[inline]
    fn default() -> Self {
        Self { check_pinning: None }
    }
}

impl PrivateValidateSparseCompressedTensorArgsOptions {
    /// Sets `check_pinning`, which is `None` by default.
    #[inline]
    pub fn check_pinning(mut self, check_pinning: impl Into<Option<bool>>) -> Self {
        self.check_pinning = check_pinning.into();
        self
    }
}

/// Runs PyTorch's `_validate_sparse_coo_tensor_args`.
///
/// `_validate_sparse_coo_tensor_args(Tensor indices, Tensor values, int[] size, bool? is_coalesced=None, bool? check_pinning=None) -> ()`, in every release.
/// [`_validate_sparse_coo_tensor_args_with()`] overrides `is_coalesced=None`, `check_pinning=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _validate_sparse_coo_tensor_args(
    indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _validate_sparse_coo_tensor_args_with(indices, values, size, identity) }
}

/// Like `_validate_sparse_coo_tensor_args`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_coo_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_coo_tensor_args(
    indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_validate_sparse_coo_tensor_args(indices, values, size)) }
}

/// Like [`_validate_sparse_coo_tensor_args()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_validate_sparse_coo_tensor_args()`].
#[inline]
pub unsafe fn _validate_sparse_coo_tensor_args_with(
    indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateValidateSparseCooTensorArgsOptions,
    ) -> PrivateValidateSparseCooTensorArgsOptions,
) -> Result<()> {
    let options = options(PrivateValidateSparseCooTensorArgsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_validate_sparse_coo_tensor_args,
            (
                indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.is_coalesced.raw(),
                options.check_pinning.raw(),
            ),
        )
    }
}

/// Like `_validate_sparse_coo_tensor_args_with`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_coo_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_coo_tensor_args_with(
    indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateValidateSparseCooTensorArgsOptions,
    ) -> PrivateValidateSparseCooTensorArgsOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_validate_sparse_coo_tensor_args_with(indices, values, size, options))
    }
}

/// The options of [`_validate_sparse_coo_tensor_args_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateValidateSparseCooTensorArgsOptions {
    pub(crate) is_coalesced: Option<bool>,
    pub(crate) check_pinning: Option<bool>,
}

impl Default for PrivateValidateSparseCooTensorArgsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            is_coalesced: None,
            check_pinning: None,
        }
    }
}

impl PrivateValidateSparseCooTensorArgsOptions {
    /// Sets `is_coalesced`, which is `None` by default.
    #[inline]
    pub fn is_coalesced(mut self, is_coalesced: impl Into<Option<bool>>) -> Self {
        self.is_coalesced = is_coalesced.into();
        self
    }

    /// Sets `check_pinning`, which is `None` by default.
    #[inline]
    pub fn check_pinning(mut self, check_pinning: impl Into<Option<bool>>) -> Self {
        self.check_pinning = check_pinning.into();
        self
    }
}

/// Runs PyTorch's `_validate_sparse_csc_tensor_args`.
///
/// `_validate_sparse_csc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`, in every release.
/// [`_validate_sparse_csc_tensor_args_with()`] overrides `check_pinning=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _validate_sparse_csc_tensor_args(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _validate_sparse_csc_tensor_args_with(
            ccol_indices,
            row_indices,
            values,
            size,
            identity,
        )
    }
}

/// Like `_validate_sparse_csc_tensor_args`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_csc_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_csc_tensor_args(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_validate_sparse_csc_tensor_args(ccol_indices, row_indices, values, size))
    }
}

/// Like [`_validate_sparse_csc_tensor_args()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_validate_sparse_csc_tensor_args()`].
#[inline]
pub unsafe fn _validate_sparse_csc_tensor_args_with(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateValidateSparseCscTensorArgsOptions,
    ) -> PrivateValidateSparseCscTensorArgsOptions,
) -> Result<()> {
    let options = options(PrivateValidateSparseCscTensorArgsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_validate_sparse_csc_tensor_args,
            (
                ccol_indices.raw(),
                row_indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.check_pinning.raw(),
            ),
        )
    }
}

/// Like `_validate_sparse_csc_tensor_args_with`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_csc_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_csc_tensor_args_with(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateValidateSparseCscTensorArgsOptions,
    ) -> PrivateValidateSparseCscTensorArgsOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _validate_sparse_csc_tensor_args_with(
                ccol_indices,
                row_indices,
                values,
                size,
                options,
            ),
        )
    }
}

/// The options of [`_validate_sparse_csc_tensor_args_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateValidateSparseCscTensorArgsOptions {
    pub(crate) check_pinning: Option<bool>,
}

impl Default for PrivateValidateSparseCscTensorArgsOptions {
    #[inline]
    fn default() -> Self {
        Self { check_pinning: None }
    }
}

impl PrivateValidateSparseCscTensorArgsOptions {
    /// Sets `check_pinning`, which is `None` by default.
    #[inline]
    pub fn check_pinning(mut self, check_pinning: impl Into<Option<bool>>) -> Self {
        self.check_pinning = check_pinning.into();
        self
    }
}

/// Runs PyTorch's `_validate_sparse_csr_tensor_args`.
///
/// `_validate_sparse_csr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()`, in every release.
/// [`_validate_sparse_csr_tensor_args_with()`] overrides `check_pinning=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _validate_sparse_csr_tensor_args(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _validate_sparse_csr_tensor_args_with(
            crow_indices,
            col_indices,
            values,
            size,
            identity,
        )
    }
}

/// Like `_validate_sparse_csr_tensor_args`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_csr_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_csr_tensor_args(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_validate_sparse_csr_tensor_args(crow_indices, col_indices, values, size))
    }
}

/// Like [`_validate_sparse_csr_tensor_args()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_validate_sparse_csr_tensor_args()`].
#[inline]
pub unsafe fn _validate_sparse_csr_tensor_args_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateValidateSparseCsrTensorArgsOptions,
    ) -> PrivateValidateSparseCsrTensorArgsOptions,
) -> Result<()> {
    let options = options(PrivateValidateSparseCsrTensorArgsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_validate_sparse_csr_tensor_args,
            (
                crow_indices.raw(),
                col_indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.check_pinning.raw(),
            ),
        )
    }
}

/// Like `_validate_sparse_csr_tensor_args_with`, but panics on an error.
///
/// # Safety
/// As for [`_validate_sparse_csr_tensor_args()`].
#[inline]
#[track_caller]
pub unsafe fn must__validate_sparse_csr_tensor_args_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateValidateSparseCsrTensorArgsOptions,
    ) -> PrivateValidateSparseCsrTensorArgsOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _validate_sparse_csr_tensor_args_with(
                crow_indices,
                col_indices,
                values,
                size,
                options,
            ),
        )
    }
}

/// The options of [`_validate_sparse_csr_tensor_args_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateValidateSparseCsrTensorArgsOptions {
    pub(crate) check_pinning: Option<bool>,
}

impl Default for PrivateValidateSparseCsrTensorArgsOptions {
    #[inline]
    fn default() -> Self {
        Self { check_pinning: None }
    }
}

impl PrivateValidateSparseCsrTensorArgsOptions {
    /// Sets `check_pinning`, which is `None` by default.
    #[inline]
    pub fn check_pinning(mut self, check_pinning: impl Into<Option<bool>>) -> Self {
        self.check_pinning = check_pinning.into();
        self
    }
}

/// Runs PyTorch's `value_selecting_reduction_backward`.
///
/// `value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn value_selecting_reduction_backward(
    grad: &Tensor,
    dim: i64,
    indices: &Tensor,
    sizes: impl IntList,
    keepdim: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::value_selecting_reduction_backward,
            (grad.raw(), dim, indices.raw(), sizes.ints().raw(), keepdim),
        )
    }
}

/// Like `value_selecting_reduction_backward`, but panics on an error.
///
/// # Safety
/// As for [`value_selecting_reduction_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_value_selecting_reduction_backward(
    grad: &Tensor,
    dim: i64,
    indices: &Tensor,
    sizes: impl IntList,
    keepdim: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(value_selecting_reduction_backward(grad, dim, indices, sizes, keepdim))
    }
}

/// Runs PyTorch's `_values`.
///
/// `_values(Tensor(a) self) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _values(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_values, (input.raw(),)) }
}

/// Like `_values`, but panics on an error.
///
/// # Safety
/// As for [`_values()`].
#[inline]
#[track_caller]
pub unsafe fn must__values(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_values(input)) }
}

/// Runs PyTorch's `_values_copy`.
///
/// `_values_copy(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _values_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_values_copy, (input.raw(),)) }
}

/// Like `_values_copy`, but panics on an error.
///
/// # Safety
/// As for [`_values_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__values_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_values_copy(input)) }
}

/// Runs PyTorch's `_values_copy.out`. Writes to `out`.
///
/// `_values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_values_copy", "_values_copy.out"))]
#[inline]
pub unsafe fn _values_copy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_values_copy_out, (input.raw(), out.raw_mut())) }
}

/// Like `_values_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_values_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__values_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_values_copy_out(input, out)) }
}

/// Runs PyTorch's `_version`.
///
/// `_version(Tensor self) -> int`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _version(input: &Tensor) -> Result<i64> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_version, (input.raw(),)) }
}

/// Like `_version`, but panics on an error.
///
/// # Safety
/// As for [`_version()`].
#[inline]
#[track_caller]
pub unsafe fn must__version(input: &Tensor) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_version(input)) }
}

/// Runs PyTorch's `_weight_int4pack_mm`.
///
/// `_weight_int4pack_mm(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_int4pack_mm(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale_and_zeros: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_int4pack_mm,
            (input.raw(), mat2.raw(), q_group_size, q_scale_and_zeros.raw()),
        )
    }
}

/// Like `_weight_int4pack_mm`, but panics on an error.
///
/// # Safety
/// As for [`_weight_int4pack_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_int4pack_mm(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale_and_zeros: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_int4pack_mm(input, mat2, q_group_size, q_scale_and_zeros)) }
}

/// Runs PyTorch's `_weight_int4pack_mm_for_cpu`.
///
/// `_weight_int4pack_mm_for_cpu(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_int4pack_mm_for_cpu(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale_and_zeros: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_int4pack_mm_for_cpu,
            (input.raw(), mat2.raw(), q_group_size, q_scale_and_zeros.raw()),
        )
    }
}

/// Like `_weight_int4pack_mm_for_cpu`, but panics on an error.
///
/// # Safety
/// As for [`_weight_int4pack_mm_for_cpu()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_int4pack_mm_for_cpu(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale_and_zeros: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_weight_int4pack_mm_for_cpu(input, mat2, q_group_size, q_scale_and_zeros))
    }
}

/// Runs PyTorch's `_weight_int4pack_mm_with_scales_and_zeros`.
///
/// `_weight_int4pack_mm_with_scales_and_zeros(Tensor self, Tensor mat2, int qGroupSize, Tensor qScale, Tensor qZeros) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_int4pack_mm_with_scales_and_zeros(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale: &Tensor,
    q_zeros: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_int4pack_mm_with_scales_and_zeros,
            (input.raw(), mat2.raw(), q_group_size, q_scale.raw(), q_zeros.raw()),
        )
    }
}

/// Like `_weight_int4pack_mm_with_scales_and_zeros`, but panics on an error.
///
/// # Safety
/// As for [`_weight_int4pack_mm_with_scales_and_zeros()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_int4pack_mm_with_scales_and_zeros(
    input: &Tensor,
    mat2: &Tensor,
    q_group_size: i64,
    q_scale: &Tensor,
    q_zeros: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _weight_int4pack_mm_with_scales_and_zeros(
                input,
                mat2,
                q_group_size,
                q_scale,
                q_zeros,
            ),
        )
    }
}

/// Runs PyTorch's `_weight_int8pack_mm`.
///
/// `_weight_int8pack_mm(Tensor self, Tensor mat2, Tensor scales) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_int8pack_mm(
    input: &Tensor,
    mat2: &Tensor,
    scales: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_weight_int8pack_mm, (input.raw(), mat2.raw(), scales.raw())) }
}

/// Like `_weight_int8pack_mm`, but panics on an error.
///
/// # Safety
/// As for [`_weight_int8pack_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_int8pack_mm(
    input: &Tensor,
    mat2: &Tensor,
    scales: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_int8pack_mm(input, mat2, scales)) }
}

/// Runs PyTorch's `_weight_norm`.
///
/// `_weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor`, in every release.
/// [`_weight_norm_with()`] overrides `dim=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_norm(v: &Tensor, g: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _weight_norm_with(v, g, identity) }
}

/// Like `_weight_norm`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm(v: &Tensor, g: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm(v, g)) }
}

/// Like [`_weight_norm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_weight_norm()`].
#[inline]
pub unsafe fn _weight_norm_with(
    v: &Tensor,
    g: &Tensor,
    options: impl FnOnce(PrivateWeightNormOptions) -> PrivateWeightNormOptions,
) -> Result<Tensor> {
    let options = options(PrivateWeightNormOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_weight_norm, (v.raw(), g.raw(), options.dim)) }
}

/// Like `_weight_norm_with`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_with(
    v: &Tensor,
    g: &Tensor,
    options: impl FnOnce(PrivateWeightNormOptions) -> PrivateWeightNormOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm_with(v, g, options)) }
}

/// The options of [`_weight_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateWeightNormOptions {
    pub(crate) dim: i64,
}

impl Default for PrivateWeightNormOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl PrivateWeightNormOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_weight_norm_differentiable_backward`.
///
/// `_weight_norm_differentiable_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_norm_differentiable_backward(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_norm_differentiable_backward,
            (grad_w.raw(), saved_v.raw(), saved_g.raw(), saved_norms.raw(), dim),
        )
    }
}

/// Like `_weight_norm_differentiable_backward`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_differentiable_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_differentiable_backward(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _weight_norm_differentiable_backward(
                grad_w,
                saved_v,
                saved_g,
                saved_norms,
                dim,
            ),
        )
    }
}

/// Runs PyTorch's `_weight_norm_interface`.
///
/// `_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)`, in every release.
/// [`_weight_norm_interface_with()`] overrides `dim=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_norm_interface(
    v: &Tensor,
    g: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _weight_norm_interface_with(v, g, identity) }
}

/// Like `_weight_norm_interface`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface(v: &Tensor, g: &Tensor) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm_interface(v, g)) }
}

/// Like [`_weight_norm_interface()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_weight_norm_interface()`].
#[inline]
pub unsafe fn _weight_norm_interface_with(
    v: &Tensor,
    g: &Tensor,
    options: impl FnOnce(
        PrivateWeightNormInterfaceOptions,
    ) -> PrivateWeightNormInterfaceOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateWeightNormInterfaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_weight_norm_interface, (v.raw(), g.raw(), options.dim)) }
}

/// Like `_weight_norm_interface_with`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface_with(
    v: &Tensor,
    g: &Tensor,
    options: impl FnOnce(
        PrivateWeightNormInterfaceOptions,
    ) -> PrivateWeightNormInterfaceOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm_interface_with(v, g, options)) }
}

/// The options of [`_weight_norm_interface_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateWeightNormInterfaceOptions {
    pub(crate) dim: i64,
}

impl Default for PrivateWeightNormInterfaceOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl PrivateWeightNormInterfaceOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_weight_norm_interface.out`. Writes to `out0`, `out1`.
///
/// `_weight_norm_interface.out(Tensor v, Tensor g, int dim=0, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_weight_norm_interface_out_with()`] overrides `dim=0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_weight_norm_interface", "_weight_norm_interface.out"))]
#[inline]
pub unsafe fn _weight_norm_interface_out(
    v: &Tensor,
    g: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _weight_norm_interface_out_with(v, g, out0, out1, identity) }
}

/// Like `_weight_norm_interface_out`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface_out(
    v: &Tensor,
    g: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm_interface_out(v, g, out0, out1)) }
}

/// Like [`_weight_norm_interface_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_weight_norm_interface_out()`].
#[inline]
pub unsafe fn _weight_norm_interface_out_with(
    v: &Tensor,
    g: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateWeightNormInterfaceOutOptions,
    ) -> PrivateWeightNormInterfaceOutOptions,
) -> Result<()> {
    let options = options(PrivateWeightNormInterfaceOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_norm_interface_out,
            (v.raw(), g.raw(), options.dim, out0.raw_mut(), out1.raw_mut()),
        )
    }
}

/// Like `_weight_norm_interface_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface_out_with(
    v: &Tensor,
    g: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateWeightNormInterfaceOutOptions,
    ) -> PrivateWeightNormInterfaceOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_weight_norm_interface_out_with(v, g, out0, out1, options)) }
}

/// The options of [`_weight_norm_interface_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateWeightNormInterfaceOutOptions {
    pub(crate) dim: i64,
}

impl Default for PrivateWeightNormInterfaceOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: 0 }
    }
}

impl PrivateWeightNormInterfaceOutOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// Runs PyTorch's `_weight_norm_interface_backward`.
///
/// `_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _weight_norm_interface_backward(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_norm_interface_backward,
            (grad_w.raw(), saved_v.raw(), saved_g.raw(), saved_norms.raw(), dim),
        )
    }
}

/// Like `_weight_norm_interface_backward`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface_backward(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_weight_norm_interface_backward(grad_w, saved_v, saved_g, saved_norms, dim))
    }
}

/// Runs PyTorch's `_weight_norm_interface_backward.out`. Writes to `out0`, `out1`.
///
/// `_weight_norm_interface_backward.out(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_weight_norm_interface_backward", "_weight_norm_interface_backward.out"))]
#[inline]
pub unsafe fn _weight_norm_interface_backward_out(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_weight_norm_interface_backward_out,
            (
                grad_w.raw(),
                saved_v.raw(),
                saved_g.raw(),
                saved_norms.raw(),
                dim,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_weight_norm_interface_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_weight_norm_interface_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__weight_norm_interface_backward_out(
    grad_w: &Tensor,
    saved_v: &Tensor,
    saved_g: &Tensor,
    saved_norms: &Tensor,
    dim: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _weight_norm_interface_backward_out(
                grad_w,
                saved_v,
                saved_g,
                saved_norms,
                dim,
                out0,
                out1,
            ),
        )
    }
}

/// Runs PyTorch's `_wrapped_linear_prepack`.
///
/// `_wrapped_linear_prepack(Tensor weight, Tensor weight_scale, Tensor weight_zero_point, Tensor bias) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _wrapped_linear_prepack(
    weight: &Tensor,
    weight_scale: &Tensor,
    weight_zero_point: &Tensor,
    bias: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_wrapped_linear_prepack,
            (weight.raw(), weight_scale.raw(), weight_zero_point.raw(), bias.raw()),
        )
    }
}

/// Like `_wrapped_linear_prepack`, but panics on an error.
///
/// # Safety
/// As for [`_wrapped_linear_prepack()`].
#[inline]
#[track_caller]
pub unsafe fn must__wrapped_linear_prepack(
    weight: &Tensor,
    weight_scale: &Tensor,
    weight_zero_point: &Tensor,
    bias: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_wrapped_linear_prepack(weight, weight_scale, weight_zero_point, bias))
    }
}

/// Runs PyTorch's `_wrapped_quantized_linear_prepacked`.
///
/// `_wrapped_quantized_linear_prepacked(Tensor input, Tensor input_scale, Tensor input_zero_point, Tensor packed_weight, Tensor output_scale, Tensor output_zero_point, int out_channel) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _wrapped_quantized_linear_prepacked(
    input: &Tensor,
    input_scale: &Tensor,
    input_zero_point: &Tensor,
    packed_weight: &Tensor,
    output_scale: &Tensor,
    output_zero_point: &Tensor,
    out_channel: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_wrapped_quantized_linear_prepacked,
            (
                input.raw(),
                input_scale.raw(),
                input_zero_point.raw(),
                packed_weight.raw(),
                output_scale.raw(),
                output_zero_point.raw(),
                out_channel,
            ),
        )
    }
}

/// Like `_wrapped_quantized_linear_prepacked`, but panics on an error.
///
/// # Safety
/// As for [`_wrapped_quantized_linear_prepacked()`].
#[inline]
#[track_caller]
pub unsafe fn must__wrapped_quantized_linear_prepacked(
    input: &Tensor,
    input_scale: &Tensor,
    input_zero_point: &Tensor,
    packed_weight: &Tensor,
    output_scale: &Tensor,
    output_zero_point: &Tensor,
    out_channel: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _wrapped_quantized_linear_prepacked(
                input,
                input_scale,
                input_zero_point,
                packed_weight,
                output_scale,
                output_zero_point,
                out_channel,
            ),
        )
    }
}

/// Applies `zero_` to a copy of the tensor, leaving the original unchanged.
///
/// `zero(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn zero(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::zero, (input.raw(),)) }
}

/// Like `zero`, but panics on an error.
///
/// # Safety
/// As for [`zero()`].
#[inline]
#[track_caller]
pub unsafe fn must_zero(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(zero(input)) }
}

/// Applies `zero_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `zero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("zero", "zero.out"))]
#[inline]
pub unsafe fn zero_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::zero_out, (input.raw(), out.raw_mut())) }
}

/// Like `zero_out`, but panics on an error.
///
/// # Safety
/// As for [`zero_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_zero_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(zero_out(input, out)) }
}
