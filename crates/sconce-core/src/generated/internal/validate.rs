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
