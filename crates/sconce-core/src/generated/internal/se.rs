// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_segment_reduce_backward`.
///
/// `_segment_reduce_backward(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None) -> Tensor`, in every release.
/// [`_segment_reduce_backward_with()`] overrides `lengths=None`, `offsets=None`, `axis=0`, `initial=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _segment_reduce_backward(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _segment_reduce_backward_with(grad, output, data, reduce, identity) }
}

/// Like `_segment_reduce_backward`, but panics on an error.
///
/// # Safety
/// As for [`_segment_reduce_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__segment_reduce_backward(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_segment_reduce_backward(grad, output, data, reduce)) }
}

/// Like [`_segment_reduce_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_segment_reduce_backward()`].
#[inline]
pub unsafe fn _segment_reduce_backward_with(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    options: impl FnOnce(
        PrivateSegmentReduceBackwardOptions,
    ) -> PrivateSegmentReduceBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateSegmentReduceBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_segment_reduce_backward,
            (
                grad.raw(),
                output.raw(),
                data.raw(),
                reduce.raw(),
                options.lengths.raw(),
                options.offsets.raw(),
                options.axis,
                options.initial.raw(),
            ),
        )
    }
}

/// Like `_segment_reduce_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_segment_reduce_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__segment_reduce_backward_with(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    options: impl FnOnce(
        PrivateSegmentReduceBackwardOptions,
    ) -> PrivateSegmentReduceBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_segment_reduce_backward_with(grad, output, data, reduce, options)) }
}

/// The options of [`_segment_reduce_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSegmentReduceBackwardOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) offsets: Option<Tensor>,
    pub(crate) axis: i64,
    pub(crate) initial: Option<Scalar>,
}

impl Default for PrivateSegmentReduceBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            offsets: None,
            axis: 0,
            initial: None,
        }
    }
}

impl PrivateSegmentReduceBackwardOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `offsets`, which is `None` by default.
    #[inline]
    pub fn offsets(mut self, offsets: impl OptionalRef<Tensor>) -> Self {
        self.offsets = offsets.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `axis`, which is `0` by default.
    #[inline]
    pub fn axis(mut self, axis: i64) -> Self {
        self.axis = axis;
        self
    }

    /// Sets `initial`, which is `None` by default.
    #[inline]
    pub fn initial(mut self, initial: impl OptionalScalar) -> Self {
        self.initial = initial.optional_scalar();
        self
    }
}

/// Runs PyTorch's `_segment_reduce_backward.out`. Writes to `out`.
///
/// `_segment_reduce_backward.out(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_segment_reduce_backward_out_with()`] overrides `lengths=None`, `offsets=None`, `axis=0`, `initial=None`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_segment_reduce_backward", "_segment_reduce_backward.out"))]
#[inline]
pub unsafe fn _segment_reduce_backward_out(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _segment_reduce_backward_out_with(grad, output, data, reduce, out, identity)
    }
}

/// Like `_segment_reduce_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_segment_reduce_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__segment_reduce_backward_out(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_segment_reduce_backward_out(grad, output, data, reduce, out)) }
}

/// Like [`_segment_reduce_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_segment_reduce_backward_out()`].
#[inline]
pub unsafe fn _segment_reduce_backward_out_with(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSegmentReduceBackwardOutOptions,
    ) -> PrivateSegmentReduceBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateSegmentReduceBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_segment_reduce_backward_out,
            (
                grad.raw(),
                output.raw(),
                data.raw(),
                reduce.raw(),
                options.lengths.raw(),
                options.offsets.raw(),
                options.axis,
                options.initial.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_segment_reduce_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_segment_reduce_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__segment_reduce_backward_out_with(
    grad: &Tensor,
    output: &Tensor,
    data: &Tensor,
    reduce: &str,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateSegmentReduceBackwardOutOptions,
    ) -> PrivateSegmentReduceBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_segment_reduce_backward_out_with(grad, output, data, reduce, out, options))
    }
}

/// The options of [`_segment_reduce_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateSegmentReduceBackwardOutOptions {
    pub(crate) lengths: Option<Tensor>,
    pub(crate) offsets: Option<Tensor>,
    pub(crate) axis: i64,
    pub(crate) initial: Option<Scalar>,
}

impl Default for PrivateSegmentReduceBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            lengths: None,
            offsets: None,
            axis: 0,
            initial: None,
        }
    }
}

impl PrivateSegmentReduceBackwardOutOptions {
    /// Sets `lengths`, which is `None` by default.
    #[inline]
    pub fn lengths(mut self, lengths: impl OptionalRef<Tensor>) -> Self {
        self.lengths = lengths.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `offsets`, which is `None` by default.
    #[inline]
    pub fn offsets(mut self, offsets: impl OptionalRef<Tensor>) -> Self {
        self.offsets = offsets.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `axis`, which is `0` by default.
    #[inline]
    pub fn axis(mut self, axis: i64) -> Self {
        self.axis = axis;
        self
    }

    /// Sets `initial`, which is `None` by default.
    #[inline]
    pub fn initial(mut self, initial: impl OptionalScalar) -> Self {
        self.initial = initial.optional_scalar();
        self
    }
}

/// Runs PyTorch's `select_backward`.
///
/// `select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn select_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    index: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::select_backward,
            (grad_output.raw(), input_sizes.ints().raw(), dim, index),
        )
    }
}

/// Like `select_backward`, but panics on an error.
///
/// # Safety
/// As for [`select_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_select_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    index: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(select_backward(grad_output, input_sizes, dim, index)) }
}

/// Runs PyTorch's `select_backward.out`. Writes to `out`.
///
/// `select_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("select_backward", "select_backward.out"))]
#[inline]
pub unsafe fn select_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    index: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::select_backward_out,
            (grad_output.raw(), input_sizes.ints().raw(), dim, index, out.raw_mut()),
        )
    }
}

/// Like `select_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`select_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_select_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    index: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(select_backward_out(grad_output, input_sizes, dim, index, out)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged.
///
/// `set(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn set(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::set, (input.raw(),)) }
}

/// Like `set`, but panics on an error.
///
/// # Safety
/// As for [`set()`].
#[inline]
#[track_caller]
pub unsafe fn must_set(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set(input)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged.
///
/// `set.source_Storage(Tensor self, Storage source) -> Tensor`, in every release.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Storage"))]
#[inline]
pub unsafe fn set_storage(input: &Tensor, source: &Storage) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::set_source_Storage, (input.raw(), source.raw())) }
}

/// Like `set_storage`, but panics on an error.
///
/// # Safety
/// As for [`set_storage()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage(input: &Tensor, source: &Storage) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_storage(input, source)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged.
///
/// `set.source_Storage_storage_offset(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor`, in every release.
/// [`set_storage_strided_with()`] overrides `stride=[]`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Storage_storage_offset"))]
#[inline]
pub unsafe fn set_storage_strided(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { set_storage_strided_with(input, source, storage_offset, size, identity) }
}

/// Like `set_storage_strided`, but panics on an error.
///
/// # Safety
/// As for [`set_storage_strided()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage_strided(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_storage_strided(input, source, storage_offset, size)) }
}

/// Like [`set_storage_strided()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`set_storage_strided()`].
#[inline]
pub unsafe fn set_storage_strided_with(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    options: impl FnOnce(SetStorageStridedOptions) -> SetStorageStridedOptions,
) -> Result<Tensor> {
    let options = options(SetStorageStridedOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::set_source_Storage_storage_offset,
            (
                input.raw(),
                source.raw(),
                storage_offset,
                size.ints().raw(),
                options.stride.raw(),
            ),
        )
    }
}

/// Like `set_storage_strided_with`, but panics on an error.
///
/// # Safety
/// As for [`set_storage_strided()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage_strided_with(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    options: impl FnOnce(SetStorageStridedOptions) -> SetStorageStridedOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(set_storage_strided_with(input, source, storage_offset, size, options))
    }
}

/// The options of [`set_storage_strided_with`].
#[must_use]
#[non_exhaustive]
pub struct SetStorageStridedOptions {
    pub(crate) stride: Shape,
}

impl Default for SetStorageStridedOptions {
    #[inline]
    fn default() -> Self {
        Self { stride: Shape::from([]) }
    }
}

impl SetStorageStridedOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged.
///
/// `set.source_Tensor(Tensor self, Tensor source) -> Tensor`, in every release.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Tensor"))]
#[inline]
pub unsafe fn set_source(input: &Tensor, source: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::set_source_Tensor, (input.raw(), source.raw())) }
}

/// Like `set_source`, but panics on an error.
///
/// # Safety
/// As for [`set_source()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_source(input: &Tensor, source: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_source(input, source)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `set.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.out"))]
#[inline]
pub unsafe fn set_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::set_out, (input.raw(), out.raw_mut())) }
}

/// Like `set_out`, but panics on an error.
///
/// # Safety
/// As for [`set_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_out(input, out)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `set.source_Storage_out(Tensor self, Storage source, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Storage_out"))]
#[inline]
pub unsafe fn set_storage_out(
    input: &Tensor,
    source: &Storage,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::set_source_Storage_out, (input.raw(), source.raw(), out.raw_mut()))
    }
}

/// Like `set_storage_out`, but panics on an error.
///
/// # Safety
/// As for [`set_storage_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage_out(input: &Tensor, source: &Storage, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_storage_out(input, source, out)) }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `set.source_Storage_storage_offset_out(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[], *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`set_storage_strided_out_with()`] overrides `stride=[]`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Storage_storage_offset_out"))]
#[inline]
pub unsafe fn set_storage_strided_out(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        set_storage_strided_out_with(input, source, storage_offset, size, out, identity)
    }
}

/// Like `set_storage_strided_out`, but panics on an error.
///
/// # Safety
/// As for [`set_storage_strided_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage_strided_out(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_storage_strided_out(input, source, storage_offset, size, out)) }
}

/// Like [`set_storage_strided_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`set_storage_strided_out()`].
#[inline]
pub unsafe fn set_storage_strided_out_with(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(SetStorageStridedOutOptions) -> SetStorageStridedOutOptions,
) -> Result<()> {
    let options = options(SetStorageStridedOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::set_source_Storage_storage_offset_out,
            (
                input.raw(),
                source.raw(),
                storage_offset,
                size.ints().raw(),
                options.stride.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `set_storage_strided_out_with`, but panics on an error.
///
/// # Safety
/// As for [`set_storage_strided_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_storage_strided_out_with(
    input: &Tensor,
    source: &Storage,
    storage_offset: i64,
    size: impl IntList,
    out: &mut Tensor,
    options: impl FnOnce(SetStorageStridedOutOptions) -> SetStorageStridedOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            set_storage_strided_out_with(
                input,
                source,
                storage_offset,
                size,
                out,
                options,
            ),
        )
    }
}

/// The options of [`set_storage_strided_out_with`].
#[must_use]
#[non_exhaustive]
pub struct SetStorageStridedOutOptions {
    pub(crate) stride: Shape,
}

impl Default for SetStorageStridedOutOptions {
    #[inline]
    fn default() -> Self {
        Self { stride: Shape::from([]) }
    }
}

impl SetStorageStridedOutOptions {
    /// Sets `stride`, which is `[]` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }
}

/// Applies `set_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `set.source_Tensor_out(Tensor self, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("set", "set.source_Tensor_out"))]
#[inline]
pub unsafe fn set_source_out(
    input: &Tensor,
    source: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::set_source_Tensor_out, (input.raw(), source.raw(), out.raw_mut()))
    }
}

/// Like `set_source_out`, but panics on an error.
///
/// # Safety
/// As for [`set_source_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_set_source_out(input: &Tensor, source: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(set_source_out(input, source, out)) }
}

/// Runs PyTorch's `_shape_as_tensor`.
///
/// `_shape_as_tensor(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _shape_as_tensor(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_shape_as_tensor, (input.raw(),)) }
}

/// Like `_shape_as_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_shape_as_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__shape_as_tensor(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_shape_as_tensor(input)) }
}

/// Runs PyTorch's `sigmoid_backward`.
///
/// `sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn sigmoid_backward(grad_output: &Tensor, output: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::sigmoid_backward, (grad_output.raw(), output.raw())) }
}

/// Like `sigmoid_backward`, but panics on an error.
///
/// # Safety
/// As for [`sigmoid_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_sigmoid_backward(grad_output: &Tensor, output: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sigmoid_backward(grad_output, output)) }
}

/// Runs PyTorch's `sigmoid_backward.grad_input`. Writes to `grad_input`.
///
/// `sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("sigmoid_backward", "sigmoid_backward.grad_input"))]
#[inline]
pub unsafe fn sigmoid_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::sigmoid_backward_grad_input,
            (grad_output.raw(), output.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `sigmoid_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`sigmoid_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_sigmoid_backward_out(
    grad_output: &Tensor,
    output: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(sigmoid_backward_out(grad_output, output, grad_input)) }
}

/// Runs PyTorch's `silu_backward`.
///
/// `silu_backward(Tensor grad_output, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn silu_backward(grad_output: &Tensor, input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::silu_backward, (grad_output.raw(), input.raw())) }
}

/// Like `silu_backward`, but panics on an error.
///
/// # Safety
/// As for [`silu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_silu_backward(grad_output: &Tensor, input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(silu_backward(grad_output, input)) }
}

/// Runs PyTorch's `silu_backward.grad_input`. Writes to `grad_input`.
///
/// `silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("silu_backward", "silu_backward.grad_input"))]
#[inline]
pub unsafe fn silu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::silu_backward_grad_input,
            (grad_output.raw(), input.raw(), grad_input.raw_mut()),
        )
    }
}

/// Like `silu_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`silu_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_silu_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    grad_input: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(silu_backward_out(grad_output, input, grad_input)) }
}

/// Runs PyTorch's `slice_backward`.
///
/// `slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn slice_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    start: i64,
    end: i64,
    step: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slice_backward,
            (grad_output.raw(), input_sizes.ints().raw(), dim, start, end, step),
        )
    }
}

/// Like `slice_backward`, but panics on an error.
///
/// # Safety
/// As for [`slice_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_slice_backward(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    start: i64,
    end: i64,
    step: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slice_backward(grad_output, input_sizes, dim, start, end, step)) }
}

/// Runs PyTorch's `slice_backward.out`. Writes to `out`.
///
/// `slice_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("slice_backward", "slice_backward.out"))]
#[inline]
pub unsafe fn slice_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    start: i64,
    end: i64,
    step: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slice_backward_out,
            (
                grad_output.raw(),
                input_sizes.ints().raw(),
                dim,
                start,
                end,
                step,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `slice_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`slice_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_slice_backward_out(
    grad_output: &Tensor,
    input_sizes: impl IntList,
    dim: i64,
    start: i64,
    end: i64,
    step: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(slice_backward_out(grad_output, input_sizes, dim, start, end, step, out))
    }
}

/// Views the storage of a tensor made by `slice` with the shape, strides and offset of its base `src`, undoing the slicing.
///
/// `slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`, in every release.
/// [`slice_inverse_with()`] overrides `dim=0`, `start=None`, `end=None`, `step=1`.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn slice_inverse(input: &Tensor, src: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { slice_inverse_with(input, src, identity) }
}

/// Like `slice_inverse`, but panics on an error.
///
/// # Safety
/// As for [`slice_inverse()`].
#[inline]
#[track_caller]
pub unsafe fn must_slice_inverse(input: &Tensor, src: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slice_inverse(input, src)) }
}

/// Like [`slice_inverse()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`slice_inverse()`].
#[inline]
pub unsafe fn slice_inverse_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(SliceInverseOptions) -> SliceInverseOptions,
) -> Result<Tensor> {
    let options = options(SliceInverseOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::slice_inverse,
            (
                input.raw(),
                src.raw(),
                options.dim,
                options.start.raw(),
                options.end.raw(),
                options.step,
            ),
        )
    }
}

/// Like `slice_inverse_with`, but panics on an error.
///
/// # Safety
/// As for [`slice_inverse()`].
#[inline]
#[track_caller]
pub unsafe fn must_slice_inverse_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(SliceInverseOptions) -> SliceInverseOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(slice_inverse_with(input, src, options)) }
}

/// The options of [`slice_inverse_with`].
#[must_use]
#[non_exhaustive]
pub struct SliceInverseOptions {
    pub(crate) dim: i64,
    pub(crate) start: Option<i64>,
    pub(crate) end: Option<i64>,
    pub(crate) step: i64,
}

impl Default for SliceInverseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dim: 0,
            start: None,
            end: None,
            step: 1,
        }
    }
}

impl SliceInverseOptions {
    /// Sets `dim`, which is `0` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }

    /// Sets `start`, which is `None` by default.
    #[inline]
    pub fn start(mut self, start: impl Into<Option<i64>>) -> Self {
        self.start = start.into();
        self
    }

    /// Sets `end`, which is `None` by default.
    #[inline]
    pub fn end(mut self, end: impl Into<Option<i64>>) -> Self {
        self.end = end.into();
        self
    }

    /// Sets `step`, which is `1` by default.
    #[inline]
    pub fn step(mut self, step: i64) -> Self {
        self.step = step;
        self
    }
}
