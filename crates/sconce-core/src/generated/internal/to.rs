// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_to_copy`.
///
/// `_to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor`, in every release.
/// [`_to_copy_with()`] overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `non_blocking=False`, `memory_format=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_copy_with(input, identity) }
}

/// Like `_to_copy`, but panics on an error.
///
/// # Safety
/// As for [`_to_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_copy(input)) }
}

/// Like [`_to_copy()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_copy()`].
#[inline]
pub unsafe fn _to_copy_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToCopyOptions) -> PrivateToCopyOptions,
) -> Result<Tensor> {
    let options = options(PrivateToCopyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_copy,
            (
                input.raw(),
                options.dtype.raw(),
                options.layout.raw(),
                options.device.raw(),
                options.pin_memory.raw(),
                options.non_blocking,
                options.memory_format.raw(),
            ),
        )
    }
}

/// Like `_to_copy_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_copy_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToCopyOptions) -> PrivateToCopyOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_copy_with(input, options)) }
}

/// The options of [`_to_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToCopyOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) non_blocking: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateToCopyOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            non_blocking: false,
            memory_format: None,
        }
    }
}

impl PrivateToCopyOptions {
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

    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_to_copy.out`. Writes to `out`.
///
/// `_to_copy.out(Tensor self, *, bool non_blocking=False, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_copy_out_with()`] overrides `non_blocking=False`, `memory_format=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_copy", "_to_copy.out"))]
#[inline]
pub unsafe fn _to_copy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_copy_out_with(input, out, identity) }
}

/// Like `_to_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_copy_out(input, out)) }
}

/// Like [`_to_copy_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_copy_out()`].
#[inline]
pub unsafe fn _to_copy_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToCopyOutOptions) -> PrivateToCopyOutOptions,
) -> Result<()> {
    let options = options(PrivateToCopyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_copy_out,
            (
                input.raw(),
                options.non_blocking,
                options.memory_format.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_to_copy_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_copy_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToCopyOutOptions) -> PrivateToCopyOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_copy_out_with(input, out, options)) }
}

/// The options of [`_to_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToCopyOutOptions {
    pub(crate) non_blocking: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateToCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            non_blocking: false,
            memory_format: None,
        }
    }
}

impl PrivateToCopyOutOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// Runs PyTorch's `_to_cpu`.
///
/// `_to_cpu(Tensor[] tensors) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_cpu(tensors: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_to_cpu, (tensors.into_list()?.tensors().raw(),)) }
}

/// Like `_to_cpu`, but panics on an error.
///
/// # Safety
/// As for [`_to_cpu()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_cpu(tensors: impl IntoTensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_cpu(tensors)) }
}

/// Runs PyTorch's `_to_dense`.
///
/// `_to_dense(Tensor self, ScalarType? dtype=None, bool? masked_grad=None) -> Tensor`, in every release.
/// [`_to_dense_with()`] overrides `dtype=None`, `masked_grad=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_dense(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_dense_with(input, identity) }
}

/// Like `_to_dense`, but panics on an error.
///
/// # Safety
/// As for [`_to_dense()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_dense(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_dense(input)) }
}

/// Like [`_to_dense()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_dense()`].
#[inline]
pub unsafe fn _to_dense_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToDenseOptions) -> PrivateToDenseOptions,
) -> Result<Tensor> {
    let options = options(PrivateToDenseOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_dense,
            (input.raw(), options.dtype.raw(), options.masked_grad.raw()),
        )
    }
}

/// Like `_to_dense_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_dense()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_dense_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToDenseOptions) -> PrivateToDenseOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_dense_with(input, options)) }
}

/// The options of [`_to_dense_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToDenseOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) masked_grad: Option<bool>,
}

impl Default for PrivateToDenseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            masked_grad: None,
        }
    }
}

impl PrivateToDenseOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `masked_grad`, which is `None` by default.
    #[inline]
    pub fn masked_grad(mut self, masked_grad: impl Into<Option<bool>>) -> Self {
        self.masked_grad = masked_grad.into();
        self
    }
}

/// Runs PyTorch's `_to_dense.out`. Writes to `out`.
///
/// `_to_dense.out(Tensor self, ScalarType? dtype=None, bool? masked_grad=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_dense_out_with()`] overrides `dtype=None`, `masked_grad=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_dense", "_to_dense.out"))]
#[inline]
pub unsafe fn _to_dense_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_dense_out_with(input, out, identity) }
}

/// Like `_to_dense_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_dense_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_dense_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_dense_out(input, out)) }
}

/// Like [`_to_dense_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_dense_out()`].
#[inline]
pub unsafe fn _to_dense_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToDenseOutOptions) -> PrivateToDenseOutOptions,
) -> Result<()> {
    let options = options(PrivateToDenseOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_dense_out,
            (input.raw(), options.dtype.raw(), options.masked_grad.raw(), out.raw_mut()),
        )
    }
}

/// Like `_to_dense_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_dense_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_dense_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToDenseOutOptions) -> PrivateToDenseOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_dense_out_with(input, out, options)) }
}

/// The options of [`_to_dense_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToDenseOutOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) masked_grad: Option<bool>,
}

impl Default for PrivateToDenseOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            masked_grad: None,
        }
    }
}

impl PrivateToDenseOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `masked_grad`, which is `None` by default.
    #[inline]
    pub fn masked_grad(mut self, masked_grad: impl Into<Option<bool>>) -> Self {
        self.masked_grad = masked_grad.into();
        self
    }
}

/// Runs PyTorch's `to_dense_backward`.
///
/// `to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor`, in every release.
/// [`to_dense_backward_with()`] overrides `masked_grad=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn to_dense_backward(grad: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { to_dense_backward_with(grad, input, identity) }
}

/// Like `to_dense_backward`, but panics on an error.
///
/// # Safety
/// As for [`to_dense_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_to_dense_backward(grad: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(to_dense_backward(grad, input)) }
}

/// Like [`to_dense_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`to_dense_backward()`].
#[inline]
pub unsafe fn to_dense_backward_with(
    grad: &Tensor,
    input: &Tensor,
    options: impl FnOnce(ToDenseBackwardOptions) -> ToDenseBackwardOptions,
) -> Result<Tensor> {
    let options = options(ToDenseBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::to_dense_backward,
            (grad.raw(), input.raw(), options.masked_grad.raw()),
        )
    }
}

/// Like `to_dense_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`to_dense_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_to_dense_backward_with(
    grad: &Tensor,
    input: &Tensor,
    options: impl FnOnce(ToDenseBackwardOptions) -> ToDenseBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(to_dense_backward_with(grad, input, options)) }
}

/// The options of [`to_dense_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct ToDenseBackwardOptions {
    pub(crate) masked_grad: Option<bool>,
}

impl Default for ToDenseBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { masked_grad: None }
    }
}

impl ToDenseBackwardOptions {
    /// Sets `masked_grad`, which is `None` by default.
    #[inline]
    pub fn masked_grad(mut self, masked_grad: impl Into<Option<bool>>) -> Self {
        self.masked_grad = masked_grad.into();
        self
    }
}

/// Runs PyTorch's `to_mkldnn_backward`.
///
/// `to_mkldnn_backward(Tensor grad, Tensor input) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn to_mkldnn_backward(grad: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::to_mkldnn_backward, (grad.raw(), input.raw())) }
}

/// Like `to_mkldnn_backward`, but panics on an error.
///
/// # Safety
/// As for [`to_mkldnn_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_to_mkldnn_backward(grad: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(to_mkldnn_backward(grad, input)) }
}

/// Runs PyTorch's `_to_sparse`.
///
/// `_to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor`, in every release.
/// [`_to_sparse_with()`] overrides `layout=None`, `blocksize=None`, `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_with(input, identity) }
}

/// Like `_to_sparse`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse(input)) }
}

/// Like [`_to_sparse()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse()`].
#[inline]
pub unsafe fn _to_sparse_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseOptions) -> PrivateToSparseOptions,
) -> Result<Tensor> {
    let options = options(PrivateToSparseOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse,
            (
                input.raw(),
                options.layout.raw(),
                options.blocksize.raw(),
                options.dense_dim.raw(),
            ),
        )
    }
}

/// Like `_to_sparse_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseOptions) -> PrivateToSparseOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_with(input, options)) }
}

/// The options of [`_to_sparse_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseOptions {
    pub(crate) layout: Option<Layout>,
    pub(crate) blocksize: Option<Shape>,
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            layout: None,
            blocksize: None,
            dense_dim: None,
        }
    }
}

impl PrivateToSparseOptions {
    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `blocksize`, which is `None` by default.
    #[inline]
    pub fn blocksize(mut self, blocksize: impl OptionalIntList<2>) -> Self {
        self.blocksize = blocksize.optional_ints().map(to_shape);
        self
    }

    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse.sparse_dim`.
///
/// `_to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse", "_to_sparse.sparse_dim"))]
#[inline]
pub unsafe fn _to_sparse_dim(input: &Tensor, sparse_dim: i64) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_to_sparse_sparse_dim, (input.raw(), sparse_dim)) }
}

/// Like `_to_sparse_dim`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_dim()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_dim(input: &Tensor, sparse_dim: i64) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_dim(input, sparse_dim)) }
}

/// Runs PyTorch's `_to_sparse.out`. Writes to `out`.
///
/// `_to_sparse.out(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_sparse_out_with()`] overrides `layout=None`, `blocksize=None`, `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse", "_to_sparse.out"))]
#[inline]
pub unsafe fn _to_sparse_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_out_with(input, out, identity) }
}

/// Like `_to_sparse_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_out(input, out)) }
}

/// Like [`_to_sparse_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_out()`].
#[inline]
pub unsafe fn _to_sparse_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseOutOptions) -> PrivateToSparseOutOptions,
) -> Result<()> {
    let options = options(PrivateToSparseOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_out,
            (
                input.raw(),
                options.layout.raw(),
                options.blocksize.raw(),
                options.dense_dim.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_to_sparse_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseOutOptions) -> PrivateToSparseOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_out_with(input, out, options)) }
}

/// The options of [`_to_sparse_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseOutOptions {
    pub(crate) layout: Option<Layout>,
    pub(crate) blocksize: Option<Shape>,
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            layout: None,
            blocksize: None,
            dense_dim: None,
        }
    }
}

impl PrivateToSparseOutOptions {
    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `blocksize`, which is `None` by default.
    #[inline]
    pub fn blocksize(mut self, blocksize: impl OptionalIntList<2>) -> Self {
        self.blocksize = blocksize.optional_ints().map(to_shape);
        self
    }

    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse.sparse_dim_out`. Writes to `out`.
///
/// `_to_sparse.sparse_dim_out(Tensor self, int sparse_dim, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse", "_to_sparse.sparse_dim_out"))]
#[inline]
pub unsafe fn _to_sparse_dim_out(
    input: &Tensor,
    sparse_dim: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_to_sparse_sparse_dim_out, (input.raw(), sparse_dim, out.raw_mut()))
    }
}

/// Like `_to_sparse_dim_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_dim_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_dim_out(
    input: &Tensor,
    sparse_dim: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_dim_out(input, sparse_dim, out)) }
}

/// Runs PyTorch's `_to_sparse_bsc`.
///
/// `_to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`, in every release.
/// [`_to_sparse_bsc_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse_bsc(
    input: &Tensor,
    blocksize: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_bsc_with(input, blocksize, identity) }
}

/// Like `_to_sparse_bsc`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsc()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsc(input: &Tensor, blocksize: impl IntList<2>) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsc(input, blocksize)) }
}

/// Like [`_to_sparse_bsc()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_bsc()`].
#[inline]
pub unsafe fn _to_sparse_bsc_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    options: impl FnOnce(PrivateToSparseBscOptions) -> PrivateToSparseBscOptions,
) -> Result<Tensor> {
    let options = options(PrivateToSparseBscOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_bsc,
            (input.raw(), blocksize.ints().raw(), options.dense_dim.raw()),
        )
    }
}

/// Like `_to_sparse_bsc_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsc()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsc_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    options: impl FnOnce(PrivateToSparseBscOptions) -> PrivateToSparseBscOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsc_with(input, blocksize, options)) }
}

/// The options of [`_to_sparse_bsc_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseBscOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseBscOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseBscOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_bsc.out`. Writes to `out`.
///
/// `_to_sparse_bsc.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_sparse_bsc_out_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse_bsc", "_to_sparse_bsc.out"))]
#[inline]
pub unsafe fn _to_sparse_bsc_out(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_bsc_out_with(input, blocksize, out, identity) }
}

/// Like `_to_sparse_bsc_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsc_out(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsc_out(input, blocksize, out)) }
}

/// Like [`_to_sparse_bsc_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_bsc_out()`].
#[inline]
pub unsafe fn _to_sparse_bsc_out_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseBscOutOptions) -> PrivateToSparseBscOutOptions,
) -> Result<()> {
    let options = options(PrivateToSparseBscOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_bsc_out,
            (input.raw(), blocksize.ints().raw(), options.dense_dim.raw(), out.raw_mut()),
        )
    }
}

/// Like `_to_sparse_bsc_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsc_out_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseBscOutOptions) -> PrivateToSparseBscOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsc_out_with(input, blocksize, out, options)) }
}

/// The options of [`_to_sparse_bsc_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseBscOutOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseBscOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseBscOutOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_bsr`.
///
/// `_to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`, in every release.
/// [`_to_sparse_bsr_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse_bsr(
    input: &Tensor,
    blocksize: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_bsr_with(input, blocksize, identity) }
}

/// Like `_to_sparse_bsr`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsr()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsr(input: &Tensor, blocksize: impl IntList<2>) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsr(input, blocksize)) }
}

/// Like [`_to_sparse_bsr()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_bsr()`].
#[inline]
pub unsafe fn _to_sparse_bsr_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    options: impl FnOnce(PrivateToSparseBsrOptions) -> PrivateToSparseBsrOptions,
) -> Result<Tensor> {
    let options = options(PrivateToSparseBsrOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_bsr,
            (input.raw(), blocksize.ints().raw(), options.dense_dim.raw()),
        )
    }
}

/// Like `_to_sparse_bsr_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsr()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsr_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    options: impl FnOnce(PrivateToSparseBsrOptions) -> PrivateToSparseBsrOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsr_with(input, blocksize, options)) }
}

/// The options of [`_to_sparse_bsr_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseBsrOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseBsrOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseBsrOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_bsr.out`. Writes to `out`.
///
/// `_to_sparse_bsr.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_sparse_bsr_out_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse_bsr", "_to_sparse_bsr.out"))]
#[inline]
pub unsafe fn _to_sparse_bsr_out(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_bsr_out_with(input, blocksize, out, identity) }
}

/// Like `_to_sparse_bsr_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsr_out(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsr_out(input, blocksize, out)) }
}

/// Like [`_to_sparse_bsr_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_bsr_out()`].
#[inline]
pub unsafe fn _to_sparse_bsr_out_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseBsrOutOptions) -> PrivateToSparseBsrOutOptions,
) -> Result<()> {
    let options = options(PrivateToSparseBsrOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_bsr_out,
            (input.raw(), blocksize.ints().raw(), options.dense_dim.raw(), out.raw_mut()),
        )
    }
}

/// Like `_to_sparse_bsr_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_bsr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_bsr_out_with(
    input: &Tensor,
    blocksize: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseBsrOutOptions) -> PrivateToSparseBsrOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_bsr_out_with(input, blocksize, out, options)) }
}

/// The options of [`_to_sparse_bsr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseBsrOutOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseBsrOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseBsrOutOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_csc`.
///
/// `_to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`, in every release.
/// [`_to_sparse_csc_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse_csc(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_csc_with(input, identity) }
}

/// Like `_to_sparse_csc`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csc()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csc(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csc(input)) }
}

/// Like [`_to_sparse_csc()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_csc()`].
#[inline]
pub unsafe fn _to_sparse_csc_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseCscOptions) -> PrivateToSparseCscOptions,
) -> Result<Tensor> {
    let options = options(PrivateToSparseCscOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_to_sparse_csc, (input.raw(), options.dense_dim.raw())) }
}

/// Like `_to_sparse_csc_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csc()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csc_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseCscOptions) -> PrivateToSparseCscOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csc_with(input, options)) }
}

/// The options of [`_to_sparse_csc_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseCscOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseCscOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseCscOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_csc.out`. Writes to `out`.
///
/// `_to_sparse_csc.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_sparse_csc_out_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse_csc", "_to_sparse_csc.out"))]
#[inline]
pub unsafe fn _to_sparse_csc_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_csc_out_with(input, out, identity) }
}

/// Like `_to_sparse_csc_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csc_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csc_out(input, out)) }
}

/// Like [`_to_sparse_csc_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_csc_out()`].
#[inline]
pub unsafe fn _to_sparse_csc_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseCscOutOptions) -> PrivateToSparseCscOutOptions,
) -> Result<()> {
    let options = options(PrivateToSparseCscOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_csc_out,
            (input.raw(), options.dense_dim.raw(), out.raw_mut()),
        )
    }
}

/// Like `_to_sparse_csc_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csc_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseCscOutOptions) -> PrivateToSparseCscOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csc_out_with(input, out, options)) }
}

/// The options of [`_to_sparse_csc_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseCscOutOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseCscOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseCscOutOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_csr`.
///
/// `_to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`, in every release.
/// [`_to_sparse_csr_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse_csr(input: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_csr_with(input, identity) }
}

/// Like `_to_sparse_csr`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csr()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csr(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csr(input)) }
}

/// Like [`_to_sparse_csr()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_csr()`].
#[inline]
pub unsafe fn _to_sparse_csr_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseCsrOptions) -> PrivateToSparseCsrOptions,
) -> Result<Tensor> {
    let options = options(PrivateToSparseCsrOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_to_sparse_csr, (input.raw(), options.dense_dim.raw())) }
}

/// Like `_to_sparse_csr_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csr()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csr_with(
    input: &Tensor,
    options: impl FnOnce(PrivateToSparseCsrOptions) -> PrivateToSparseCsrOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csr_with(input, options)) }
}

/// The options of [`_to_sparse_csr_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseCsrOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseCsrOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseCsrOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_csr.out`. Writes to `out`.
///
/// `_to_sparse_csr.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_to_sparse_csr_out_with()`] overrides `dense_dim=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_to_sparse_csr", "_to_sparse_csr.out"))]
#[inline]
pub unsafe fn _to_sparse_csr_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _to_sparse_csr_out_with(input, out, identity) }
}

/// Like `_to_sparse_csr_out`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csr_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csr_out(input, out)) }
}

/// Like [`_to_sparse_csr_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_to_sparse_csr_out()`].
#[inline]
pub unsafe fn _to_sparse_csr_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseCsrOutOptions) -> PrivateToSparseCsrOutOptions,
) -> Result<()> {
    let options = options(PrivateToSparseCsrOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_to_sparse_csr_out,
            (input.raw(), options.dense_dim.raw(), out.raw_mut()),
        )
    }
}

/// Like `_to_sparse_csr_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_csr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_csr_out_with(
    input: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateToSparseCsrOutOptions) -> PrivateToSparseCsrOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_csr_out_with(input, out, options)) }
}

/// The options of [`_to_sparse_csr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateToSparseCsrOutOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for PrivateToSparseCsrOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl PrivateToSparseCsrOutOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// Runs PyTorch's `_to_sparse_semi_structured`.
///
/// `_to_sparse_semi_structured(Tensor dense) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _to_sparse_semi_structured(dense: &Tensor) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_to_sparse_semi_structured, (dense.raw(),)) }
}

/// Like `_to_sparse_semi_structured`, but panics on an error.
///
/// # Safety
/// As for [`_to_sparse_semi_structured()`].
#[inline]
#[track_caller]
pub unsafe fn must__to_sparse_semi_structured(dense: &Tensor) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_to_sparse_semi_structured(dense)) }
}
