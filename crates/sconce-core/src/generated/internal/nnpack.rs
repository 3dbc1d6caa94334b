// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_nnpack_available`.
///
/// `_nnpack_available() -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nnpack_available() -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_nnpack_available, ()) }
}

/// Like `_nnpack_available`, but panics on an error.
///
/// # Safety
/// As for [`_nnpack_available()`].
#[inline]
#[track_caller]
pub unsafe fn must__nnpack_available() -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nnpack_available()) }
}

/// Runs PyTorch's `_nnpack_spatial_convolution`.
///
/// `_nnpack_spatial_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1) -> Tensor`, in every release.
/// [`_nnpack_spatial_convolution_with()`] overrides `stride=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _nnpack_spatial_convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _nnpack_spatial_convolution_with(input, weight, bias, padding, identity) }
}

/// Like `_nnpack_spatial_convolution`, but panics on an error.
///
/// # Safety
/// As for [`_nnpack_spatial_convolution()`].
#[inline]
#[track_caller]
pub unsafe fn must__nnpack_spatial_convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nnpack_spatial_convolution(input, weight, bias, padding)) }
}

/// Like [`_nnpack_spatial_convolution()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nnpack_spatial_convolution()`].
#[inline]
pub unsafe fn _nnpack_spatial_convolution_with(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList<2>,
    options: impl FnOnce(
        PrivateNnpackSpatialConvolutionOptions,
    ) -> PrivateNnpackSpatialConvolutionOptions,
) -> Result<Tensor> {
    let options = options(PrivateNnpackSpatialConvolutionOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nnpack_spatial_convolution,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                options.stride.raw(),
            ),
        )
    }
}

/// Like `_nnpack_spatial_convolution_with`, but panics on an error.
///
/// # Safety
/// As for [`_nnpack_spatial_convolution()`].
#[inline]
#[track_caller]
pub unsafe fn must__nnpack_spatial_convolution_with(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList<2>,
    options: impl FnOnce(
        PrivateNnpackSpatialConvolutionOptions,
    ) -> PrivateNnpackSpatialConvolutionOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_nnpack_spatial_convolution_with(input, weight, bias, padding, options))
    }
}

/// The options of [`_nnpack_spatial_convolution_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNnpackSpatialConvolutionOptions {
    pub(crate) stride: Shape,
}

impl Default for PrivateNnpackSpatialConvolutionOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1, 1]),
        }
    }
}

impl PrivateNnpackSpatialConvolutionOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }
}

/// Runs PyTorch's `_nnpack_spatial_convolution.out`. Writes to `out`.
///
/// `_nnpack_spatial_convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_nnpack_spatial_convolution_out_with()`] overrides `stride=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_nnpack_spatial_convolution", "_nnpack_spatial_convolution.out"))]
#[inline]
pub unsafe fn _nnpack_spatial_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _nnpack_spatial_convolution_out_with(input, weight, bias, padding, out, identity)
    }
}

/// Like `_nnpack_spatial_convolution_out`, but panics on an error.
///
/// # Safety
/// As for [`_nnpack_spatial_convolution_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nnpack_spatial_convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_nnpack_spatial_convolution_out(input, weight, bias, padding, out)) }
}

/// Like [`_nnpack_spatial_convolution_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_nnpack_spatial_convolution_out()`].
#[inline]
pub unsafe fn _nnpack_spatial_convolution_out_with(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNnpackSpatialConvolutionOutOptions,
    ) -> PrivateNnpackSpatialConvolutionOutOptions,
) -> Result<()> {
    let options = options(PrivateNnpackSpatialConvolutionOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_nnpack_spatial_convolution_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                padding.ints().raw(),
                options.stride.raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_nnpack_spatial_convolution_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_nnpack_spatial_convolution_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__nnpack_spatial_convolution_out_with(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    padding: impl IntList<2>,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateNnpackSpatialConvolutionOutOptions,
    ) -> PrivateNnpackSpatialConvolutionOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _nnpack_spatial_convolution_out_with(
                input,
                weight,
                bias,
                padding,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_nnpack_spatial_convolution_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateNnpackSpatialConvolutionOutOptions {
    pub(crate) stride: Shape,
}

impl Default for PrivateNnpackSpatialConvolutionOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            stride: Shape::from([1, 1]),
        }
    }
}

impl PrivateNnpackSpatialConvolutionOutOptions {
    /// Sets `stride`, which is `1` by default.
    #[inline]
    pub fn stride(mut self, stride: impl IntList<2>) -> Self {
        self.stride = to_shape(stride.ints());
        self
    }
}
