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
