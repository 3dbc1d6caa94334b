// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_coalesce`.
///
/// `_coalesce(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _coalesce(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_coalesce, (input.raw(),)) }
}

/// Like `_coalesce`, but panics on an error.
///
/// # Safety
/// As for [`_coalesce()`].
#[inline]
#[track_caller]
pub unsafe fn must__coalesce(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_coalesce(input)) }
}

/// Runs PyTorch's `_coalesce.out`. Writes to `out`.
///
/// `_coalesce.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_coalesce", "_coalesce.out"))]
#[inline]
pub unsafe fn _coalesce_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_coalesce_out, (input.raw(), out.raw_mut())) }
}

/// Like `_coalesce_out`, but panics on an error.
///
/// # Safety
/// As for [`_coalesce_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__coalesce_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_coalesce_out(input, out)) }
}

/// Runs PyTorch's `_coalesced`.
///
/// `_coalesced(Tensor self, bool coalesced) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _coalesced(input: &Tensor, coalesced: bool) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_coalesced, (input.raw(), coalesced)) }
}

/// Like `_coalesced`, but panics on an error.
///
/// # Safety
/// As for [`_coalesced()`].
#[inline]
#[track_caller]
pub unsafe fn must__coalesced(input: &Tensor, coalesced: bool) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_coalesced(input, coalesced)) }
}

/// Runs PyTorch's `_coalesced_`. In place.
///
/// `_coalesced_(Tensor(a!) self, bool coalesced) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _coalesced_(input: &mut Tensor, coalesced: bool) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_coalesced_, (input.raw_mut(), coalesced)) }
}

/// Like `_coalesced_`, but panics on an error.
///
/// # Safety
/// As for [`_coalesced_()`].
#[inline]
#[track_caller]
pub unsafe fn must__coalesced_(input: &mut Tensor, coalesced: bool) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_coalesced_(input, coalesced)) }
}

/// Runs PyTorch's `_coalesced.out`. Writes to `out`.
///
/// `_coalesced.out(Tensor self, bool coalesced, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_coalesced", "_coalesced.out"))]
#[inline]
pub unsafe fn _coalesced_out(
    input: &Tensor,
    coalesced: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_coalesced_out, (input.raw(), coalesced, out.raw_mut())) }
}

/// Like `_coalesced_out`, but panics on an error.
///
/// # Safety
/// As for [`_coalesced_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__coalesced_out(input: &Tensor, coalesced: bool, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_coalesced_out(input, coalesced, out)) }
}

/// Runs PyTorch's `_compute_linear_combination`.
///
/// `_compute_linear_combination(Tensor input, Tensor coefficients) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _compute_linear_combination(
    input: &Tensor,
    coefficients: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_compute_linear_combination, (input.raw(), coefficients.raw())) }
}

/// Like `_compute_linear_combination`, but panics on an error.
///
/// # Safety
/// As for [`_compute_linear_combination()`].
#[inline]
#[track_caller]
pub unsafe fn must__compute_linear_combination(
    input: &Tensor,
    coefficients: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_compute_linear_combination(input, coefficients)) }
}

/// Runs PyTorch's `_compute_linear_combination.out`. Writes to `out`.
///
/// `_compute_linear_combination.out(Tensor input, Tensor coefficients, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_compute_linear_combination", "_compute_linear_combination.out"))]
#[inline]
pub unsafe fn _compute_linear_combination_out(
    input: &Tensor,
    coefficients: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_compute_linear_combination_out,
            (input.raw(), coefficients.raw(), out.raw_mut()),
        )
    }
}

/// Like `_compute_linear_combination_out`, but panics on an error.
///
/// # Safety
/// As for [`_compute_linear_combination_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__compute_linear_combination_out(
    input: &Tensor,
    coefficients: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_compute_linear_combination_out(input, coefficients, out)) }
}

/// Runs PyTorch's `_conj`.
///
/// `_conj(Tensor(a) self) -> Tensor(a)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _conj(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_conj, (input.raw(),)) }
}

/// Like `_conj`, but panics on an error.
///
/// # Safety
/// As for [`_conj()`].
#[inline]
#[track_caller]
pub unsafe fn must__conj(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_conj(input)) }
}

/// Runs PyTorch's `_conj_copy`.
///
/// `_conj_copy(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _conj_copy(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_conj_copy, (input.raw(),)) }
}

/// Like `_conj_copy`, but panics on an error.
///
/// # Safety
/// As for [`_conj_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__conj_copy(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_conj_copy(input)) }
}

/// Runs PyTorch's `_conj_copy.out`. Writes to `out`.
///
/// `_conj_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_conj_copy", "_conj_copy.out"))]
#[inline]
pub unsafe fn _conj_copy_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_conj_copy_out, (input.raw(), out.raw_mut())) }
}

/// Like `_conj_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_conj_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__conj_copy_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_conj_copy_out(input, out)) }
}

/// Runs PyTorch's `_conj_physical`.
///
/// `_conj_physical(Tensor self) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _conj_physical(input: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_conj_physical, (input.raw(),)) }
}

/// Like `_conj_physical`, but panics on an error.
///
/// # Safety
/// As for [`_conj_physical()`].
#[inline]
#[track_caller]
pub unsafe fn must__conj_physical(input: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_conj_physical(input)) }
}

/// Runs PyTorch's `_conj_physical.out`. Writes to `out`.
///
/// `_conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_conj_physical", "_conj_physical.out"))]
#[inline]
pub unsafe fn _conj_physical_out(input: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_conj_physical_out, (input.raw(), out.raw_mut())) }
}

/// Like `_conj_physical_out`, but panics on an error.
///
/// # Safety
/// As for [`_conj_physical_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__conj_physical_out(input: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_conj_physical_out(input, out)) }
}

/// Runs PyTorch's `_conv_depthwise2d`.
///
/// `_conv_depthwise2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _conv_depthwise2d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_conv_depthwise2d,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
            ),
        )
    }
}

/// Like `_conv_depthwise2d`, but panics on an error.
///
/// # Safety
/// As for [`_conv_depthwise2d()`].
#[inline]
#[track_caller]
pub unsafe fn must__conv_depthwise2d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _conv_depthwise2d(
                input,
                weight,
                kernel_size,
                bias,
                stride,
                padding,
                dilation,
            ),
        )
    }
}

/// Runs PyTorch's `_conv_depthwise2d.out`. Writes to `out`.
///
/// `_conv_depthwise2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_conv_depthwise2d", "_conv_depthwise2d.out"))]
#[inline]
pub unsafe fn _conv_depthwise2d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_conv_depthwise2d_out,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_conv_depthwise2d_out`, but panics on an error.
///
/// # Safety
/// As for [`_conv_depthwise2d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__conv_depthwise2d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<2>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<2>,
    padding: impl IntList<2>,
    dilation: impl IntList<2>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _conv_depthwise2d_out(
                input,
                weight,
                kernel_size,
                bias,
                stride,
                padding,
                dilation,
                out,
            ),
        )
    }
}

/// Runs a 3-D convolution in which each input channel has its own filters. It has no CPU kernel; prefer `conv3d` with `groups`.
///
/// `conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn conv_depthwise3d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::conv_depthwise3d,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
            ),
        )
    }
}

/// Like `conv_depthwise3d`, but panics on an error.
///
/// # Safety
/// As for [`conv_depthwise3d()`].
#[inline]
#[track_caller]
pub unsafe fn must_conv_depthwise3d(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            conv_depthwise3d(input, weight, kernel_size, bias, stride, padding, dilation),
        )
    }
}

/// Runs a 3-D convolution in which each input channel has its own filters. It has no CPU kernel; prefer `conv3d` with `groups`. Writes to `out`.
///
/// `conv_depthwise3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("conv_depthwise3d", "conv_depthwise3d.out"))]
#[inline]
pub unsafe fn conv_depthwise3d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::conv_depthwise3d_out,
            (
                input.raw(),
                weight.raw(),
                kernel_size.ints().raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                out.raw_mut(),
            ),
        )
    }
}

/// Like `conv_depthwise3d_out`, but panics on an error.
///
/// # Safety
/// As for [`conv_depthwise3d_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_conv_depthwise3d_out(
    input: &Tensor,
    weight: &Tensor,
    kernel_size: impl IntList<3>,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList<3>,
    padding: impl IntList<3>,
    dilation: impl IntList<3>,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            conv_depthwise3d_out(
                input,
                weight,
                kernel_size,
                bias,
                stride,
                padding,
                dilation,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `conv_tbc_backward`.
///
/// `conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn conv_tbc_backward(
    self_: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias: &Tensor,
    pad: i64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::conv_tbc_backward,
            (self_.raw(), input.raw(), weight.raw(), bias.raw(), pad),
        )
    }
}

/// Like `conv_tbc_backward`, but panics on an error.
///
/// # Safety
/// As for [`conv_tbc_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_conv_tbc_backward(
    self_: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias: &Tensor,
    pad: i64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(conv_tbc_backward(self_, input, weight, bias, pad)) }
}

/// Runs PyTorch's `_convert_indices_from_coo_to_csr`.
///
/// `_convert_indices_from_coo_to_csr(Tensor self, int size, *, bool out_int32=False) -> Tensor`, in every release.
/// [`_convert_indices_from_coo_to_csr_with()`] overrides `out_int32=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convert_indices_from_coo_to_csr(
    input: &Tensor,
    size: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _convert_indices_from_coo_to_csr_with(input, size, identity) }
}

/// Like `_convert_indices_from_coo_to_csr`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_coo_to_csr(
    input: &Tensor,
    size: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_coo_to_csr(input, size)) }
}

/// Like [`_convert_indices_from_coo_to_csr()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr()`].
#[inline]
pub unsafe fn _convert_indices_from_coo_to_csr_with(
    input: &Tensor,
    size: i64,
    options: impl FnOnce(
        PrivateConvertIndicesFromCooToCsrOptions,
    ) -> PrivateConvertIndicesFromCooToCsrOptions,
) -> Result<Tensor> {
    let options = options(PrivateConvertIndicesFromCooToCsrOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convert_indices_from_coo_to_csr,
            (input.raw(), size, options.out_int32),
        )
    }
}

/// Like `_convert_indices_from_coo_to_csr_with`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_coo_to_csr_with(
    input: &Tensor,
    size: i64,
    options: impl FnOnce(
        PrivateConvertIndicesFromCooToCsrOptions,
    ) -> PrivateConvertIndicesFromCooToCsrOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_coo_to_csr_with(input, size, options)) }
}

/// The options of [`_convert_indices_from_coo_to_csr_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateConvertIndicesFromCooToCsrOptions {
    pub(crate) out_int32: bool,
}

impl Default for PrivateConvertIndicesFromCooToCsrOptions {
    #[inline]
    fn default() -> Self {
        Self { out_int32: false }
    }
}

impl PrivateConvertIndicesFromCooToCsrOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }
}

/// Runs PyTorch's `_convert_indices_from_coo_to_csr.out`. Writes to `out`.
///
/// `_convert_indices_from_coo_to_csr.out(Tensor self, int size, *, bool out_int32=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_convert_indices_from_coo_to_csr_out_with()`] overrides `out_int32=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_convert_indices_from_coo_to_csr", "_convert_indices_from_coo_to_csr.out"))]
#[inline]
pub unsafe fn _convert_indices_from_coo_to_csr_out(
    input: &Tensor,
    size: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _convert_indices_from_coo_to_csr_out_with(input, size, out, identity) }
}

/// Like `_convert_indices_from_coo_to_csr_out`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_coo_to_csr_out(
    input: &Tensor,
    size: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_coo_to_csr_out(input, size, out)) }
}

/// Like [`_convert_indices_from_coo_to_csr_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr_out()`].
#[inline]
pub unsafe fn _convert_indices_from_coo_to_csr_out_with(
    input: &Tensor,
    size: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCooToCsrOutOptions,
    ) -> PrivateConvertIndicesFromCooToCsrOutOptions,
) -> Result<()> {
    let options = options(PrivateConvertIndicesFromCooToCsrOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convert_indices_from_coo_to_csr_out,
            (input.raw(), size, options.out_int32, out.raw_mut()),
        )
    }
}

/// Like `_convert_indices_from_coo_to_csr_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_coo_to_csr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_coo_to_csr_out_with(
    input: &Tensor,
    size: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCooToCsrOutOptions,
    ) -> PrivateConvertIndicesFromCooToCsrOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_coo_to_csr_out_with(input, size, out, options)) }
}

/// The options of [`_convert_indices_from_coo_to_csr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateConvertIndicesFromCooToCsrOutOptions {
    pub(crate) out_int32: bool,
}

impl Default for PrivateConvertIndicesFromCooToCsrOutOptions {
    #[inline]
    fn default() -> Self {
        Self { out_int32: false }
    }
}

impl PrivateConvertIndicesFromCooToCsrOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }
}

/// Runs PyTorch's `_convert_indices_from_csr_to_coo`.
///
/// `_convert_indices_from_csr_to_coo(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False) -> Tensor`, in every release.
/// [`_convert_indices_from_csr_to_coo_with()`] overrides `out_int32=False`, `transpose=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convert_indices_from_csr_to_coo(
    crow_indices: &Tensor,
    col_indices: &Tensor,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _convert_indices_from_csr_to_coo_with(crow_indices, col_indices, identity) }
}

/// Like `_convert_indices_from_csr_to_coo`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_csr_to_coo(
    crow_indices: &Tensor,
    col_indices: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_csr_to_coo(crow_indices, col_indices)) }
}

/// Like [`_convert_indices_from_csr_to_coo()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo()`].
#[inline]
pub unsafe fn _convert_indices_from_csr_to_coo_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCsrToCooOptions,
    ) -> PrivateConvertIndicesFromCsrToCooOptions,
) -> Result<Tensor> {
    let options = options(PrivateConvertIndicesFromCsrToCooOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convert_indices_from_csr_to_coo,
            (crow_indices.raw(), col_indices.raw(), options.out_int32, options.transpose),
        )
    }
}

/// Like `_convert_indices_from_csr_to_coo_with`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_csr_to_coo_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCsrToCooOptions,
    ) -> PrivateConvertIndicesFromCsrToCooOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_convert_indices_from_csr_to_coo_with(crow_indices, col_indices, options))
    }
}

/// The options of [`_convert_indices_from_csr_to_coo_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateConvertIndicesFromCsrToCooOptions {
    pub(crate) out_int32: bool,
    pub(crate) transpose: bool,
}

impl Default for PrivateConvertIndicesFromCsrToCooOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            transpose: false,
        }
    }
}

impl PrivateConvertIndicesFromCsrToCooOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }
}

/// Runs PyTorch's `_convert_indices_from_csr_to_coo.out`. Writes to `out`.
///
/// `_convert_indices_from_csr_to_coo.out(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_convert_indices_from_csr_to_coo_out_with()`] overrides `out_int32=False`, `transpose=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_convert_indices_from_csr_to_coo", "_convert_indices_from_csr_to_coo.out"))]
#[inline]
pub unsafe fn _convert_indices_from_csr_to_coo_out(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _convert_indices_from_csr_to_coo_out_with(
            crow_indices,
            col_indices,
            out,
            identity,
        )
    }
}

/// Like `_convert_indices_from_csr_to_coo_out`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_csr_to_coo_out(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_indices_from_csr_to_coo_out(crow_indices, col_indices, out)) }
}

/// Like [`_convert_indices_from_csr_to_coo_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo_out()`].
#[inline]
pub unsafe fn _convert_indices_from_csr_to_coo_out_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCsrToCooOutOptions,
    ) -> PrivateConvertIndicesFromCsrToCooOutOptions,
) -> Result<()> {
    let options = options(PrivateConvertIndicesFromCsrToCooOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convert_indices_from_csr_to_coo_out,
            (
                crow_indices.raw(),
                col_indices.raw(),
                options.out_int32,
                options.transpose,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_convert_indices_from_csr_to_coo_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_convert_indices_from_csr_to_coo_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_indices_from_csr_to_coo_out_with(
    crow_indices: &Tensor,
    col_indices: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateConvertIndicesFromCsrToCooOutOptions,
    ) -> PrivateConvertIndicesFromCsrToCooOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _convert_indices_from_csr_to_coo_out_with(
                crow_indices,
                col_indices,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_convert_indices_from_csr_to_coo_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateConvertIndicesFromCsrToCooOutOptions {
    pub(crate) out_int32: bool,
    pub(crate) transpose: bool,
}

impl Default for PrivateConvertIndicesFromCsrToCooOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            out_int32: false,
            transpose: false,
        }
    }
}

impl PrivateConvertIndicesFromCsrToCooOutOptions {
    /// Sets `out_int32`, which is `False` by default.
    #[inline]
    pub fn out_int32(mut self, out_int32: bool) -> Self {
        self.out_int32 = out_int32;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }
}

/// Runs PyTorch's `_convert_weight_to_int4pack`.
///
/// `_convert_weight_to_int4pack(Tensor self, int innerKTiles) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convert_weight_to_int4pack(
    input: &Tensor,
    inner_k_tiles: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_convert_weight_to_int4pack, (input.raw(), inner_k_tiles)) }
}

/// Like `_convert_weight_to_int4pack`, but panics on an error.
///
/// # Safety
/// As for [`_convert_weight_to_int4pack()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_weight_to_int4pack(
    input: &Tensor,
    inner_k_tiles: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_weight_to_int4pack(input, inner_k_tiles)) }
}

/// Runs PyTorch's `_convert_weight_to_int4pack_for_cpu`.
///
/// `_convert_weight_to_int4pack_for_cpu(Tensor self, int innerKTiles) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convert_weight_to_int4pack_for_cpu(
    input: &Tensor,
    inner_k_tiles: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_convert_weight_to_int4pack_for_cpu, (input.raw(), inner_k_tiles))
    }
}

/// Like `_convert_weight_to_int4pack_for_cpu`, but panics on an error.
///
/// # Safety
/// As for [`_convert_weight_to_int4pack_for_cpu()`].
#[inline]
#[track_caller]
pub unsafe fn must__convert_weight_to_int4pack_for_cpu(
    input: &Tensor,
    inner_k_tiles: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_convert_weight_to_int4pack_for_cpu(input, inner_k_tiles)) }
}

/// Runs PyTorch's `_convolution`.
///
/// `_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
    allow_tf32: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convolution,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
                allow_tf32,
            ),
        )
    }
}

/// Like `_convolution`, but panics on an error.
///
/// # Safety
/// As for [`_convolution()`].
#[inline]
#[track_caller]
pub unsafe fn must__convolution(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
    allow_tf32: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _convolution(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
                allow_tf32,
            ),
        )
    }
}

/// Runs PyTorch's `_convolution.deprecated`.
///
/// `_convolution.deprecated(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, int[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_convolution", "_convolution.deprecated"))]
#[inline]
pub unsafe fn _convolution_deprecated(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convolution_deprecated,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
            ),
        )
    }
}

/// Like `_convolution_deprecated`, but panics on an error.
///
/// # Safety
/// As for [`_convolution_deprecated()`].
#[inline]
#[track_caller]
pub unsafe fn must__convolution_deprecated(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _convolution_deprecated(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
            ),
        )
    }
}

/// Runs PyTorch's `_convolution.out`. Writes to `out`.
///
/// `_convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_convolution", "_convolution.out"))]
#[inline]
pub unsafe fn _convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
    allow_tf32: bool,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convolution_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
                allow_tf32,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_convolution_out`, but panics on an error.
///
/// # Safety
/// As for [`_convolution_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__convolution_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    benchmark: bool,
    deterministic: bool,
    cudnn_enabled: bool,
    allow_tf32: bool,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _convolution_out(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                benchmark,
                deterministic,
                cudnn_enabled,
                allow_tf32,
                out,
            ),
        )
    }
}

/// Runs PyTorch's `convolution_backward`.
///
/// `convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn convolution_backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_sizes: impl OptionalIntList,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_backward,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                bias_sizes.optional_ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `convolution_backward`, but panics on an error.
///
/// # Safety
/// As for [`convolution_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_backward(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_sizes: impl OptionalIntList,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_backward(
                grad_output,
                input,
                weight,
                bias_sizes,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `convolution_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `convolution_backward.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("convolution_backward", "convolution_backward.out"))]
#[inline]
pub unsafe fn convolution_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_sizes: impl OptionalIntList,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_backward_out,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                bias_sizes.optional_ints().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `convolution_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`convolution_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_backward_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    bias_sizes: impl OptionalIntList,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_backward_out(
                grad_output,
                input,
                weight,
                bias_sizes,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `convolution_backward_overrideable`.
///
/// `convolution_backward_overrideable(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn convolution_backward_overrideable(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_backward_overrideable,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `convolution_backward_overrideable`, but panics on an error.
///
/// # Safety
/// As for [`convolution_backward_overrideable()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_backward_overrideable(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_backward_overrideable(
                grad_output,
                input,
                weight,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `convolution_backward_overrideable.out`. Writes to `out0`, `out1`, `out2`.
///
/// `convolution_backward_overrideable.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias("convolution_backward_overrideable", "convolution_backward_overrideable.out")
)]
#[inline]
pub unsafe fn convolution_backward_overrideable_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_backward_overrideable_out,
            (
                grad_output.raw(),
                input.raw(),
                weight.raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                output_mask.raw(),
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
            ),
        )
    }
}

/// Like `convolution_backward_overrideable_out`, but panics on an error.
///
/// # Safety
/// As for [`convolution_backward_overrideable_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_backward_overrideable_out(
    grad_output: &Tensor,
    input: &Tensor,
    weight: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_backward_overrideable_out(
                grad_output,
                input,
                weight,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                output_mask,
                out0,
                out1,
                out2,
            ),
        )
    }
}

/// Runs PyTorch's `_convolution_double_backward`.
///
/// `_convolution_double_backward(Tensor? ggI, Tensor? ggW, Tensor? ggb, Tensor gO, Tensor weight, Tensor self, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convolution_double_backward(
    gg_i: impl OptionalRef<Tensor>,
    gg_w: impl OptionalRef<Tensor>,
    ggb: impl OptionalRef<Tensor>,
    g_o: &Tensor,
    weight: &Tensor,
    input: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convolution_double_backward,
            (
                gg_i.optional().raw(),
                gg_w.optional().raw(),
                ggb.optional().raw(),
                g_o.raw(),
                weight.raw(),
                input.raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                output_mask.raw(),
            ),
        )
    }
}

/// Like `_convolution_double_backward`, but panics on an error.
///
/// # Safety
/// As for [`_convolution_double_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__convolution_double_backward(
    gg_i: impl OptionalRef<Tensor>,
    gg_w: impl OptionalRef<Tensor>,
    ggb: impl OptionalRef<Tensor>,
    g_o: &Tensor,
    weight: &Tensor,
    input: &Tensor,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    output_mask: [bool; 3],
) -> (Option<Tensor>, Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _convolution_double_backward(
                gg_i,
                gg_w,
                ggb,
                g_o,
                weight,
                input,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `_convolution_mode`.
///
/// `_convolution_mode(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, str padding, SymInt[] dilation, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _convolution_mode(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: &str,
    dilation: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_convolution_mode,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.raw(),
                dilation.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `_convolution_mode`, but panics on an error.
///
/// # Safety
/// As for [`_convolution_mode()`].
#[inline]
#[track_caller]
pub unsafe fn must__convolution_mode(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: &str,
    dilation: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_convolution_mode(input, weight, bias, stride, padding, dilation, groups))
    }
}

/// Runs `convolution` on a backend that lives outside libtorch. It fails on the built-in devices.
///
/// `convolution_overrideable(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn convolution_overrideable(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_overrideable,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
            ),
        )
    }
}

/// Like `convolution_overrideable`, but panics on an error.
///
/// # Safety
/// As for [`convolution_overrideable()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_overrideable(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_overrideable(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
            ),
        )
    }
}

/// Runs `convolution` on a backend that lives outside libtorch. It fails on the built-in devices. Writes to `out`.
///
/// `convolution_overrideable.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("convolution_overrideable", "convolution_overrideable.out"))]
#[inline]
pub unsafe fn convolution_overrideable_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::convolution_overrideable_out,
            (
                input.raw(),
                weight.raw(),
                bias.optional().raw(),
                stride.ints().raw(),
                padding.ints().raw(),
                dilation.ints().raw(),
                transposed,
                output_padding.ints().raw(),
                groups,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `convolution_overrideable_out`, but panics on an error.
///
/// # Safety
/// As for [`convolution_overrideable_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_convolution_overrideable_out(
    input: &Tensor,
    weight: &Tensor,
    bias: impl OptionalRef<Tensor>,
    stride: impl IntList,
    padding: impl IntList,
    dilation: impl IntList,
    transposed: bool,
    output_padding: impl IntList,
    groups: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            convolution_overrideable_out(
                input,
                weight,
                bias,
                stride,
                padding,
                dilation,
                transposed,
                output_padding,
                groups,
                out,
            ),
        )
    }
}

/// Copies `src` into a new tensor with the shape, dtype and device of `self`. It is the out-of-place form of `copy_`.
///
/// `copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`, in every release.
/// [`copy_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn copy(input: &Tensor, src: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { copy_with(input, src, identity) }
}

/// Like `copy`, but panics on an error.
///
/// # Safety
/// As for [`copy()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy(input: &Tensor, src: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy(input, src)) }
}

/// Like [`copy()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`copy()`].
#[inline]
pub unsafe fn copy_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(CopyOptions) -> CopyOptions,
) -> Result<Tensor> {
    let options = options(CopyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::copy, (input.raw(), src.raw(), options.non_blocking)) }
}

/// Like `copy_with`, but panics on an error.
///
/// # Safety
/// As for [`copy()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(CopyOptions) -> CopyOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_with(input, src, options)) }
}

/// The options of [`copy_with`].
#[must_use]
#[non_exhaustive]
pub struct CopyOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopyOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopyOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Copies `src` into a new tensor with the shape, dtype and device of `self`. It is the out-of-place form of `copy_`. Writes to `out`.
///
/// `copy.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`copy_out_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("copy", "copy.out"))]
#[inline]
pub unsafe fn copy_out(input: &Tensor, src: &Tensor, out: &mut Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { copy_out_with(input, src, out, identity) }
}

/// Like `copy_out`, but panics on an error.
///
/// # Safety
/// As for [`copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_out(input: &Tensor, src: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_out(input, src, out)) }
}

/// Like [`copy_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`copy_out()`].
#[inline]
pub unsafe fn copy_out_with(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CopyOutOptions) -> CopyOutOptions,
) -> Result<()> {
    let options = options(CopyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::copy_out,
            (input.raw(), src.raw(), options.non_blocking, out.raw_mut()),
        )
    }
}

/// Like `copy_out_with`, but panics on an error.
///
/// # Safety
/// As for [`copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_out_with(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CopyOutOptions) -> CopyOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_out_with(input, src, out, options)) }
}

/// The options of [`copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CopyOutOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopyOutOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_copy_from`.
///
/// `_copy_from(Tensor self, Tensor dst, bool non_blocking=False) -> Tensor`, in every release.
/// [`_copy_from_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _copy_from(input: &Tensor, dst: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { _copy_from_with(input, dst, identity) }
}

/// Like `_copy_from`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from(input: &Tensor, dst: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from(input, dst)) }
}

/// Like [`_copy_from()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_copy_from()`].
#[inline]
pub unsafe fn _copy_from_with(
    input: &Tensor,
    dst: &Tensor,
    options: impl FnOnce(PrivateCopyFromOptions) -> PrivateCopyFromOptions,
) -> Result<Tensor> {
    let options = options(PrivateCopyFromOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_copy_from, (input.raw(), dst.raw(), options.non_blocking)) }
}

/// Like `_copy_from_with`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from_with(
    input: &Tensor,
    dst: &Tensor,
    options: impl FnOnce(PrivateCopyFromOptions) -> PrivateCopyFromOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from_with(input, dst, options)) }
}

/// The options of [`_copy_from_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCopyFromOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCopyFromOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCopyFromOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_copy_from.out`. Writes to `out`.
///
/// `_copy_from.out(Tensor self, Tensor dst, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_copy_from_out_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_copy_from", "_copy_from.out"))]
#[inline]
pub unsafe fn _copy_from_out(
    input: &Tensor,
    dst: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _copy_from_out_with(input, dst, out, identity) }
}

/// Like `_copy_from_out`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from_out(input: &Tensor, dst: &Tensor, out: &mut Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from_out(input, dst, out)) }
}

/// Like [`_copy_from_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_copy_from_out()`].
#[inline]
pub unsafe fn _copy_from_out_with(
    input: &Tensor,
    dst: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateCopyFromOutOptions) -> PrivateCopyFromOutOptions,
) -> Result<()> {
    let options = options(PrivateCopyFromOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_copy_from_out,
            (input.raw(), dst.raw(), options.non_blocking, out.raw_mut()),
        )
    }
}

/// Like `_copy_from_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from_out_with(
    input: &Tensor,
    dst: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(PrivateCopyFromOutOptions) -> PrivateCopyFromOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from_out_with(input, dst, out, options)) }
}

/// The options of [`_copy_from_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCopyFromOutOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateCopyFromOutOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateCopyFromOutOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_copy_from_and_resize`.
///
/// `_copy_from_and_resize(Tensor self, Tensor dst) -> Tensor`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _copy_from_and_resize(input: &Tensor, dst: &Tensor) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_copy_from_and_resize, (input.raw(), dst.raw())) }
}

/// Like `_copy_from_and_resize`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from_and_resize()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from_and_resize(input: &Tensor, dst: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from_and_resize(input, dst)) }
}

/// Runs PyTorch's `_copy_from_and_resize.out`. Writes to `out`.
///
/// `_copy_from_and_resize.out(Tensor self, Tensor dst, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_copy_from_and_resize", "_copy_from_and_resize.out"))]
#[inline]
pub unsafe fn _copy_from_and_resize_out(
    input: &Tensor,
    dst: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_copy_from_and_resize_out, (input.raw(), dst.raw(), out.raw_mut()))
    }
}

/// Like `_copy_from_and_resize_out`, but panics on an error.
///
/// # Safety
/// As for [`_copy_from_and_resize_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__copy_from_and_resize_out(
    input: &Tensor,
    dst: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_copy_from_and_resize_out(input, dst, out)) }
}

/// Applies `copy_sparse_to_sparse_` to a copy of the tensor, leaving the original unchanged.
///
/// `copy_sparse_to_sparse(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`, in every release.
/// [`copy_sparse_to_sparse_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn copy_sparse_to_sparse(input: &Tensor, src: &Tensor) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { copy_sparse_to_sparse_with(input, src, identity) }
}

/// Like `copy_sparse_to_sparse`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse(input: &Tensor, src: &Tensor) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse(input, src)) }
}

/// Like [`copy_sparse_to_sparse()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`copy_sparse_to_sparse()`].
#[inline]
pub unsafe fn copy_sparse_to_sparse_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(CopySparseToSparseOptions) -> CopySparseToSparseOptions,
) -> Result<Tensor> {
    let options = options(CopySparseToSparseOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::copy_sparse_to_sparse, (input.raw(), src.raw(), options.non_blocking))
    }
}

/// Like `copy_sparse_to_sparse_with`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse_with(
    input: &Tensor,
    src: &Tensor,
    options: impl FnOnce(CopySparseToSparseOptions) -> CopySparseToSparseOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse_with(input, src, options)) }
}

/// The options of [`copy_sparse_to_sparse_with`].
#[must_use]
#[non_exhaustive]
pub struct CopySparseToSparseOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopySparseToSparseOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopySparseToSparseOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Overwrites a sparse COO tensor with the shape, indices and values of the sparse `src`. In place.
///
/// `copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`, in every release.
/// [`copy_sparse_to_sparse_with_()`] overrides `non_blocking=False`.
///
/// # Safety
/// One step of a public operator. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn copy_sparse_to_sparse_(input: &mut Tensor, src: &Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { copy_sparse_to_sparse_with_(input, src, identity) }
}

/// Like `copy_sparse_to_sparse_`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse_(input: &mut Tensor, src: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse_(input, src)) }
}

/// Like [`copy_sparse_to_sparse_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_()`].
#[inline]
pub unsafe fn copy_sparse_to_sparse_with_(
    input: &mut Tensor,
    src: &Tensor,
    options: impl FnOnce(
        CopySparseToSparseInPlaceOptions,
    ) -> CopySparseToSparseInPlaceOptions,
) -> Result<()> {
    let options = options(CopySparseToSparseInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::copy_sparse_to_sparse_,
            (input.raw_mut(), src.raw(), options.non_blocking),
        )
    }
}

/// Like `copy_sparse_to_sparse_with_`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse_with_(
    input: &mut Tensor,
    src: &Tensor,
    options: impl FnOnce(
        CopySparseToSparseInPlaceOptions,
    ) -> CopySparseToSparseInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse_with_(input, src, options)) }
}

/// The options of [`copy_sparse_to_sparse_with_`].
#[must_use]
#[non_exhaustive]
pub struct CopySparseToSparseInPlaceOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopySparseToSparseInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopySparseToSparseInPlaceOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Applies `copy_sparse_to_sparse_` to a copy of the tensor, leaving the original unchanged. Writes to `out`.
///
/// `copy_sparse_to_sparse.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`copy_sparse_to_sparse_out_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// A functional twin of an in-place operator. libtorch may not check its arguments, so they must be valid.
#[doc(alias("copy_sparse_to_sparse", "copy_sparse_to_sparse.out"))]
#[inline]
pub unsafe fn copy_sparse_to_sparse_out(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { copy_sparse_to_sparse_out_with(input, src, out, identity) }
}

/// Like `copy_sparse_to_sparse_out`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse_out(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse_out(input, src, out)) }
}

/// Like [`copy_sparse_to_sparse_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_out()`].
#[inline]
pub unsafe fn copy_sparse_to_sparse_out_with(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CopySparseToSparseOutOptions) -> CopySparseToSparseOutOptions,
) -> Result<()> {
    let options = options(CopySparseToSparseOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::copy_sparse_to_sparse_out,
            (input.raw(), src.raw(), options.non_blocking, out.raw_mut()),
        )
    }
}

/// Like `copy_sparse_to_sparse_out_with`, but panics on an error.
///
/// # Safety
/// As for [`copy_sparse_to_sparse_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_copy_sparse_to_sparse_out_with(
    input: &Tensor,
    src: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(CopySparseToSparseOutOptions) -> CopySparseToSparseOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(copy_sparse_to_sparse_out_with(input, src, out, options)) }
}

/// The options of [`copy_sparse_to_sparse_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CopySparseToSparseOutOptions {
    pub(crate) non_blocking: bool,
}

impl Default for CopySparseToSparseOutOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl CopySparseToSparseOutOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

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

/// Runs PyTorch's `_ctc_loss`.
///
/// `_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`, in every release.
/// [`_ctc_loss_with()`] overrides `blank=0`, `zero_infinity=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _ctc_loss_with(log_probs, targets, input_lengths, target_lengths, identity)
    }
}

/// Like `_ctc_loss`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_ctc_loss(log_probs, targets, input_lengths, target_lengths)) }
}

/// Like [`_ctc_loss()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_ctc_loss()`].
#[inline]
pub unsafe fn _ctc_loss_with(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    options: impl FnOnce(PrivateCtcLossOptions) -> PrivateCtcLossOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateCtcLossOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_ctc_loss,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.ints().raw(),
                target_lengths.ints().raw(),
                options.blank,
                options.zero_infinity,
            ),
        )
    }
}

/// Like `_ctc_loss_with`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_with(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    options: impl FnOnce(PrivateCtcLossOptions) -> PrivateCtcLossOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_ctc_loss_with(log_probs, targets, input_lengths, target_lengths, options))
    }
}

/// The options of [`_ctc_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCtcLossOptions {
    pub(crate) blank: i64,
    pub(crate) zero_infinity: bool,
}

impl Default for PrivateCtcLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            blank: 0,
            zero_infinity: false,
        }
    }
}

impl PrivateCtcLossOptions {
    /// Sets `blank`, which is `0` by default.
    #[inline]
    pub fn blank(mut self, blank: i64) -> Self {
        self.blank = blank;
        self
    }

    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}

/// Runs PyTorch's `_ctc_loss.Tensor`.
///
/// `_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`, in every release.
/// [`_ctc_loss_tensor_with()`] overrides `blank=0`, `zero_infinity=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_ctc_loss", "_ctc_loss.Tensor"))]
#[inline]
pub unsafe fn _ctc_loss_tensor(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _ctc_loss_tensor_with(
            log_probs,
            targets,
            input_lengths,
            target_lengths,
            identity,
        )
    }
}

/// Like `_ctc_loss_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_tensor(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_ctc_loss_tensor(log_probs, targets, input_lengths, target_lengths)) }
}

/// Like [`_ctc_loss_tensor()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_ctc_loss_tensor()`].
#[inline]
pub unsafe fn _ctc_loss_tensor_with(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    options: impl FnOnce(PrivateCtcLossTensorOptions) -> PrivateCtcLossTensorOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateCtcLossTensorOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_ctc_loss_Tensor,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.raw(),
                target_lengths.raw(),
                options.blank,
                options.zero_infinity,
            ),
        )
    }
}

/// Like `_ctc_loss_tensor_with`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_tensor_with(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    options: impl FnOnce(PrivateCtcLossTensorOptions) -> PrivateCtcLossTensorOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_tensor_with(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                options,
            ),
        )
    }
}

/// The options of [`_ctc_loss_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCtcLossTensorOptions {
    pub(crate) blank: i64,
    pub(crate) zero_infinity: bool,
}

impl Default for PrivateCtcLossTensorOptions {
    #[inline]
    fn default() -> Self {
        Self {
            blank: 0,
            zero_infinity: false,
        }
    }
}

impl PrivateCtcLossTensorOptions {
    /// Sets `blank`, which is `0` by default.
    #[inline]
    pub fn blank(mut self, blank: i64) -> Self {
        self.blank = blank;
        self
    }

    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}

/// Runs PyTorch's `_ctc_loss.Tensor_out`. Writes to `out0`, `out1`.
///
/// `_ctc_loss.Tensor_out(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_ctc_loss_tensor_out_with()`] overrides `blank=0`, `zero_infinity=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_ctc_loss", "_ctc_loss.Tensor_out"))]
#[inline]
pub unsafe fn _ctc_loss_tensor_out(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _ctc_loss_tensor_out_with(
            log_probs,
            targets,
            input_lengths,
            target_lengths,
            out0,
            out1,
            identity,
        )
    }
}

/// Like `_ctc_loss_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_tensor_out(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_tensor_out(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                out0,
                out1,
            ),
        )
    }
}

/// Like [`_ctc_loss_tensor_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_ctc_loss_tensor_out()`].
#[inline]
pub unsafe fn _ctc_loss_tensor_out_with(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateCtcLossTensorOutOptions,
    ) -> PrivateCtcLossTensorOutOptions,
) -> Result<()> {
    let options = options(PrivateCtcLossTensorOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_ctc_loss_Tensor_out,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.raw(),
                target_lengths.raw(),
                options.blank,
                options.zero_infinity,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_ctc_loss_tensor_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_tensor_out_with(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateCtcLossTensorOutOptions,
    ) -> PrivateCtcLossTensorOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_tensor_out_with(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                out0,
                out1,
                options,
            ),
        )
    }
}

/// The options of [`_ctc_loss_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCtcLossTensorOutOptions {
    pub(crate) blank: i64,
    pub(crate) zero_infinity: bool,
}

impl Default for PrivateCtcLossTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            blank: 0,
            zero_infinity: false,
        }
    }
}

impl PrivateCtcLossTensorOutOptions {
    /// Sets `blank`, which is `0` by default.
    #[inline]
    pub fn blank(mut self, blank: i64) -> Self {
        self.blank = blank;
        self
    }

    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}

/// Runs PyTorch's `_ctc_loss.out`. Writes to `out0`, `out1`.
///
/// `_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_ctc_loss_out_with()`] overrides `blank=0`, `zero_infinity=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_ctc_loss", "_ctc_loss.out"))]
#[inline]
pub unsafe fn _ctc_loss_out(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _ctc_loss_out_with(
            log_probs,
            targets,
            input_lengths,
            target_lengths,
            out0,
            out1,
            identity,
        )
    }
}

/// Like `_ctc_loss_out`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_out(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_out(log_probs, targets, input_lengths, target_lengths, out0, out1),
        )
    }
}

/// Like [`_ctc_loss_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_ctc_loss_out()`].
#[inline]
pub unsafe fn _ctc_loss_out_with(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateCtcLossOutOptions) -> PrivateCtcLossOutOptions,
) -> Result<()> {
    let options = options(PrivateCtcLossOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_ctc_loss_out,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.ints().raw(),
                target_lengths.ints().raw(),
                options.blank,
                options.zero_infinity,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_ctc_loss_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_out_with(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateCtcLossOutOptions) -> PrivateCtcLossOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_out_with(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                out0,
                out1,
                options,
            ),
        )
    }
}

/// The options of [`_ctc_loss_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCtcLossOutOptions {
    pub(crate) blank: i64,
    pub(crate) zero_infinity: bool,
}

impl Default for PrivateCtcLossOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            blank: 0,
            zero_infinity: false,
        }
    }
}

impl PrivateCtcLossOutOptions {
    /// Sets `blank`, which is `0` by default.
    #[inline]
    pub fn blank(mut self, blank: i64) -> Self {
        self.blank = blank;
        self
    }

    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}

/// Runs PyTorch's `_ctc_loss_backward`.
///
/// `_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor`, in every release.
/// [`_ctc_loss_backward_with()`] overrides `zero_infinity=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _ctc_loss_backward(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _ctc_loss_backward_with(
            grad,
            log_probs,
            targets,
            input_lengths,
            target_lengths,
            neg_log_likelihood,
            log_alpha,
            blank,
            identity,
        )
    }
}

/// Like `_ctc_loss_backward`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_backward(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_backward(
                grad,
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                neg_log_likelihood,
                log_alpha,
                blank,
            ),
        )
    }
}

/// Like [`_ctc_loss_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_ctc_loss_backward()`].
#[inline]
pub unsafe fn _ctc_loss_backward_with(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
    options: impl FnOnce(PrivateCtcLossBackwardOptions) -> PrivateCtcLossBackwardOptions,
) -> Result<Tensor> {
    let options = options(PrivateCtcLossBackwardOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_ctc_loss_backward,
            (
                grad.raw(),
                log_probs.raw(),
                targets.raw(),
                input_lengths.ints().raw(),
                target_lengths.ints().raw(),
                neg_log_likelihood.raw(),
                log_alpha.raw(),
                blank,
                options.zero_infinity,
            ),
        )
    }
}

/// Like `_ctc_loss_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_backward_with(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
    options: impl FnOnce(PrivateCtcLossBackwardOptions) -> PrivateCtcLossBackwardOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_backward_with(
                grad,
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                neg_log_likelihood,
                log_alpha,
                blank,
                options,
            ),
        )
    }
}

/// The options of [`_ctc_loss_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCtcLossBackwardOptions {
    pub(crate) zero_infinity: bool,
}

impl Default for PrivateCtcLossBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { zero_infinity: false }
    }
}

impl PrivateCtcLossBackwardOptions {
    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}

/// Runs PyTorch's `_ctc_loss_backward.Tensor`.
///
/// `_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor`, in every release.
/// [`_ctc_loss_backward_tensor_with()`] overrides `zero_infinity=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_ctc_loss_backward", "_ctc_loss_backward.Tensor"))]
#[inline]
pub unsafe fn _ctc_loss_backward_tensor(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _ctc_loss_backward_tensor_with(
            grad,
            log_probs,
            targets,
            input_lengths,
            target_lengths,
            neg_log_likelihood,
            log_alpha,
            blank,
            identity,
        )
    }
}

/// Like `_ctc_loss_backward_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_backward_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_backward_tensor(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_backward_tensor(
                grad,
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                neg_log_likelihood,
                log_alpha,
                blank,
            ),
        )
    }
}

/// Like [`_ctc_loss_backward_tensor()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_ctc_loss_backward_tensor()`].
#[inline]
pub unsafe fn _ctc_loss_backward_tensor_with(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
    options: impl FnOnce(
        PrivateCtcLossBackwardTensorOptions,
    ) -> PrivateCtcLossBackwardTensorOptions,
) -> Result<Tensor> {
    let options = options(PrivateCtcLossBackwardTensorOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_ctc_loss_backward_Tensor,
            (
                grad.raw(),
                log_probs.raw(),
                targets.raw(),
                input_lengths.raw(),
                target_lengths.raw(),
                neg_log_likelihood.raw(),
                log_alpha.raw(),
                blank,
                options.zero_infinity,
            ),
        )
    }
}

/// Like `_ctc_loss_backward_tensor_with`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_backward_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_backward_tensor_with(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
    options: impl FnOnce(
        PrivateCtcLossBackwardTensorOptions,
    ) -> PrivateCtcLossBackwardTensorOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_backward_tensor_with(
                grad,
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                neg_log_likelihood,
                log_alpha,
                blank,
                options,
            ),
        )
    }
}

/// The options of [`_ctc_loss_backward_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCtcLossBackwardTensorOptions {
    pub(crate) zero_infinity: bool,
}

impl Default for PrivateCtcLossBackwardTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { zero_infinity: false }
    }
}

impl PrivateCtcLossBackwardTensorOptions {
    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}

/// Runs PyTorch's `_ctc_loss_backward.out`. Writes to `out`.
///
/// `_ctc_loss_backward.out(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_ctc_loss_backward_out_with()`] overrides `zero_infinity=False`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_ctc_loss_backward", "_ctc_loss_backward.out"))]
#[inline]
pub unsafe fn _ctc_loss_backward_out(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _ctc_loss_backward_out_with(
            grad,
            log_probs,
            targets,
            input_lengths,
            target_lengths,
            neg_log_likelihood,
            log_alpha,
            blank,
            out,
            identity,
        )
    }
}

/// Like `_ctc_loss_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_backward_out(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_backward_out(
                grad,
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                neg_log_likelihood,
                log_alpha,
                blank,
                out,
            ),
        )
    }
}

/// Like [`_ctc_loss_backward_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_ctc_loss_backward_out()`].
#[inline]
pub unsafe fn _ctc_loss_backward_out_with(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateCtcLossBackwardOutOptions,
    ) -> PrivateCtcLossBackwardOutOptions,
) -> Result<()> {
    let options = options(PrivateCtcLossBackwardOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_ctc_loss_backward_out,
            (
                grad.raw(),
                log_probs.raw(),
                targets.raw(),
                input_lengths.ints().raw(),
                target_lengths.ints().raw(),
                neg_log_likelihood.raw(),
                log_alpha.raw(),
                blank,
                options.zero_infinity,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_ctc_loss_backward_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_ctc_loss_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__ctc_loss_backward_out_with(
    grad: &Tensor,
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    neg_log_likelihood: &Tensor,
    log_alpha: &Tensor,
    blank: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateCtcLossBackwardOutOptions,
    ) -> PrivateCtcLossBackwardOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _ctc_loss_backward_out_with(
                grad,
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                neg_log_likelihood,
                log_alpha,
                blank,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_ctc_loss_backward_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateCtcLossBackwardOutOptions {
    pub(crate) zero_infinity: bool,
}

impl Default for PrivateCtcLossBackwardOutOptions {
    #[inline]
    fn default() -> Self {
        Self { zero_infinity: false }
    }
}

impl PrivateCtcLossBackwardOutOptions {
    /// Sets `zero_infinity`, which is `False` by default.
    #[inline]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}
