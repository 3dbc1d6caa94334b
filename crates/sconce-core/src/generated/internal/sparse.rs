// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_sparse_addmm`.
///
/// `_sparse_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
/// [`_sparse_addmm_with()`] overrides `beta=1`, `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_addmm(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_addmm_with(input, mat1, mat2, identity) }
}

/// Like `_sparse_addmm`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_addmm()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_addmm(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_addmm(input, mat1, mat2)) }
}

/// Like [`_sparse_addmm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_addmm()`].
#[inline]
pub unsafe fn _sparse_addmm_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(PrivateSparseAddmmOptions) -> PrivateSparseAddmmOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseAddmmOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_addmm,
            (
                input.raw(),
                mat1.raw(),
                mat2.raw(),
                options.beta.raw(),
                options.alpha.raw(),
            ),
        )
    }
}

/// Like `_sparse_addmm_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_addmm()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_addmm_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(PrivateSparseAddmmOptions) -> PrivateSparseAddmmOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_addmm_with(input, mat1, mat2, options)) }
}

/// The options of [`_sparse_addmm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseAddmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for PrivateSparseAddmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl PrivateSparseAddmmOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_sparse_addmm.out`. Writes to `out`.
///
/// `_sparse_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_sparse_addmm_out_with()`] overrides `beta=1`, `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_addmm", "_sparse_addmm.out"))]
#[inline]
pub unsafe fn _sparse_addmm_out(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_addmm_out_with(input, mat1, mat2, out, identity) }
}

/// Like `_sparse_addmm_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_addmm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_addmm_out(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_addmm_out(input, mat1, mat2, out)) }
}

/// Like [`_sparse_addmm_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_addmm_out()`].
#[inline]
pub unsafe fn _sparse_addmm_out_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateSparseAddmmOutOptions) -> PrivateSparseAddmmOutOptions,
) -> Result<()> {
    let options = options(PrivateSparseAddmmOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_addmm_out,
            (
                input.raw(),
                mat1.raw(),
                mat2.raw(),
                options.beta.raw(),
                options.alpha.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_sparse_addmm_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_addmm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_addmm_out_with(
    input: &Tensor,
    mat1: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateSparseAddmmOutOptions) -> PrivateSparseAddmmOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_addmm_out_with(input, mat1, mat2, out, options)) }
}

/// The options of [`_sparse_addmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseAddmmOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for PrivateSparseAddmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl PrivateSparseAddmmOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_sparse_broadcast_to`.
///
/// `_sparse_broadcast_to(Tensor(a) self, int[] size) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_broadcast_to(
    input: &Tensor,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_broadcast_to, (input.raw(), size.ints().raw())) }
}

/// Like `_sparse_broadcast_to`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_broadcast_to()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_broadcast_to(input: &Tensor, size: impl IntList) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_broadcast_to(input, size)) }
}

/// Runs PyTorch's `_sparse_broadcast_to_copy`.
///
/// `_sparse_broadcast_to_copy(Tensor self, int[] size) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_broadcast_to_copy(
    input: &Tensor,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_broadcast_to_copy, (input.raw(), size.ints().raw())) }
}

/// Like `_sparse_broadcast_to_copy`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_broadcast_to_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_broadcast_to_copy(
    input: &Tensor,
    size: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_broadcast_to_copy(input, size)) }
}

/// Runs PyTorch's `_sparse_broadcast_to_copy.out`. Writes to `out`.
///
/// `_sparse_broadcast_to_copy.out(Tensor self, int[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_broadcast_to_copy", "_sparse_broadcast_to_copy.out"))]
#[inline]
pub unsafe fn _sparse_broadcast_to_copy_out(
    input: &Tensor,
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_broadcast_to_copy_out,
            (input.raw(), size.ints().raw(), out.raw_mut()),
        )
    }
}

/// Like `_sparse_broadcast_to_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_broadcast_to_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_broadcast_to_copy_out(
    input: &Tensor,
    size: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_broadcast_to_copy_out(input, size, out)) }
}

/// Runs PyTorch's `_sparse_bsc_tensor_unsafe`.
///
/// `_sparse_bsc_tensor_unsafe(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
/// [`_sparse_bsc_tensor_unsafe_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_bsc_tensor_unsafe(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _sparse_bsc_tensor_unsafe_with(ccol_indices, row_indices, values, size, identity)
    }
}

/// Like `_sparse_bsc_tensor_unsafe`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_bsc_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_bsc_tensor_unsafe(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_bsc_tensor_unsafe(ccol_indices, row_indices, values, size)) }
}

/// Like [`_sparse_bsc_tensor_unsafe()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_bsc_tensor_unsafe()`].
#[inline]
pub unsafe fn _sparse_bsc_tensor_unsafe_with(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseBscTensorUnsafeOptions,
    ) -> PrivateSparseBscTensorUnsafeOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseBscTensorUnsafeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_bsc_tensor_unsafe,
            (
                ccol_indices.raw(),
                row_indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
            ),
        )
    }
}

/// Like `_sparse_bsc_tensor_unsafe_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_bsc_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_bsc_tensor_unsafe_with(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseBscTensorUnsafeOptions,
    ) -> PrivateSparseBscTensorUnsafeOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_bsc_tensor_unsafe_with(
                ccol_indices,
                row_indices,
                values,
                size,
                options,
            ),
        )
    }
}

/// The options of [`_sparse_bsc_tensor_unsafe_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseBscTensorUnsafeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateSparseBscTensorUnsafeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl PrivateSparseBscTensorUnsafeOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_sparse_bsr_tensor_unsafe`.
///
/// `_sparse_bsr_tensor_unsafe(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
/// [`_sparse_bsr_tensor_unsafe_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_bsr_tensor_unsafe(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _sparse_bsr_tensor_unsafe_with(crow_indices, col_indices, values, size, identity)
    }
}

/// Like `_sparse_bsr_tensor_unsafe`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_bsr_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_bsr_tensor_unsafe(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_bsr_tensor_unsafe(crow_indices, col_indices, values, size)) }
}

/// Like [`_sparse_bsr_tensor_unsafe()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_bsr_tensor_unsafe()`].
#[inline]
pub unsafe fn _sparse_bsr_tensor_unsafe_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseBsrTensorUnsafeOptions,
    ) -> PrivateSparseBsrTensorUnsafeOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseBsrTensorUnsafeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_bsr_tensor_unsafe,
            (
                crow_indices.raw(),
                col_indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
            ),
        )
    }
}

/// Like `_sparse_bsr_tensor_unsafe_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_bsr_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_bsr_tensor_unsafe_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseBsrTensorUnsafeOptions,
    ) -> PrivateSparseBsrTensorUnsafeOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_bsr_tensor_unsafe_with(
                crow_indices,
                col_indices,
                values,
                size,
                options,
            ),
        )
    }
}

/// The options of [`_sparse_bsr_tensor_unsafe_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseBsrTensorUnsafeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateSparseBsrTensorUnsafeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl PrivateSparseBsrTensorUnsafeOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_sparse_compressed_tensor_unsafe`.
///
/// `_sparse_compressed_tensor_unsafe(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
/// [`_sparse_compressed_tensor_unsafe_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_compressed_tensor_unsafe(
    compressed_indices: &Tensor,
    plain_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _sparse_compressed_tensor_unsafe_with(
            compressed_indices,
            plain_indices,
            values,
            size,
            identity,
        )
    }
}

/// Like `_sparse_compressed_tensor_unsafe`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_compressed_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_compressed_tensor_unsafe(
    compressed_indices: &Tensor,
    plain_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_compressed_tensor_unsafe(
                compressed_indices,
                plain_indices,
                values,
                size,
            ),
        )
    }
}

/// Like [`_sparse_compressed_tensor_unsafe()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_compressed_tensor_unsafe()`].
#[inline]
pub unsafe fn _sparse_compressed_tensor_unsafe_with(
    compressed_indices: &Tensor,
    plain_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseCompressedTensorUnsafeOptions,
    ) -> PrivateSparseCompressedTensorUnsafeOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseCompressedTensorUnsafeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_compressed_tensor_unsafe,
            (
                compressed_indices.raw(),
                plain_indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
            ),
        )
    }
}

/// Like `_sparse_compressed_tensor_unsafe_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_compressed_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_compressed_tensor_unsafe_with(
    compressed_indices: &Tensor,
    plain_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseCompressedTensorUnsafeOptions,
    ) -> PrivateSparseCompressedTensorUnsafeOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_compressed_tensor_unsafe_with(
                compressed_indices,
                plain_indices,
                values,
                size,
                options,
            ),
        )
    }
}

/// The options of [`_sparse_compressed_tensor_unsafe_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCompressedTensorUnsafeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateSparseCompressedTensorUnsafeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl PrivateSparseCompressedTensorUnsafeOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_sparse_compressed_tensor_with_dims`.
///
/// `_sparse_compressed_tensor_with_dims(int nnz, int dense_dim, int[] size, int[] blocksize, ScalarType index_dtype, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
/// [`_sparse_compressed_tensor_with_dims_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_compressed_tensor_with_dims(
    nnz: i64,
    dense_dim: i64,
    size: impl IntList,
    blocksize: impl IntList,
    index_dtype: DType,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _sparse_compressed_tensor_with_dims_with(
            nnz,
            dense_dim,
            size,
            blocksize,
            index_dtype,
            identity,
        )
    }
}

/// Like `_sparse_compressed_tensor_with_dims`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_compressed_tensor_with_dims()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_compressed_tensor_with_dims(
    nnz: i64,
    dense_dim: i64,
    size: impl IntList,
    blocksize: impl IntList,
    index_dtype: DType,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_compressed_tensor_with_dims(
                nnz,
                dense_dim,
                size,
                blocksize,
                index_dtype,
            ),
        )
    }
}

/// Like [`_sparse_compressed_tensor_with_dims()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_compressed_tensor_with_dims()`].
#[inline]
pub unsafe fn _sparse_compressed_tensor_with_dims_with(
    nnz: i64,
    dense_dim: i64,
    size: impl IntList,
    blocksize: impl IntList,
    index_dtype: DType,
    options: impl FnOnce(
        PrivateSparseCompressedTensorWithDimsOptions,
    ) -> PrivateSparseCompressedTensorWithDimsOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseCompressedTensorWithDimsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_compressed_tensor_with_dims,
            (
                nnz,
                dense_dim,
                size.ints().raw(),
                blocksize.ints().raw(),
                index_dtype.raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
            ),
        )
    }
}

/// Like `_sparse_compressed_tensor_with_dims_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_compressed_tensor_with_dims()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_compressed_tensor_with_dims_with(
    nnz: i64,
    dense_dim: i64,
    size: impl IntList,
    blocksize: impl IntList,
    index_dtype: DType,
    options: impl FnOnce(
        PrivateSparseCompressedTensorWithDimsOptions,
    ) -> PrivateSparseCompressedTensorWithDimsOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_compressed_tensor_with_dims_with(
                nnz,
                dense_dim,
                size,
                blocksize,
                index_dtype,
                options,
            ),
        )
    }
}

/// The options of [`_sparse_compressed_tensor_with_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCompressedTensorWithDimsOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateSparseCompressedTensorWithDimsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl PrivateSparseCompressedTensorWithDimsOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_sparse_coo_tensor_unsafe`.
///
/// `_sparse_coo_tensor_unsafe(Tensor indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor`, in every release.
/// [`_sparse_coo_tensor_unsafe_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `is_coalesced=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_coo_tensor_unsafe(
    indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_coo_tensor_unsafe_with(indices, values, size, identity) }
}

/// Like `_sparse_coo_tensor_unsafe`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_coo_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_coo_tensor_unsafe(
    indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_coo_tensor_unsafe(indices, values, size)) }
}

/// Like [`_sparse_coo_tensor_unsafe()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_coo_tensor_unsafe()`].
#[inline]
pub unsafe fn _sparse_coo_tensor_unsafe_with(
    indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseCooTensorUnsafeOptions,
    ) -> PrivateSparseCooTensorUnsafeOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseCooTensorUnsafeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_coo_tensor_unsafe,
            (
                indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.is_coalesced.raw(),
            ),
        )
    }
}

/// Like `_sparse_coo_tensor_unsafe_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_coo_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_coo_tensor_unsafe_with(
    indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseCooTensorUnsafeOptions,
    ) -> PrivateSparseCooTensorUnsafeOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_coo_tensor_unsafe_with(indices, values, size, options)) }
}

/// The options of [`_sparse_coo_tensor_unsafe_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCooTensorUnsafeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) is_coalesced: Option<bool>,
}

impl Default for PrivateSparseCooTensorUnsafeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            is_coalesced: None,
        }
    }
}

impl PrivateSparseCooTensorUnsafeOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `is_coalesced`, which is `None` by default.
    #[inline]
    pub fn is_coalesced(mut self, is_coalesced: impl Into<Option<bool>>) -> Self {
        self.is_coalesced = is_coalesced.into();
        self
    }
}

/// Runs PyTorch's `_sparse_coo_tensor_with_dims`.
///
/// `_sparse_coo_tensor_with_dims(int sparse_dim, int dense_dim, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`, in every release.
/// [`_sparse_coo_tensor_with_dims_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_coo_tensor_with_dims(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_coo_tensor_with_dims_with(sparse_dim, dense_dim, size, identity) }
}

/// Like `_sparse_coo_tensor_with_dims`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_coo_tensor_with_dims()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_coo_tensor_with_dims(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_coo_tensor_with_dims(sparse_dim, dense_dim, size)) }
}

/// Like [`_sparse_coo_tensor_with_dims()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_coo_tensor_with_dims()`].
#[inline]
pub unsafe fn _sparse_coo_tensor_with_dims_with(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseCooTensorWithDimsOptions,
    ) -> PrivateSparseCooTensorWithDimsOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseCooTensorWithDimsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_coo_tensor_with_dims,
            (
                sparse_dim,
                dense_dim,
                size.ints().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
            ),
        )
    }
}

/// Like `_sparse_coo_tensor_with_dims_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_coo_tensor_with_dims()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_coo_tensor_with_dims_with(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseCooTensorWithDimsOptions,
    ) -> PrivateSparseCooTensorWithDimsOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_sparse_coo_tensor_with_dims_with(sparse_dim, dense_dim, size, options))
    }
}

/// The options of [`_sparse_coo_tensor_with_dims_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCooTensorWithDimsOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateSparseCooTensorWithDimsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
        }
    }
}

impl PrivateSparseCooTensorWithDimsOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_sparse_coo_tensor_with_dims.out`. Writes to `out`.
///
/// `_sparse_coo_tensor_with_dims.out(int sparse_dim, int dense_dim, int[] size, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_coo_tensor_with_dims", "_sparse_coo_tensor_with_dims.out"))]
#[inline]
pub unsafe fn _sparse_coo_tensor_with_dims_out(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_coo_tensor_with_dims_out,
            (sparse_dim, dense_dim, size.ints().raw(), out.raw_mut()),
        )
    }
}

/// Like `_sparse_coo_tensor_with_dims_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_coo_tensor_with_dims_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_coo_tensor_with_dims_out(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_coo_tensor_with_dims_out(sparse_dim, dense_dim, size, out)) }
}

/// Runs PyTorch's `_sparse_coo_tensor_with_dims_and_tensors`.
///
/// `_sparse_coo_tensor_with_dims_and_tensors(int sparse_dim, int dense_dim, SymInt[] size, Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False, bool? is_coalesced=None) -> Tensor`, in every release.
/// [`_sparse_coo_tensor_with_dims_and_tensors_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=False`, `is_coalesced=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_coo_tensor_with_dims_and_tensors(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    indices: &Tensor,
    values: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _sparse_coo_tensor_with_dims_and_tensors_with(
            sparse_dim,
            dense_dim,
            size,
            indices,
            values,
            identity,
        )
    }
}

/// Like `_sparse_coo_tensor_with_dims_and_tensors`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_coo_tensor_with_dims_and_tensors()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_coo_tensor_with_dims_and_tensors(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    indices: &Tensor,
    values: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_coo_tensor_with_dims_and_tensors(
                sparse_dim,
                dense_dim,
                size,
                indices,
                values,
            ),
        )
    }
}

/// Like [`_sparse_coo_tensor_with_dims_and_tensors()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_coo_tensor_with_dims_and_tensors()`].
#[inline]
pub unsafe fn _sparse_coo_tensor_with_dims_and_tensors_with(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    indices: &Tensor,
    values: &Tensor,
    options: impl FnOnce(
        PrivateSparseCooTensorWithDimsAndTensorsOptions,
    ) -> PrivateSparseCooTensorWithDimsAndTensorsOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseCooTensorWithDimsAndTensorsOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_coo_tensor_with_dims_and_tensors,
            (
                sparse_dim,
                dense_dim,
                size.ints().raw(),
                indices.raw(),
                values.raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.is_coalesced.raw(),
            ),
        )
    }
}

/// Like `_sparse_coo_tensor_with_dims_and_tensors_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_coo_tensor_with_dims_and_tensors()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_coo_tensor_with_dims_and_tensors_with(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    indices: &Tensor,
    values: &Tensor,
    options: impl FnOnce(
        PrivateSparseCooTensorWithDimsAndTensorsOptions,
    ) -> PrivateSparseCooTensorWithDimsAndTensorsOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_coo_tensor_with_dims_and_tensors_with(
                sparse_dim,
                dense_dim,
                size,
                indices,
                values,
                options,
            ),
        )
    }
}

/// The options of [`_sparse_coo_tensor_with_dims_and_tensors_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCooTensorWithDimsAndTensorsOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) is_coalesced: Option<bool>,
}

impl Default for PrivateSparseCooTensorWithDimsAndTensorsOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: Some(false),
            is_coalesced: None,
        }
    }
}

impl PrivateSparseCooTensorWithDimsAndTensorsOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `False` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `is_coalesced`, which is `None` by default.
    #[inline]
    pub fn is_coalesced(mut self, is_coalesced: impl Into<Option<bool>>) -> Self {
        self.is_coalesced = is_coalesced.into();
        self
    }
}

/// Runs PyTorch's `_sparse_coo_tensor_with_dims_and_tensors.out`. Writes to `out`.
///
/// `_sparse_coo_tensor_with_dims_and_tensors.out(int sparse_dim, int dense_dim, SymInt[] size, Tensor indices, Tensor values, *, bool? is_coalesced=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_sparse_coo_tensor_with_dims_and_tensors_out_with()`] overrides `is_coalesced=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_sparse_coo_tensor_with_dims_and_tensors",
        "_sparse_coo_tensor_with_dims_and_tensors.out"
    )
)]
#[inline]
pub unsafe fn _sparse_coo_tensor_with_dims_and_tensors_out(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    indices: &Tensor,
    values: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _sparse_coo_tensor_with_dims_and_tensors_out_with(
            sparse_dim,
            dense_dim,
            size,
            indices,
            values,
            out,
            identity,
        )
    }
}

/// Like `_sparse_coo_tensor_with_dims_and_tensors_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_coo_tensor_with_dims_and_tensors_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_coo_tensor_with_dims_and_tensors_out(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    indices: &Tensor,
    values: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_coo_tensor_with_dims_and_tensors_out(
                sparse_dim,
                dense_dim,
                size,
                indices,
                values,
                out,
            ),
        )
    }
}

/// Like [`_sparse_coo_tensor_with_dims_and_tensors_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_coo_tensor_with_dims_and_tensors_out()`].
#[inline]
pub unsafe fn _sparse_coo_tensor_with_dims_and_tensors_out_with(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    indices: &Tensor,
    values: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSparseCooTensorWithDimsAndTensorsOutOptions,
    ) -> PrivateSparseCooTensorWithDimsAndTensorsOutOptions,
) -> Result<()> {
    let options = options(PrivateSparseCooTensorWithDimsAndTensorsOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_coo_tensor_with_dims_and_tensors_out,
            (
                sparse_dim,
                dense_dim,
                size.ints().raw(),
                indices.raw(),
                values.raw(),
                options.is_coalesced.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_sparse_coo_tensor_with_dims_and_tensors_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_coo_tensor_with_dims_and_tensors_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_coo_tensor_with_dims_and_tensors_out_with(
    sparse_dim: i64,
    dense_dim: i64,
    size: impl IntList,
    indices: &Tensor,
    values: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSparseCooTensorWithDimsAndTensorsOutOptions,
    ) -> PrivateSparseCooTensorWithDimsAndTensorsOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_coo_tensor_with_dims_and_tensors_out_with(
                sparse_dim,
                dense_dim,
                size,
                indices,
                values,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_sparse_coo_tensor_with_dims_and_tensors_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCooTensorWithDimsAndTensorsOutOptions {
    pub(crate) is_coalesced: Option<bool>,
}

impl Default for PrivateSparseCooTensorWithDimsAndTensorsOutOptions {
    #[inline]
    fn default() -> Self {
        Self { is_coalesced: None }
    }
}

impl PrivateSparseCooTensorWithDimsAndTensorsOutOptions {
    /// Sets `is_coalesced`, which is `None` by default.
    #[inline]
    pub fn is_coalesced(mut self, is_coalesced: impl Into<Option<bool>>) -> Self {
        self.is_coalesced = is_coalesced.into();
        self
    }
}

/// Runs PyTorch's `_sparse_csc_tensor_unsafe`.
///
/// `_sparse_csc_tensor_unsafe(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
/// [`_sparse_csc_tensor_unsafe_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_csc_tensor_unsafe(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _sparse_csc_tensor_unsafe_with(ccol_indices, row_indices, values, size, identity)
    }
}

/// Like `_sparse_csc_tensor_unsafe`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csc_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csc_tensor_unsafe(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_csc_tensor_unsafe(ccol_indices, row_indices, values, size)) }
}

/// Like [`_sparse_csc_tensor_unsafe()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_csc_tensor_unsafe()`].
#[inline]
pub unsafe fn _sparse_csc_tensor_unsafe_with(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseCscTensorUnsafeOptions,
    ) -> PrivateSparseCscTensorUnsafeOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseCscTensorUnsafeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_csc_tensor_unsafe,
            (
                ccol_indices.raw(),
                row_indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
            ),
        )
    }
}

/// Like `_sparse_csc_tensor_unsafe_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csc_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csc_tensor_unsafe_with(
    ccol_indices: &Tensor,
    row_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseCscTensorUnsafeOptions,
    ) -> PrivateSparseCscTensorUnsafeOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_csc_tensor_unsafe_with(
                ccol_indices,
                row_indices,
                values,
                size,
                options,
            ),
        )
    }
}

/// The options of [`_sparse_csc_tensor_unsafe_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCscTensorUnsafeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateSparseCscTensorUnsafeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl PrivateSparseCscTensorUnsafeOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_sparse_csr_prod.dim_dtype`.
///
/// `_sparse_csr_prod.dim_dtype(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
/// [`_sparse_csr_prod_with()`] overrides `keepdim=False`, `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_csr_prod.dim_dtype"))]
#[inline]
pub unsafe fn _sparse_csr_prod(input: &Tensor, dim: impl IntList<1>) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_csr_prod_with(input, dim, identity) }
}

/// Like `_sparse_csr_prod`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csr_prod()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csr_prod(input: &Tensor, dim: impl IntList<1>) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_csr_prod(input, dim)) }
}

/// Like [`_sparse_csr_prod()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_csr_prod()`].
#[inline]
pub unsafe fn _sparse_csr_prod_with(
    input: &Tensor,
    dim: impl IntList<1>,
    options: impl FnOnce(PrivateSparseCsrProdOptions) -> PrivateSparseCsrProdOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseCsrProdOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_csr_prod_dim_dtype,
            (input.raw(), dim.ints().raw(), options.keepdim, options.dtype.raw()),
        )
    }
}

/// Like `_sparse_csr_prod_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csr_prod()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csr_prod_with(
    input: &Tensor,
    dim: impl IntList<1>,
    options: impl FnOnce(PrivateSparseCsrProdOptions) -> PrivateSparseCsrProdOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_csr_prod_with(input, dim, options)) }
}

/// The options of [`_sparse_csr_prod_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCsrProdOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateSparseCsrProdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl PrivateSparseCsrProdOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// Runs PyTorch's `_sparse_csr_prod.dim_dtype_out`. Writes to `out`.
///
/// `_sparse_csr_prod.dim_dtype_out(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_sparse_csr_prod_out_with()`] overrides `keepdim=False`, `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_csr_prod", "_sparse_csr_prod.dim_dtype_out"))]
#[inline]
pub unsafe fn _sparse_csr_prod_out(
    input: &Tensor,
    dim: impl IntList<1>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_csr_prod_out_with(input, dim, out, identity) }
}

/// Like `_sparse_csr_prod_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csr_prod_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csr_prod_out(
    input: &Tensor,
    dim: impl IntList<1>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_csr_prod_out(input, dim, out)) }
}

/// Like [`_sparse_csr_prod_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_csr_prod_out()`].
#[inline]
pub unsafe fn _sparse_csr_prod_out_with(
    input: &Tensor,
    dim: impl IntList<1>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSparseCsrProdOutOptions,
    ) -> PrivateSparseCsrProdOutOptions,
) -> Result<()> {
    let options = options(PrivateSparseCsrProdOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_csr_prod_dim_dtype_out,
            (
                input.raw(),
                dim.ints().raw(),
                options.keepdim,
                options.dtype.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_sparse_csr_prod_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csr_prod_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csr_prod_out_with(
    input: &Tensor,
    dim: impl IntList<1>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSparseCsrProdOutOptions,
    ) -> PrivateSparseCsrProdOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_csr_prod_out_with(input, dim, out, options)) }
}

/// The options of [`_sparse_csr_prod_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCsrProdOutOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateSparseCsrProdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl PrivateSparseCsrProdOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// Runs PyTorch's `_sparse_csr_sum.dim_dtype`.
///
/// `_sparse_csr_sum.dim_dtype(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`, in every release.
/// [`_sparse_csr_sum_with()`] overrides `keepdim=False`, `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_csr_sum.dim_dtype"))]
#[inline]
pub unsafe fn _sparse_csr_sum(input: &Tensor, dim: impl IntList<1>) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_csr_sum_with(input, dim, identity) }
}

/// Like `_sparse_csr_sum`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csr_sum()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csr_sum(input: &Tensor, dim: impl IntList<1>) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_csr_sum(input, dim)) }
}

/// Like [`_sparse_csr_sum()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_csr_sum()`].
#[inline]
pub unsafe fn _sparse_csr_sum_with(
    input: &Tensor,
    dim: impl IntList<1>,
    options: impl FnOnce(PrivateSparseCsrSumOptions) -> PrivateSparseCsrSumOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseCsrSumOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_csr_sum_dim_dtype,
            (input.raw(), dim.ints().raw(), options.keepdim, options.dtype.raw()),
        )
    }
}

/// Like `_sparse_csr_sum_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csr_sum()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csr_sum_with(
    input: &Tensor,
    dim: impl IntList<1>,
    options: impl FnOnce(PrivateSparseCsrSumOptions) -> PrivateSparseCsrSumOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_csr_sum_with(input, dim, options)) }
}

/// The options of [`_sparse_csr_sum_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCsrSumOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateSparseCsrSumOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl PrivateSparseCsrSumOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// Runs PyTorch's `_sparse_csr_sum.dim_dtype_out`. Writes to `out`.
///
/// `_sparse_csr_sum.dim_dtype_out(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_sparse_csr_sum_out_with()`] overrides `keepdim=False`, `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_csr_sum", "_sparse_csr_sum.dim_dtype_out"))]
#[inline]
pub unsafe fn _sparse_csr_sum_out(
    input: &Tensor,
    dim: impl IntList<1>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_csr_sum_out_with(input, dim, out, identity) }
}

/// Like `_sparse_csr_sum_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csr_sum_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csr_sum_out(
    input: &Tensor,
    dim: impl IntList<1>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_csr_sum_out(input, dim, out)) }
}

/// Like [`_sparse_csr_sum_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_csr_sum_out()`].
#[inline]
pub unsafe fn _sparse_csr_sum_out_with(
    input: &Tensor,
    dim: impl IntList<1>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateSparseCsrSumOutOptions) -> PrivateSparseCsrSumOutOptions,
) -> Result<()> {
    let options = options(PrivateSparseCsrSumOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_csr_sum_dim_dtype_out,
            (
                input.raw(),
                dim.ints().raw(),
                options.keepdim,
                options.dtype.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_sparse_csr_sum_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csr_sum_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csr_sum_out_with(
    input: &Tensor,
    dim: impl IntList<1>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateSparseCsrSumOutOptions) -> PrivateSparseCsrSumOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_csr_sum_out_with(input, dim, out, options)) }
}

/// The options of [`_sparse_csr_sum_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCsrSumOutOptions {
    pub(crate) keepdim: bool,
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateSparseCsrSumOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            keepdim: false,
            dtype: None,
        }
    }
}

impl PrivateSparseCsrSumOutOptions {
    /// Sets `keepdim`, which is `False` by default.
    #[inline]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// Runs PyTorch's `_sparse_csr_tensor_unsafe`.
///
/// `_sparse_csr_tensor_unsafe(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
/// [`_sparse_csr_tensor_unsafe_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_csr_tensor_unsafe(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _sparse_csr_tensor_unsafe_with(crow_indices, col_indices, values, size, identity)
    }
}

/// Like `_sparse_csr_tensor_unsafe`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csr_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csr_tensor_unsafe(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_csr_tensor_unsafe(crow_indices, col_indices, values, size)) }
}

/// Like [`_sparse_csr_tensor_unsafe()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_csr_tensor_unsafe()`].
#[inline]
pub unsafe fn _sparse_csr_tensor_unsafe_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseCsrTensorUnsafeOptions,
    ) -> PrivateSparseCsrTensorUnsafeOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseCsrTensorUnsafeOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_csr_tensor_unsafe,
            (
                crow_indices.raw(),
                col_indices.raw(),
                values.raw(),
                size.ints().raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
            ),
        )
    }
}

/// Like `_sparse_csr_tensor_unsafe_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_csr_tensor_unsafe()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_csr_tensor_unsafe_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    values: &Tensor,
    size: impl IntList,
    options: impl FnOnce(
        PrivateSparseCsrTensorUnsafeOptions,
    ) -> PrivateSparseCsrTensorUnsafeOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_csr_tensor_unsafe_with(
                crow_indices,
                col_indices,
                values,
                size,
                options,
            ),
        )
    }
}

/// The options of [`_sparse_csr_tensor_unsafe_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseCsrTensorUnsafeOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for PrivateSparseCsrTensorUnsafeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl PrivateSparseCsrTensorUnsafeOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// Runs PyTorch's `_sparse_log_softmax`.
///
/// `_sparse_log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_log_softmax(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_log_softmax, (input.raw(), dim, half_to_float)) }
}

/// Like `_sparse_log_softmax`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_log_softmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_log_softmax(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_log_softmax(input, dim, half_to_float)) }
}

/// Runs PyTorch's `_sparse_log_softmax.int`.
///
/// `_sparse_log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`, in every release.
/// [`_sparse_log_softmax_dim_with()`] overrides `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_log_softmax", "_sparse_log_softmax.int"))]
#[inline]
pub unsafe fn _sparse_log_softmax_dim(input: &Tensor, dim: i64) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_log_softmax_dim_with(input, dim, identity) }
}

/// Like `_sparse_log_softmax_dim`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_log_softmax_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_log_softmax_dim(input: &Tensor, dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_log_softmax_dim(input, dim)) }
}

/// Like [`_sparse_log_softmax_dim()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_log_softmax_dim()`].
#[inline]
pub unsafe fn _sparse_log_softmax_dim_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(
        PrivateSparseLogSoftmaxDimOptions,
    ) -> PrivateSparseLogSoftmaxDimOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseLogSoftmaxDimOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_sparse_log_softmax_int, (input.raw(), dim, options.dtype.raw()))
    }
}

/// Like `_sparse_log_softmax_dim_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_log_softmax_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_log_softmax_dim_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(
        PrivateSparseLogSoftmaxDimOptions,
    ) -> PrivateSparseLogSoftmaxDimOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_log_softmax_dim_with(input, dim, options)) }
}

/// The options of [`_sparse_log_softmax_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseLogSoftmaxDimOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateSparseLogSoftmaxDimOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl PrivateSparseLogSoftmaxDimOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// Runs PyTorch's `_sparse_log_softmax.out`. Writes to `out`.
///
/// `_sparse_log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_log_softmax", "_sparse_log_softmax.out"))]
#[inline]
pub unsafe fn _sparse_log_softmax_out(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_log_softmax_out,
            (input.raw(), dim, half_to_float, out.raw_mut()),
        )
    }
}

/// Like `_sparse_log_softmax_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_log_softmax_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_log_softmax_out(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_log_softmax_out(input, dim, half_to_float, out)) }
}

/// Runs PyTorch's `_sparse_log_softmax_backward_data`.
///
/// `_sparse_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_log_softmax_backward_data(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_log_softmax_backward_data,
            (grad_output.raw(), output.raw(), dim, input.raw()),
        )
    }
}

/// Like `_sparse_log_softmax_backward_data`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_log_softmax_backward_data()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_log_softmax_backward_data(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_log_softmax_backward_data(grad_output, output, dim, input)) }
}

/// Runs PyTorch's `_sparse_log_softmax_backward_data.out`. Writes to `out`.
///
/// `_sparse_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("_sparse_log_softmax_backward_data", "_sparse_log_softmax_backward_data.out")
)]
#[inline]
pub unsafe fn _sparse_log_softmax_backward_data_out(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_log_softmax_backward_data_out,
            (grad_output.raw(), output.raw(), dim, input.raw(), out.raw_mut()),
        )
    }
}

/// Like `_sparse_log_softmax_backward_data_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_log_softmax_backward_data_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_log_softmax_backward_data_out(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_sparse_log_softmax_backward_data_out(grad_output, output, dim, input, out))
    }
}

/// Runs PyTorch's `_sparse_mask_projection`.
///
/// `_sparse_mask_projection(Tensor self, Tensor mask, bool accumulate_matches=False) -> Tensor`, in every release.
/// [`_sparse_mask_projection_with()`] overrides `accumulate_matches=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_mask_projection(input: &Tensor, mask: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_mask_projection_with(input, mask, identity) }
}

/// Like `_sparse_mask_projection`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_mask_projection()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_mask_projection(input: &Tensor, mask: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_mask_projection(input, mask)) }
}

/// Like [`_sparse_mask_projection()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_mask_projection()`].
#[inline]
pub unsafe fn _sparse_mask_projection_with(
    input: &Tensor,
    mask: &Tensor,
    options: impl FnOnce(
        PrivateSparseMaskProjectionOptions,
    ) -> PrivateSparseMaskProjectionOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseMaskProjectionOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_mask_projection,
            (input.raw(), mask.raw(), options.accumulate_matches),
        )
    }
}

/// Like `_sparse_mask_projection_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_mask_projection()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_mask_projection_with(
    input: &Tensor,
    mask: &Tensor,
    options: impl FnOnce(
        PrivateSparseMaskProjectionOptions,
    ) -> PrivateSparseMaskProjectionOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_mask_projection_with(input, mask, options)) }
}

/// The options of [`_sparse_mask_projection_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseMaskProjectionOptions {
    pub(crate) accumulate_matches: bool,
}

impl Default for PrivateSparseMaskProjectionOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate_matches: false }
    }
}

impl PrivateSparseMaskProjectionOptions {
    /// Sets `accumulate_matches`, which is `False` by default.
    #[inline]
    pub fn accumulate_matches(mut self, accumulate_matches: bool) -> Self {
        self.accumulate_matches = accumulate_matches;
        self
    }
}

/// Runs PyTorch's `_sparse_mask_projection.out`. Writes to `out`.
///
/// `_sparse_mask_projection.out(Tensor self, Tensor mask, bool accumulate_matches=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_sparse_mask_projection_out_with()`] overrides `accumulate_matches=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_mask_projection", "_sparse_mask_projection.out"))]
#[inline]
pub unsafe fn _sparse_mask_projection_out(
    input: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_mask_projection_out_with(input, mask, out, identity) }
}

/// Like `_sparse_mask_projection_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_mask_projection_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_mask_projection_out(
    input: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_mask_projection_out(input, mask, out)) }
}

/// Like [`_sparse_mask_projection_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_mask_projection_out()`].
#[inline]
pub unsafe fn _sparse_mask_projection_out_with(
    input: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSparseMaskProjectionOutOptions,
    ) -> PrivateSparseMaskProjectionOutOptions,
) -> Result<()> {
    let options = options(PrivateSparseMaskProjectionOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_mask_projection_out,
            (input.raw(), mask.raw(), options.accumulate_matches, out.raw_mut()),
        )
    }
}

/// Like `_sparse_mask_projection_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_mask_projection_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_mask_projection_out_with(
    input: &Tensor,
    mask: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSparseMaskProjectionOutOptions,
    ) -> PrivateSparseMaskProjectionOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_mask_projection_out_with(input, mask, out, options)) }
}

/// The options of [`_sparse_mask_projection_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseMaskProjectionOutOptions {
    pub(crate) accumulate_matches: bool,
}

impl Default for PrivateSparseMaskProjectionOutOptions {
    #[inline]
    fn default() -> Self {
        Self { accumulate_matches: false }
    }
}

impl PrivateSparseMaskProjectionOutOptions {
    /// Sets `accumulate_matches`, which is `False` by default.
    #[inline]
    pub fn accumulate_matches(mut self, accumulate_matches: bool) -> Self {
        self.accumulate_matches = accumulate_matches;
        self
    }
}

/// Runs PyTorch's `_sparse_mm`.
///
/// `_sparse_mm(Tensor sparse, Tensor dense) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_mm(sparse: &Tensor, dense: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_mm, (sparse.raw(), dense.raw())) }
}

/// Like `_sparse_mm`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_mm(sparse: &Tensor, dense: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_mm(sparse, dense)) }
}

/// Runs PyTorch's `_sparse_mm.reduce`.
///
/// `_sparse_mm.reduce(Tensor sparse, Tensor dense, str reduce) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_mm", "_sparse_mm.reduce"))]
#[inline]
pub unsafe fn _sparse_mm_reduce(
    sparse: &Tensor,
    dense: &Tensor,
    reduce: &str,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_mm_reduce, (sparse.raw(), dense.raw(), reduce.raw())) }
}

/// Like `_sparse_mm_reduce`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_mm_reduce()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_mm_reduce(
    sparse: &Tensor,
    dense: &Tensor,
    reduce: &str,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_mm_reduce(sparse, dense, reduce)) }
}

/// Runs PyTorch's `_sparse_mm_reduce_impl`.
///
/// `_sparse_mm_reduce_impl(Tensor self, Tensor other, str reduce) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_mm_reduce_impl(
    input: &Tensor,
    other: &Tensor,
    reduce: &str,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_sparse_mm_reduce_impl, (input.raw(), other.raw(), reduce.raw()))
    }
}

/// Like `_sparse_mm_reduce_impl`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_mm_reduce_impl()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_mm_reduce_impl(
    input: &Tensor,
    other: &Tensor,
    reduce: &str,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_mm_reduce_impl(input, other, reduce)) }
}

/// Runs PyTorch's `_sparse_mm_reduce_impl_backward`.
///
/// `_sparse_mm_reduce_impl_backward(Tensor self, Tensor grad_out, Tensor weight, str reduce, Tensor arg_out, bool[2] output_mask) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_mm_reduce_impl_backward(
    input: &Tensor,
    grad_out: &Tensor,
    weight: &Tensor,
    reduce: &str,
    arg_out: &Tensor,
    output_mask: [bool; 2],
) -> Result<(Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_mm_reduce_impl_backward,
            (
                input.raw(),
                grad_out.raw(),
                weight.raw(),
                reduce.raw(),
                arg_out.raw(),
                output_mask.raw(),
            ),
        )
    }
}

/// Like `_sparse_mm_reduce_impl_backward`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_mm_reduce_impl_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_mm_reduce_impl_backward(
    input: &Tensor,
    grad_out: &Tensor,
    weight: &Tensor,
    reduce: &str,
    arg_out: &Tensor,
    output_mask: [bool; 2],
) -> (Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _sparse_mm_reduce_impl_backward(
                input,
                grad_out,
                weight,
                reduce,
                arg_out,
                output_mask,
            ),
        )
    }
}

/// Applies `sparse_resize_` to a copy of the tensor, leaving the original unchanged.
///
/// `sparse_resize(Tensor self, int[] size, int sparse_dim, int dense_dim) -> Tensor`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sparse_resize(
    input: &Tensor,
    size: impl IntList,
    sparse_dim: i64,
    dense_dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::sparse_resize,
            (input.raw(), size.ints().raw(), sparse_dim, dense_dim),
        )
    }
}

/// Like `sparse_resize`, but panics on an error.
///
/// # Safety
/// As for [`sparse_resize()`].
#[inline]
#[track_caller]
pub unsafe fn must_sparse_resize(
    input: &Tensor,
    size: impl IntList,
    sparse_dim: i64,
    dense_dim: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sparse_resize(input, size, sparse_dim, dense_dim)) }
}

/// Applies `sparse_resize_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `sparse_resize.out(Tensor self, int[] size, int sparse_dim, int dense_dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("sparse_resize", "sparse_resize.out"))]
#[inline]
pub unsafe fn sparse_resize_out(
    input: &Tensor,
    size: impl IntList,
    sparse_dim: i64,
    dense_dim: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::sparse_resize_out,
            (input.raw(), size.ints().raw(), sparse_dim, dense_dim, out.raw_mut()),
        )
    }
}

/// Like `sparse_resize_out`, but panics on an error.
///
/// # Safety
/// As for [`sparse_resize_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_sparse_resize_out(
    input: &Tensor,
    size: impl IntList,
    sparse_dim: i64,
    dense_dim: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sparse_resize_out(input, size, sparse_dim, dense_dim, out)) }
}

/// Applies `sparse_resize_and_clear_` to a copy of the tensor, leaving the original unchanged.
///
/// `sparse_resize_and_clear(Tensor self, int[] size, int sparse_dim, int dense_dim) -> Tensor`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sparse_resize_and_clear(
    input: &Tensor,
    size: impl IntList,
    sparse_dim: i64,
    dense_dim: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::sparse_resize_and_clear,
            (input.raw(), size.ints().raw(), sparse_dim, dense_dim),
        )
    }
}

/// Like `sparse_resize_and_clear`, but panics on an error.
///
/// # Safety
/// As for [`sparse_resize_and_clear()`].
#[inline]
#[track_caller]
pub unsafe fn must_sparse_resize_and_clear(
    input: &Tensor,
    size: impl IntList,
    sparse_dim: i64,
    dense_dim: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sparse_resize_and_clear(input, size, sparse_dim, dense_dim)) }
}

/// Applies `sparse_resize_and_clear_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `sparse_resize_and_clear.out(Tensor self, int[] size, int sparse_dim, int dense_dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// The functional overload of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("sparse_resize_and_clear", "sparse_resize_and_clear.out"))]
#[inline]
pub unsafe fn sparse_resize_and_clear_out(
    input: &Tensor,
    size: impl IntList,
    sparse_dim: i64,
    dense_dim: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::sparse_resize_and_clear_out,
            (input.raw(), size.ints().raw(), sparse_dim, dense_dim, out.raw_mut()),
        )
    }
}

/// Like `sparse_resize_and_clear_out`, but panics on an error.
///
/// # Safety
/// As for [`sparse_resize_and_clear_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_sparse_resize_and_clear_out(
    input: &Tensor,
    size: impl IntList,
    sparse_dim: i64,
    dense_dim: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sparse_resize_and_clear_out(input, size, sparse_dim, dense_dim, out)) }
}

/// Runs PyTorch's `_sparse_semi_structured_addmm`.
///
/// `_sparse_semi_structured_addmm(Tensor input, Tensor mat1, Tensor mat1_meta, Tensor mat2, *, Scalar alpha=1, Scalar beta=1, ScalarType? out_dtype=None) -> Tensor`, in every release.
/// [`_sparse_semi_structured_addmm_with()`] overrides `alpha=1`, `beta=1`, `out_dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_semi_structured_addmm(
    input: &Tensor,
    mat1: &Tensor,
    mat1_meta: &Tensor,
    mat2: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_semi_structured_addmm_with(input, mat1, mat1_meta, mat2, identity) }
}

/// Like `_sparse_semi_structured_addmm`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_semi_structured_addmm()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_semi_structured_addmm(
    input: &Tensor,
    mat1: &Tensor,
    mat1_meta: &Tensor,
    mat2: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_semi_structured_addmm(input, mat1, mat1_meta, mat2)) }
}

/// Like [`_sparse_semi_structured_addmm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_semi_structured_addmm()`].
#[inline]
pub unsafe fn _sparse_semi_structured_addmm_with(
    input: &Tensor,
    mat1: &Tensor,
    mat1_meta: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(
        PrivateSparseSemiStructuredAddmmOptions,
    ) -> PrivateSparseSemiStructuredAddmmOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseSemiStructuredAddmmOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_semi_structured_addmm,
            (
                input.raw(),
                mat1.raw(),
                mat1_meta.raw(),
                mat2.raw(),
                options.alpha.raw(),
                options.beta.raw(),
                options.out_dtype.raw(),
            ),
        )
    }
}

/// Like `_sparse_semi_structured_addmm_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_semi_structured_addmm()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_semi_structured_addmm_with(
    input: &Tensor,
    mat1: &Tensor,
    mat1_meta: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(
        PrivateSparseSemiStructuredAddmmOptions,
    ) -> PrivateSparseSemiStructuredAddmmOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_sparse_semi_structured_addmm_with(input, mat1, mat1_meta, mat2, options))
    }
}

/// The options of [`_sparse_semi_structured_addmm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseSemiStructuredAddmmOptions {
    pub(crate) alpha: Scalar,
    pub(crate) beta: Scalar,
    pub(crate) out_dtype: Option<DType>,
}

impl Default for PrivateSparseSemiStructuredAddmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            alpha: Scalar::Int(1),
            beta: Scalar::Int(1),
            out_dtype: None,
        }
    }
}

impl PrivateSparseSemiStructuredAddmmOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }

    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }
}

/// Runs PyTorch's `_sparse_semi_structured_apply`.
///
/// `_sparse_semi_structured_apply(Tensor input, Tensor thread_masks) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_semi_structured_apply(
    input: &Tensor,
    thread_masks: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_sparse_semi_structured_apply, (input.raw(), thread_masks.raw()))
    }
}

/// Like `_sparse_semi_structured_apply`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_semi_structured_apply()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_semi_structured_apply(
    input: &Tensor,
    thread_masks: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_semi_structured_apply(input, thread_masks)) }
}

/// Runs PyTorch's `_sparse_semi_structured_apply_dense`.
///
/// `_sparse_semi_structured_apply_dense(Tensor input, Tensor thread_masks) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_semi_structured_apply_dense(
    input: &Tensor,
    thread_masks: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_semi_structured_apply_dense,
            (input.raw(), thread_masks.raw()),
        )
    }
}

/// Like `_sparse_semi_structured_apply_dense`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_semi_structured_apply_dense()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_semi_structured_apply_dense(
    input: &Tensor,
    thread_masks: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_semi_structured_apply_dense(input, thread_masks)) }
}

/// Runs PyTorch's `_sparse_semi_structured_linear`.
///
/// `_sparse_semi_structured_linear(Tensor input, Tensor weight, Tensor meta, *, Tensor? bias=None, str? activation=None, ScalarType? out_dtype=None) -> Tensor`, in every release.
/// [`_sparse_semi_structured_linear_with()`] overrides `bias=None`, `activation=None`, `out_dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_semi_structured_linear(
    input: &Tensor,
    weight: &Tensor,
    meta: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_semi_structured_linear_with(input, weight, meta, identity) }
}

/// Like `_sparse_semi_structured_linear`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_semi_structured_linear()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_semi_structured_linear(
    input: &Tensor,
    weight: &Tensor,
    meta: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_semi_structured_linear(input, weight, meta)) }
}

/// Like [`_sparse_semi_structured_linear()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_semi_structured_linear()`].
#[inline]
pub unsafe fn _sparse_semi_structured_linear_with(
    input: &Tensor,
    weight: &Tensor,
    meta: &Tensor,
    options: impl FnOnce(
        PrivateSparseSemiStructuredLinearOptions,
    ) -> PrivateSparseSemiStructuredLinearOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseSemiStructuredLinearOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_semi_structured_linear,
            (
                input.raw(),
                weight.raw(),
                meta.raw(),
                options.bias.raw(),
                options.activation.raw(),
                options.out_dtype.raw(),
            ),
        )
    }
}

/// Like `_sparse_semi_structured_linear_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_semi_structured_linear()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_semi_structured_linear_with(
    input: &Tensor,
    weight: &Tensor,
    meta: &Tensor,
    options: impl FnOnce(
        PrivateSparseSemiStructuredLinearOptions,
    ) -> PrivateSparseSemiStructuredLinearOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_semi_structured_linear_with(input, weight, meta, options)) }
}

/// The options of [`_sparse_semi_structured_linear_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseSemiStructuredLinearOptions {
    pub(crate) bias: Option<Tensor>,
    pub(crate) activation: Option<Cow<'static, str>>,
    pub(crate) out_dtype: Option<DType>,
}

impl Default for PrivateSparseSemiStructuredLinearOptions {
    #[inline]
    fn default() -> Self {
        Self {
            bias: None,
            activation: None,
            out_dtype: None,
        }
    }
}

impl PrivateSparseSemiStructuredLinearOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `activation`, which is `None` by default.
    #[inline]
    pub fn activation(mut self, activation: impl OptionalRef<str>) -> Self {
        self.activation = activation.optional().map(|text| Cow::Owned(text.to_owned()));
        self
    }

    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }
}

/// Runs PyTorch's `_sparse_semi_structured_mm`.
///
/// `_sparse_semi_structured_mm(Tensor mat1, Tensor mat1_meta, Tensor mat2, *, ScalarType? out_dtype=None) -> Tensor`, in every release.
/// [`_sparse_semi_structured_mm_with()`] overrides `out_dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_semi_structured_mm(
    mat1: &Tensor,
    mat1_meta: &Tensor,
    mat2: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_semi_structured_mm_with(mat1, mat1_meta, mat2, identity) }
}

/// Like `_sparse_semi_structured_mm`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_semi_structured_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_semi_structured_mm(
    mat1: &Tensor,
    mat1_meta: &Tensor,
    mat2: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_semi_structured_mm(mat1, mat1_meta, mat2)) }
}

/// Like [`_sparse_semi_structured_mm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_semi_structured_mm()`].
#[inline]
pub unsafe fn _sparse_semi_structured_mm_with(
    mat1: &Tensor,
    mat1_meta: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(
        PrivateSparseSemiStructuredMmOptions,
    ) -> PrivateSparseSemiStructuredMmOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseSemiStructuredMmOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_semi_structured_mm,
            (mat1.raw(), mat1_meta.raw(), mat2.raw(), options.out_dtype.raw()),
        )
    }
}

/// Like `_sparse_semi_structured_mm_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_semi_structured_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_semi_structured_mm_with(
    mat1: &Tensor,
    mat1_meta: &Tensor,
    mat2: &Tensor,
    options: impl FnOnce(
        PrivateSparseSemiStructuredMmOptions,
    ) -> PrivateSparseSemiStructuredMmOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_semi_structured_mm_with(mat1, mat1_meta, mat2, options)) }
}

/// The options of [`_sparse_semi_structured_mm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseSemiStructuredMmOptions {
    pub(crate) out_dtype: Option<DType>,
}

impl Default for PrivateSparseSemiStructuredMmOptions {
    #[inline]
    fn default() -> Self {
        Self { out_dtype: None }
    }
}

impl PrivateSparseSemiStructuredMmOptions {
    /// Sets `out_dtype`, which is `None` by default.
    #[inline]
    pub fn out_dtype(mut self, out_dtype: impl Into<Option<DType>>) -> Self {
        self.out_dtype = out_dtype.into();
        self
    }
}

/// Runs PyTorch's `_sparse_semi_structured_tile`.
///
/// `_sparse_semi_structured_tile(Tensor input, str algorithm="", bool use_cutlass=True) -> (Tensor, Tensor, Tensor, Tensor, Tensor)`, in every release.
/// [`_sparse_semi_structured_tile_with()`] overrides `algorithm=""`, `use_cutlass=True`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_semi_structured_tile(
    input: &Tensor,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_semi_structured_tile_with(input, identity) }
}

/// Like `_sparse_semi_structured_tile`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_semi_structured_tile()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_semi_structured_tile(
    input: &Tensor,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_semi_structured_tile(input)) }
}

/// Like [`_sparse_semi_structured_tile()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_semi_structured_tile()`].
#[inline]
pub unsafe fn _sparse_semi_structured_tile_with(
    input: &Tensor,
    options: impl FnOnce(
        PrivateSparseSemiStructuredTileOptions,
    ) -> PrivateSparseSemiStructuredTileOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateSparseSemiStructuredTileOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_semi_structured_tile,
            (input.raw(), options.algorithm.raw(), options.use_cutlass),
        )
    }
}

/// Like `_sparse_semi_structured_tile_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_semi_structured_tile()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_semi_structured_tile_with(
    input: &Tensor,
    options: impl FnOnce(
        PrivateSparseSemiStructuredTileOptions,
    ) -> PrivateSparseSemiStructuredTileOptions,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_semi_structured_tile_with(input, options)) }
}

/// The options of [`_sparse_semi_structured_tile_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseSemiStructuredTileOptions {
    pub(crate) algorithm: Cow<'static, str>,
    pub(crate) use_cutlass: bool,
}

impl Default for PrivateSparseSemiStructuredTileOptions {
    #[inline]
    fn default() -> Self {
        Self {
            algorithm: Cow::Borrowed(""),
            use_cutlass: true,
        }
    }
}

impl PrivateSparseSemiStructuredTileOptions {
    /// Sets `algorithm`, which is `""` by default.
    #[inline]
    pub fn algorithm(mut self, algorithm: &str) -> Self {
        self.algorithm = Cow::Owned(algorithm.to_owned());
        self
    }

    /// Sets `use_cutlass`, which is `True` by default.
    #[inline]
    pub fn use_cutlass(mut self, use_cutlass: bool) -> Self {
        self.use_cutlass = use_cutlass;
        self
    }
}

/// Runs PyTorch's `_sparse_softmax`.
///
/// `_sparse_softmax(Tensor self, int dim, bool half_to_float) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_softmax(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_softmax, (input.raw(), dim, half_to_float)) }
}

/// Like `_sparse_softmax`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_softmax()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_softmax(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_softmax(input, dim, half_to_float)) }
}

/// Runs PyTorch's `_sparse_softmax.int`.
///
/// `_sparse_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`, in every release.
/// [`_sparse_softmax_dim_with()`] overrides `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_softmax", "_sparse_softmax.int"))]
#[inline]
pub unsafe fn _sparse_softmax_dim(input: &Tensor, dim: i64) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _sparse_softmax_dim_with(input, dim, identity) }
}

/// Like `_sparse_softmax_dim`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_softmax_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_softmax_dim(input: &Tensor, dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_softmax_dim(input, dim)) }
}

/// Like [`_sparse_softmax_dim()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_sparse_softmax_dim()`].
#[inline]
pub unsafe fn _sparse_softmax_dim_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(
        PrivateSparseSoftmaxDimOptions,
    ) -> PrivateSparseSoftmaxDimOptions,
) -> Result<Tensor> {
    let options = options(PrivateSparseSoftmaxDimOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_softmax_int, (input.raw(), dim, options.dtype.raw())) }
}

/// Like `_sparse_softmax_dim_with`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_softmax_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_softmax_dim_with(
    input: &Tensor,
    dim: i64,
    options: impl FnOnce(
        PrivateSparseSoftmaxDimOptions,
    ) -> PrivateSparseSoftmaxDimOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_softmax_dim_with(input, dim, options)) }
}

/// The options of [`_sparse_softmax_dim_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSparseSoftmaxDimOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateSparseSoftmaxDimOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl PrivateSparseSoftmaxDimOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// Runs PyTorch's `_sparse_softmax.out`. Writes to `out`.
///
/// `_sparse_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_softmax", "_sparse_softmax.out"))]
#[inline]
pub unsafe fn _sparse_softmax_out(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_sparse_softmax_out, (input.raw(), dim, half_to_float, out.raw_mut()))
    }
}

/// Like `_sparse_softmax_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_softmax_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_softmax_out(
    input: &Tensor,
    dim: i64,
    half_to_float: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_softmax_out(input, dim, half_to_float, out)) }
}

/// Runs PyTorch's `_sparse_softmax_backward_data`.
///
/// `_sparse_softmax_backward_data(Tensor grad_output, Tensor output, int dim, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_softmax_backward_data(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_softmax_backward_data,
            (grad_output.raw(), output.raw(), dim, input.raw()),
        )
    }
}

/// Like `_sparse_softmax_backward_data`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_softmax_backward_data()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_softmax_backward_data(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_softmax_backward_data(grad_output, output, dim, input)) }
}

/// Runs PyTorch's `_sparse_softmax_backward_data.out`. Writes to `out`.
///
/// `_sparse_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_softmax_backward_data", "_sparse_softmax_backward_data.out"))]
#[inline]
pub unsafe fn _sparse_softmax_backward_data_out(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_softmax_backward_data_out,
            (grad_output.raw(), output.raw(), dim, input.raw(), out.raw_mut()),
        )
    }
}

/// Like `_sparse_softmax_backward_data_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_softmax_backward_data_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_softmax_backward_data_out(
    grad_output: &Tensor,
    output: &Tensor,
    dim: i64,
    input: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_sparse_softmax_backward_data_out(grad_output, output, dim, input, out))
    }
}

/// Runs PyTorch's `_sparse_sparse_matmul`.
///
/// `_sparse_sparse_matmul(Tensor self, Tensor other) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_sparse_matmul(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_sparse_matmul, (input.raw(), other.raw())) }
}

/// Like `_sparse_sparse_matmul`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_sparse_matmul()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_sparse_matmul(input: &Tensor, other: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_sparse_matmul(input, other)) }
}

/// Runs PyTorch's `_sparse_sparse_matmul.out`. Writes to `out`.
///
/// `_sparse_sparse_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_sparse_matmul", "_sparse_sparse_matmul.out"))]
#[inline]
pub unsafe fn _sparse_sparse_matmul_out(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_sparse_sparse_matmul_out, (input.raw(), other.raw(), out.raw_mut()))
    }
}

/// Like `_sparse_sparse_matmul_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_sparse_matmul_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_sparse_matmul_out(
    input: &Tensor,
    other: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_sparse_matmul_out(input, other, out)) }
}

/// Runs PyTorch's `_sparse_sum`.
///
/// `_sparse_sum(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_sum(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_sum, (input.raw(),)) }
}

/// Like `_sparse_sum`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_sum()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_sum(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_sum(input)) }
}

/// Runs PyTorch's `_sparse_sum.dim`.
///
/// `_sparse_sum.dim(Tensor self, int[1] dim) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_sum", "_sparse_sum.dim"))]
#[inline]
pub unsafe fn _sparse_sum_dim(input: &Tensor, dim: impl IntList<1>) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_sum_dim, (input.raw(), dim.ints().raw())) }
}

/// Like `_sparse_sum_dim`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_sum_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_sum_dim(input: &Tensor, dim: impl IntList<1>) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_sum_dim(input, dim)) }
}

/// Runs PyTorch's `_sparse_sum.dim_dtype`.
///
/// `_sparse_sum.dim_dtype(Tensor self, int[1] dim, *, ScalarType dtype) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_sum", "_sparse_sum.dim_dtype"))]
#[inline]
pub unsafe fn _sparse_sum_dim_dtype(
    input: &Tensor,
    dim: impl IntList<1>,
    dtype: DType,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_sparse_sum_dim_dtype, (input.raw(), dim.ints().raw(), dtype.raw()))
    }
}

/// Like `_sparse_sum_dim_dtype`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_sum_dim_dtype()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_sum_dim_dtype(
    input: &Tensor,
    dim: impl IntList<1>,
    dtype: DType,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_sum_dim_dtype(input, dim, dtype)) }
}

/// Runs PyTorch's `_sparse_sum.dtype`.
///
/// `_sparse_sum.dtype(Tensor self, *, ScalarType dtype) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_sum", "_sparse_sum.dtype"))]
#[inline]
pub unsafe fn _sparse_sum_dtype(input: &Tensor, dtype: DType) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_sparse_sum_dtype, (input.raw(), dtype.raw())) }
}

/// Like `_sparse_sum_dtype`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_sum_dtype()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_sum_dtype(input: &Tensor, dtype: DType) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_sum_dtype(input, dtype)) }
}

/// Runs PyTorch's `_sparse_sum.dim_out`. Writes to `out`.
///
/// `_sparse_sum.dim_out(Tensor self, int[1] dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_sum", "_sparse_sum.dim_out"))]
#[inline]
pub unsafe fn _sparse_sum_dim_out(
    input: &Tensor,
    dim: impl IntList<1>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_sparse_sum_dim_out, (input.raw(), dim.ints().raw(), out.raw_mut()))
    }
}

/// Like `_sparse_sum_dim_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_sum_dim_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_sum_dim_out(
    input: &Tensor,
    dim: impl IntList<1>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_sum_dim_out(input, dim, out)) }
}

/// Runs PyTorch's `_sparse_sum_backward`.
///
/// `_sparse_sum_backward(Tensor grad, Tensor self, int[] dim) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _sparse_sum_backward(
    grad: &Tensor,
    input: &Tensor,
    dim: impl IntList,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_sparse_sum_backward, (grad.raw(), input.raw(), dim.ints().raw()))
    }
}

/// Like `_sparse_sum_backward`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_sum_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_sum_backward(
    grad: &Tensor,
    input: &Tensor,
    dim: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_sum_backward(grad, input, dim)) }
}

/// Runs PyTorch's `_sparse_sum_backward.out`. Writes to `out`.
///
/// `_sparse_sum_backward.out(Tensor grad, Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_sparse_sum_backward", "_sparse_sum_backward.out"))]
#[inline]
pub unsafe fn _sparse_sum_backward_out(
    grad: &Tensor,
    input: &Tensor,
    dim: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_sparse_sum_backward_out,
            (grad.raw(), input.raw(), dim.ints().raw(), out.raw_mut()),
        )
    }
}

/// Like `_sparse_sum_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_sparse_sum_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__sparse_sum_backward_out(
    grad: &Tensor,
    input: &Tensor,
    dim: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_sparse_sum_backward_out(grad, input, dim, out)) }
}
