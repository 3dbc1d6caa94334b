// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_index_put_impl`.
///
/// `_index_put_impl(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor`, in every release.
/// [`_index_put_impl_with()`] overrides `accumulate=False`, `unsafe_=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _index_put_impl(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _index_put_impl_with(input, indices, values, identity) }
}

/// Like `_index_put_impl`, but panics on an error.
///
/// # Safety
/// As for [`_index_put_impl()`].
#[inline]
#[track_caller]
pub unsafe fn must__index_put_impl(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_index_put_impl(input, indices, values)) }
}

/// Like [`_index_put_impl()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_index_put_impl()`].
#[inline]
pub unsafe fn _index_put_impl_with(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    options: impl FnOnce(PrivateIndexPutImplOptions) -> PrivateIndexPutImplOptions,
) -> Result<Tensor> {
    let options = options(PrivateIndexPutImplOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_index_put_impl,
            (
                input.raw(),
                indices.optional_tensors().raw(),
                values.raw(),
                options.accumulate,
                options.unsafe_,
            ),
        )
    }
}

/// Like `_index_put_impl_with`, but panics on an error.
///
/// # Safety
/// As for [`_index_put_impl()`].
#[inline]
#[track_caller]
pub unsafe fn must__index_put_impl_with(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    options: impl FnOnce(PrivateIndexPutImplOptions) -> PrivateIndexPutImplOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_index_put_impl_with(input, indices, values, options)) }
}

/// The options of [`_index_put_impl_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateIndexPutImplOptions {
    pub(crate) accumulate: bool,
    pub(crate) unsafe_: bool,
}

impl Default for PrivateIndexPutImplOptions {
    #[inline]
    fn default() -> Self {
        Self {
            accumulate: false,
            unsafe_: false,
        }
    }
}

impl PrivateIndexPutImplOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }

    /// Sets `unsafe_`, which is `False` by default.
    #[inline]
    pub fn unsafe_(mut self, unsafe_: bool) -> Self {
        self.unsafe_ = unsafe_;
        self
    }
}

/// Runs PyTorch's `_index_put_impl_`. In place.
///
/// `_index_put_impl_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor(a!)`, in every release.
/// [`_index_put_impl_with_()`] overrides `accumulate=False`, `unsafe_=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _index_put_impl_(
    input: &mut Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _index_put_impl_with_(input, indices, values, identity) }
}

/// Like `_index_put_impl_`, but panics on an error.
///
/// # Safety
/// As for [`_index_put_impl_()`].
#[inline]
#[track_caller]
pub unsafe fn must__index_put_impl_(
    input: &mut Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_index_put_impl_(input, indices, values)) }
}

/// Like [`_index_put_impl_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_index_put_impl_()`].
#[inline]
pub unsafe fn _index_put_impl_with_(
    input: &mut Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    options: impl FnOnce(
        PrivateIndexPutImplInPlaceOptions,
    ) -> PrivateIndexPutImplInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateIndexPutImplInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_index_put_impl_,
            (
                input.raw_mut(),
                indices.optional_tensors().raw(),
                values.raw(),
                options.accumulate,
                options.unsafe_,
            ),
        )
    }
}

/// Like `_index_put_impl_with_`, but panics on an error.
///
/// # Safety
/// As for [`_index_put_impl_()`].
#[inline]
#[track_caller]
pub unsafe fn must__index_put_impl_with_(
    input: &mut Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    options: impl FnOnce(
        PrivateIndexPutImplInPlaceOptions,
    ) -> PrivateIndexPutImplInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_index_put_impl_with_(input, indices, values, options)) }
}

/// The options of [`_index_put_impl_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateIndexPutImplInPlaceOptions {
    pub(crate) accumulate: bool,
    pub(crate) unsafe_: bool,
}

impl Default for PrivateIndexPutImplInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            accumulate: false,
            unsafe_: false,
        }
    }
}

impl PrivateIndexPutImplInPlaceOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }

    /// Sets `unsafe_`, which is `False` by default.
    #[inline]
    pub fn unsafe_(mut self, unsafe_: bool) -> Self {
        self.unsafe_ = unsafe_;
        self
    }
}

/// Runs PyTorch's `_index_put_impl.out`. Writes to `out`.
///
/// `_index_put_impl.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_index_put_impl_out_with()`] overrides `accumulate=False`, `unsafe_=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_index_put_impl", "_index_put_impl.out"))]
#[inline]
pub unsafe fn _index_put_impl_out(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _index_put_impl_out_with(input, indices, values, out, identity) }
}

/// Like `_index_put_impl_out`, but panics on an error.
///
/// # Safety
/// As for [`_index_put_impl_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__index_put_impl_out(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_index_put_impl_out(input, indices, values, out)) }
}

/// Like [`_index_put_impl_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_index_put_impl_out()`].
#[inline]
pub unsafe fn _index_put_impl_out_with(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateIndexPutImplOutOptions) -> PrivateIndexPutImplOutOptions,
) -> Result<()> {
    let options = options(PrivateIndexPutImplOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_index_put_impl_out,
            (
                input.raw(),
                indices.optional_tensors().raw(),
                values.raw(),
                options.accumulate,
                options.unsafe_,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_index_put_impl_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_index_put_impl_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__index_put_impl_out_with(
    input: &Tensor,
    indices: impl OptionalTensorList,
    values: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateIndexPutImplOutOptions) -> PrivateIndexPutImplOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_index_put_impl_out_with(input, indices, values, out, options)) }
}

/// The options of [`_index_put_impl_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateIndexPutImplOutOptions {
    pub(crate) accumulate: bool,
    pub(crate) unsafe_: bool,
}

impl Default for PrivateIndexPutImplOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            accumulate: false,
            unsafe_: false,
        }
    }
}

impl PrivateIndexPutImplOutOptions {
    /// Sets `accumulate`, which is `False` by default.
    #[inline]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }

    /// Sets `unsafe_`, which is `False` by default.
    #[inline]
    pub fn unsafe_(mut self, unsafe_: bool) -> Self {
        self.unsafe_ = unsafe_;
        self
    }
}

/// Runs PyTorch's `index_select_backward`.
///
/// `index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn index_select_backward(
    grad: &Tensor,
    self_sizes: impl IntList,
    dim: i64,
    index: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::index_select_backward,
            (grad.raw(), self_sizes.ints().raw(), dim, index.raw()),
        )
    }
}

/// Like `index_select_backward`, but panics on an error.
///
/// # Safety
/// As for [`index_select_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_index_select_backward(
    grad: &Tensor,
    self_sizes: impl IntList,
    dim: i64,
    index: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(index_select_backward(grad, self_sizes, dim, index)) }
}

/// Runs PyTorch's `_indices`.
///
/// `_indices(Tensor(a) self) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _indices(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_indices, (input.raw(),)) }
}

/// Like `_indices`, but panics on an error.
///
/// # Safety
/// As for [`_indices()`].
#[inline]
#[track_caller]
pub unsafe fn must__indices(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_indices(input)) }
}

/// Runs PyTorch's `_indices_copy`.
///
/// `_indices_copy(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _indices_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_indices_copy, (input.raw(),)) }
}

/// Like `_indices_copy`, but panics on an error.
///
/// # Safety
/// As for [`_indices_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__indices_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_indices_copy(input)) }
}

/// Runs PyTorch's `_indices_copy.out`. Writes to `out`.
///
/// `_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_indices_copy", "_indices_copy.out"))]
#[inline]
pub unsafe fn _indices_copy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_indices_copy_out, (input.raw(), out.raw_mut())) }
}

/// Like `_indices_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_indices_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__indices_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_indices_copy_out(input, out)) }
}

/// Runs PyTorch's `infinitely_differentiable_gelu_backward`.
///
/// `infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn infinitely_differentiable_gelu_backward(
    grad: &Tensor,
    input: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::infinitely_differentiable_gelu_backward, (grad.raw(), input.raw()))
    }
}

/// Like `infinitely_differentiable_gelu_backward`, but panics on an error.
///
/// # Safety
/// As for [`infinitely_differentiable_gelu_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_infinitely_differentiable_gelu_backward(
    grad: &Tensor,
    input: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(infinitely_differentiable_gelu_backward(grad, input)) }
}

/// Runs PyTorch's `_int_mm`.
///
/// `_int_mm(Tensor self, Tensor mat2) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _int_mm(input: &Tensor, mat2: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_int_mm, (input.raw(), mat2.raw())) }
}

/// Like `_int_mm`, but panics on an error.
///
/// # Safety
/// As for [`_int_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__int_mm(input: &Tensor, mat2: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_int_mm(input, mat2)) }
}

/// Runs PyTorch's `_int_mm.out`. Writes to `out`.
///
/// `_int_mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_int_mm", "_int_mm.out"))]
#[inline]
pub unsafe fn _int_mm_out(
    input: &Tensor,
    mat2: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_int_mm_out, (input.raw(), mat2.raw(), out.raw_mut())) }
}

/// Like `_int_mm_out`, but panics on an error.
///
/// # Safety
/// As for [`_int_mm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__int_mm_out(input: &Tensor, mat2: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_int_mm_out(input, mat2, out)) }
}

/// Runs PyTorch's `_is_all_true`.
///
/// `_is_all_true(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _is_all_true(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_is_all_true, (input.raw(),)) }
}

/// Like `_is_all_true`, but panics on an error.
///
/// # Safety
/// As for [`_is_all_true()`].
#[inline]
#[track_caller]
pub unsafe fn must__is_all_true(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_is_all_true(input)) }
}

/// Runs PyTorch's `_is_any_true`.
///
/// `_is_any_true(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _is_any_true(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_is_any_true, (input.raw(),)) }
}

/// Like `_is_any_true`, but panics on an error.
///
/// # Safety
/// As for [`_is_any_true()`].
#[inline]
#[track_caller]
pub unsafe fn must__is_any_true(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_is_any_true(input)) }
}

/// Runs PyTorch's `_is_zerotensor`.
///
/// `_is_zerotensor(Tensor self) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _is_zerotensor(input: &Tensor) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_is_zerotensor, (input.raw(),)) }
}

/// Like `_is_zerotensor`, but panics on an error.
///
/// # Safety
/// As for [`_is_zerotensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__is_zerotensor(input: &Tensor) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_is_zerotensor(input)) }
}

/// Runs PyTorch's `_jagged_to_padded_dense_forward`.
///
/// `_jagged_to_padded_dense_forward(Tensor values, Tensor[] offsets, SymInt[] max_lengths, float padding_value=0.0) -> Tensor`, in every release.
/// [`_jagged_to_padded_dense_forward_with()`] overrides `padding_value=0.0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _jagged_to_padded_dense_forward(
    values: &Tensor,
    offsets: impl TensorList,
    max_lengths: impl IntList,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _jagged_to_padded_dense_forward_with(values, offsets, max_lengths, identity)
    }
}

/// Like `_jagged_to_padded_dense_forward`, but panics on an error.
///
/// # Safety
/// As for [`_jagged_to_padded_dense_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__jagged_to_padded_dense_forward(
    values: &Tensor,
    offsets: impl TensorList,
    max_lengths: impl IntList,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_jagged_to_padded_dense_forward(values, offsets, max_lengths)) }
}

/// Like [`_jagged_to_padded_dense_forward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_jagged_to_padded_dense_forward()`].
#[inline]
pub unsafe fn _jagged_to_padded_dense_forward_with(
    values: &Tensor,
    offsets: impl TensorList,
    max_lengths: impl IntList,
    options: impl FnOnce(
        PrivateJaggedToPaddedDenseForwardOptions,
    ) -> PrivateJaggedToPaddedDenseForwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateJaggedToPaddedDenseForwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_jagged_to_padded_dense_forward,
            (
                values.raw(),
                offsets.tensors().raw(),
                max_lengths.ints().raw(),
                options.padding_value,
            ),
        )
    }
}

/// Like `_jagged_to_padded_dense_forward_with`, but panics on an error.
///
/// # Safety
/// As for [`_jagged_to_padded_dense_forward()`].
#[inline]
#[track_caller]
pub unsafe fn must__jagged_to_padded_dense_forward_with(
    values: &Tensor,
    offsets: impl TensorList,
    max_lengths: impl IntList,
    options: impl FnOnce(
        PrivateJaggedToPaddedDenseForwardOptions,
    ) -> PrivateJaggedToPaddedDenseForwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_jagged_to_padded_dense_forward_with(values, offsets, max_lengths, options))
    }
}

/// The options of [`_jagged_to_padded_dense_forward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateJaggedToPaddedDenseForwardOptions {
    pub(crate) padding_value: f64,
}

impl Default for PrivateJaggedToPaddedDenseForwardOptions {
    #[inline]
    fn default() -> Self {
        Self { padding_value: 0.0 }
    }
}

impl PrivateJaggedToPaddedDenseForwardOptions {
    /// Sets `padding_value`, which is `0.0` by default.
    #[inline]
    pub fn padding_value(mut self, padding_value: f64) -> Self {
        self.padding_value = padding_value;
        self
    }
}
