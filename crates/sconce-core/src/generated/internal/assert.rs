// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_assert_async`.
///
/// `_assert_async(Tensor self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _assert_async(input: &Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_assert_async, (input.raw(),)) }
}

/// Like `_assert_async`, but panics on an error.
///
/// # Safety
/// As for [`_assert_async()`].
#[inline]
#[track_caller]
pub unsafe fn must__assert_async(input: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_assert_async(input)) }
}

/// Runs PyTorch's `_assert_async.msg`.
///
/// `_assert_async.msg(Tensor self, str assert_msg) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_assert_async", "_assert_async.msg"))]
#[inline]
pub unsafe fn _assert_async_msg(input: &Tensor, assert_msg: &str) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_assert_async_msg, (input.raw(), assert_msg.raw())) }
}

/// Like `_assert_async_msg`, but panics on an error.
///
/// # Safety
/// As for [`_assert_async_msg()`].
#[inline]
#[track_caller]
pub unsafe fn must__assert_async_msg(input: &Tensor, assert_msg: &str) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_assert_async_msg(input, assert_msg)) }
}

/// Runs PyTorch's `_assert_scalar`.
///
/// `_assert_scalar(Scalar self, str assert_msg) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _assert_scalar(input: impl Into<Scalar>, assert_msg: &str) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_assert_scalar, (input.into().raw(), assert_msg.raw())) }
}

/// Like `_assert_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_assert_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__assert_scalar(input: impl Into<Scalar>, assert_msg: &str) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_assert_scalar(input, assert_msg)) }
}

/// Runs PyTorch's `_assert_tensor_metadata`.
///
/// `_assert_tensor_metadata(Tensor a, SymInt[]? size=None, SymInt[]? stride=None, ScalarType? dtype=None, *, Device? device=None, Layout? layout=None) -> ()`, in every release.
/// [`_assert_tensor_metadata_with()`] overrides `size=None`, `stride=None`, `dtype=None`, `device=None`, `layout=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _assert_tensor_metadata(a: &Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _assert_tensor_metadata_with(a, identity) }
}

/// Like `_assert_tensor_metadata`, but panics on an error.
///
/// # Safety
/// As for [`_assert_tensor_metadata()`].
#[inline]
#[track_caller]
pub unsafe fn must__assert_tensor_metadata(a: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_assert_tensor_metadata(a)) }
}

/// Like [`_assert_tensor_metadata()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_assert_tensor_metadata()`].
#[inline]
pub unsafe fn _assert_tensor_metadata_with(
    a: &Tensor,
    options: impl FnOnce(
        PrivateAssertTensorMetadataOptions,
    ) -> PrivateAssertTensorMetadataOptions,
) -> Result<()> {
    let options = options(PrivateAssertTensorMetadataOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_assert_tensor_metadata,
            (
                a.raw(),
                options.size.raw(),
                options.stride.raw(),
                options.dtype.raw(),
                options.device.raw(),
                options.layout.raw(),
            ),
        )
    }
}

/// Like `_assert_tensor_metadata_with`, but panics on an error.
///
/// # Safety
/// As for [`_assert_tensor_metadata()`].
#[inline]
#[track_caller]
pub unsafe fn must__assert_tensor_metadata_with(
    a: &Tensor,
    options: impl FnOnce(
        PrivateAssertTensorMetadataOptions,
    ) -> PrivateAssertTensorMetadataOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_assert_tensor_metadata_with(a, options)) }
}

/// The options of [`_assert_tensor_metadata_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateAssertTensorMetadataOptions {
    pub(crate) size: Option<Shape>,
    pub(crate) stride: Option<Shape>,
    pub(crate) dtype: Option<DType>,
    pub(crate) device: Option<Device>,
    pub(crate) layout: Option<Layout>,
}

impl Default for PrivateAssertTensorMetadataOptions {
    #[inline]
    fn default() -> Self {
        Self {
            size: None,
            stride: None,
            dtype: None,
            device: None,
            layout: None,
        }
    }
}

impl PrivateAssertTensorMetadataOptions {
    /// Sets `size`, which is `None` by default.
    #[inline]
    pub fn size(mut self, size: impl OptionalIntList) -> Self {
        self.size = size.optional_ints().map(to_shape);
        self
    }

    /// Sets `stride`, which is `None` by default.
    #[inline]
    pub fn stride(mut self, stride: impl OptionalIntList) -> Self {
        self.stride = stride.optional_ints().map(to_shape);
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }
}
