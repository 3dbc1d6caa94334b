// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_foreach_pow.List`.
///
/// `_foreach_pow.List(Tensor[] self, Tensor[] exponent) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow.List"))]
#[inline]
pub unsafe fn _foreach_pow(
    input: impl TensorList,
    exponent: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_pow_List, (input.tensors().raw(), exponent.tensors().raw()))
    }
}

/// Like `_foreach_pow`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow(
    input: impl TensorList,
    exponent: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_pow(input, exponent)) }
}

/// Runs PyTorch's `_foreach_pow.Scalar`.
///
/// `_foreach_pow.Scalar(Tensor[] self, Scalar exponent) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow", "_foreach_pow.Scalar"))]
#[inline]
pub unsafe fn _foreach_pow_scalar(
    input: impl TensorList,
    exponent: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_pow_Scalar, (input.tensors().raw(), exponent.into().raw()))
    }
}

/// Like `_foreach_pow_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow_scalar(
    input: impl TensorList,
    exponent: impl Into<Scalar>,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_pow_scalar(input, exponent)) }
}

/// Runs PyTorch's `_foreach_pow.ScalarAndTensor`.
///
/// `_foreach_pow.ScalarAndTensor(Scalar self, Tensor[] exponent) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow", "_foreach_pow.ScalarAndTensor"))]
#[inline]
pub unsafe fn _scalar_foreach_pow(
    input: impl Into<Scalar>,
    exponent: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_ScalarAndTensor,
            (input.into().raw(), exponent.tensors().raw()),
        )
    }
}

/// Like `_scalar_foreach_pow`, but panics on an error.
///
/// # Safety
/// As for [`_scalar_foreach_pow()`].
#[inline]
#[track_caller]
pub unsafe fn must__scalar_foreach_pow(
    input: impl Into<Scalar>,
    exponent: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_scalar_foreach_pow(input, exponent)) }
}

/// Runs PyTorch's `_foreach_pow.ScalarList`.
///
/// `_foreach_pow.ScalarList(Tensor[] self, Scalar[] exponent) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow", "_foreach_pow.ScalarList"))]
#[inline]
pub unsafe fn _foreach_pow_scalars(
    input: impl TensorList,
    exponent: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_ScalarList,
            (input.tensors().raw(), exponent.scalars().raw()),
        )
    }
}

/// Like `_foreach_pow_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow_scalars(
    input: impl TensorList,
    exponent: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_pow_scalars(input, exponent)) }
}

/// Runs PyTorch's `_foreach_pow_.List`. In place.
///
/// `_foreach_pow_.List(Tensor(a!)[] self, Tensor[] exponent) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow_.List"))]
#[inline]
pub unsafe fn _foreach_pow_(
    input: &mut [Tensor],
    exponent: impl TensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow__List,
            (raw_tensors_mut(input), exponent.tensors().raw()),
        )
    }
}

/// Like `_foreach_pow_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow_(input: &mut [Tensor], exponent: impl TensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_pow_(input, exponent)) }
}

/// Runs PyTorch's `_foreach_pow_.Scalar`. In place.
///
/// `_foreach_pow_.Scalar(Tensor(a!)[] self, Scalar exponent) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow_", "_foreach_pow_.Scalar"))]
#[inline]
pub unsafe fn _foreach_pow_scalar_(
    input: &mut [Tensor],
    exponent: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_pow__Scalar, (raw_tensors_mut(input), exponent.into().raw()))
    }
}

/// Like `_foreach_pow_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow_scalar_(
    input: &mut [Tensor],
    exponent: impl Into<Scalar>,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_pow_scalar_(input, exponent)) }
}

/// Runs PyTorch's `_foreach_pow_.ScalarList`. In place.
///
/// `_foreach_pow_.ScalarList(Tensor(a!)[] self, Scalar[] exponent) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow_", "_foreach_pow_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_pow_scalars_(
    input: &mut [Tensor],
    exponent: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow__ScalarList,
            (raw_tensors_mut(input), exponent.scalars().raw()),
        )
    }
}

/// Like `_foreach_pow_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow_scalars_(
    input: &mut [Tensor],
    exponent: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_pow_scalars_(input, exponent)) }
}

/// Runs PyTorch's `_foreach_pow.List_out`. Writes to `out`.
///
/// `_foreach_pow.List_out(Tensor[] self, Tensor[] exponent, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow", "_foreach_pow.List_out"))]
#[inline]
pub unsafe fn _foreach_pow_out(
    input: impl TensorList,
    exponent: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_List_out,
            (input.tensors().raw(), exponent.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_pow_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow_out(
    input: impl TensorList,
    exponent: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_pow_out(input, exponent, out)) }
}

/// Runs PyTorch's `_foreach_pow.ScalarList_out`. Writes to `out`.
///
/// `_foreach_pow.ScalarList_out(Tensor[] self, Scalar[] exponent, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow", "_foreach_pow.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_pow_scalars_out(
    input: impl TensorList,
    exponent: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_ScalarList_out,
            (input.tensors().raw(), exponent.scalars().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_pow_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow_scalars_out(
    input: impl TensorList,
    exponent: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_pow_scalars_out(input, exponent, out)) }
}

/// Runs PyTorch's `_foreach_pow.Scalar_out`. Writes to `out`.
///
/// `_foreach_pow.Scalar_out(Tensor[] self, Scalar exponent, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow", "_foreach_pow.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_pow_scalar_out(
    input: impl TensorList,
    exponent: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_Scalar_out,
            (input.tensors().raw(), exponent.into().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_pow_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow_scalar_out(
    input: impl TensorList,
    exponent: impl Into<Scalar>,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_pow_scalar_out(input, exponent, out)) }
}

/// Runs PyTorch's `_foreach_powsum.Scalar`.
///
/// `_foreach_powsum.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]`, in every release.
/// [`_foreach_powsum_with()`] overrides `ord=2`, `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_powsum.Scalar"))]
#[inline]
pub unsafe fn _foreach_powsum(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_powsum_with(input, identity) }
}

/// Like `_foreach_powsum`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_powsum()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_powsum(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_powsum(input)) }
}

/// Like [`_foreach_powsum()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_powsum()`].
#[inline]
pub unsafe fn _foreach_powsum_with(
    input: impl TensorList,
    options: impl FnOnce(PrivateForeachPowsumOptions) -> PrivateForeachPowsumOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachPowsumOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_powsum_Scalar,
            (input.tensors().raw(), options.ord.raw(), options.dtype.raw()),
        )
    }
}

/// Like `_foreach_powsum_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_powsum()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_powsum_with(
    input: impl TensorList,
    options: impl FnOnce(PrivateForeachPowsumOptions) -> PrivateForeachPowsumOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_powsum_with(input, options)) }
}

/// The options of [`_foreach_powsum_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachPowsumOptions {
    pub(crate) ord: Scalar,
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateForeachPowsumOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: Scalar::Int(2),
            dtype: None,
        }
    }
}

impl PrivateForeachPowsumOptions {
    /// Sets `ord`, which is `2` by default.
    #[inline]
    pub fn ord(mut self, ord: impl Into<Scalar>) -> Self {
        self.ord = ord.into();
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// Runs PyTorch's `_foreach_powsum.Scalar_out`. Writes to `out`.
///
/// `_foreach_powsum.Scalar_out(Tensor[] self, Scalar ord=2, ScalarType? dtype=None, *, Tensor(a!)[] out) -> ()`, in every release.
/// [`_foreach_powsum_out_with()`] overrides `ord=2`, `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_powsum", "_foreach_powsum.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_powsum_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_powsum_out_with(input, out, identity) }
}

/// Like `_foreach_powsum_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_powsum_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_powsum_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_powsum_out(input, out)) }
}

/// Like [`_foreach_powsum_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_powsum_out()`].
#[inline]
pub unsafe fn _foreach_powsum_out_with(
    input: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateForeachPowsumOutOptions,
    ) -> PrivateForeachPowsumOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachPowsumOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_powsum_Scalar_out,
            (
                input.tensors().raw(),
                options.ord.raw(),
                options.dtype.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_powsum_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_powsum_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_powsum_out_with(
    input: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateForeachPowsumOutOptions,
    ) -> PrivateForeachPowsumOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_powsum_out_with(input, out, options)) }
}

/// The options of [`_foreach_powsum_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachPowsumOutOptions {
    pub(crate) ord: Scalar,
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateForeachPowsumOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: Scalar::Int(2),
            dtype: None,
        }
    }
}

impl PrivateForeachPowsumOutOptions {
    /// Sets `ord`, which is `2` by default.
    #[inline]
    pub fn ord(mut self, ord: impl Into<Scalar>) -> Self {
        self.ord = ord.into();
        self
    }

    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// Runs PyTorch's `_foreach_reciprocal`.
///
/// `_foreach_reciprocal(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_reciprocal(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_reciprocal, (input.tensors().raw(),)) }
}

/// Like `_foreach_reciprocal`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_reciprocal()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_reciprocal(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_reciprocal(input)) }
}

/// Runs PyTorch's `_foreach_reciprocal_`. In place.
///
/// `_foreach_reciprocal_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_reciprocal_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_reciprocal_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_reciprocal_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_reciprocal_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_reciprocal_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_reciprocal_(input)) }
}

/// Runs PyTorch's `_foreach_reciprocal.out`. Writes to `out`.
///
/// `_foreach_reciprocal.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_reciprocal", "_foreach_reciprocal.out"))]
#[inline]
pub unsafe fn _foreach_reciprocal_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_reciprocal_out,
            (input.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_reciprocal_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_reciprocal_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_reciprocal_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_reciprocal_out(input, out)) }
}

/// Runs PyTorch's `_foreach_round`.
///
/// `_foreach_round(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_round(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_round, (input.tensors().raw(),)) }
}

/// Like `_foreach_round`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_round()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_round(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_round(input)) }
}

/// Runs PyTorch's `_foreach_round_`. In place.
///
/// `_foreach_round_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_round_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_round_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_round_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_round_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_round_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_round_(input)) }
}

/// Runs PyTorch's `_foreach_round.out`. Writes to `out`.
///
/// `_foreach_round.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_round", "_foreach_round.out"))]
#[inline]
pub unsafe fn _foreach_round_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_round_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_round_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_round_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_round_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_round_out(input, out)) }
}

/// Runs PyTorch's `_foreach_rsqrt`.
///
/// `_foreach_rsqrt(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_rsqrt(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_rsqrt, (input.tensors().raw(),)) }
}

/// Like `_foreach_rsqrt`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_rsqrt()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_rsqrt(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_rsqrt(input)) }
}

/// Runs PyTorch's `_foreach_rsqrt_`. In place.
///
/// `_foreach_rsqrt_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_rsqrt_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_rsqrt_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_rsqrt_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_rsqrt_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_rsqrt_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_rsqrt_(input)) }
}

/// Runs PyTorch's `_foreach_rsqrt.out`. Writes to `out`.
///
/// `_foreach_rsqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_rsqrt", "_foreach_rsqrt.out"))]
#[inline]
pub unsafe fn _foreach_rsqrt_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_rsqrt_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_rsqrt_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_rsqrt_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_rsqrt_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_rsqrt_out(input, out)) }
}

/// Runs PyTorch's `_foreach_sigmoid`.
///
/// `_foreach_sigmoid(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_sigmoid(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sigmoid, (input.tensors().raw(),)) }
}

/// Like `_foreach_sigmoid`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sigmoid()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sigmoid(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sigmoid(input)) }
}

/// Runs PyTorch's `_foreach_sigmoid_`. In place.
///
/// `_foreach_sigmoid_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_sigmoid_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sigmoid_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_sigmoid_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sigmoid_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sigmoid_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sigmoid_(input)) }
}

/// Runs PyTorch's `_foreach_sigmoid.out`. Writes to `out`.
///
/// `_foreach_sigmoid.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sigmoid", "_foreach_sigmoid.out"))]
#[inline]
pub unsafe fn _foreach_sigmoid_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_sigmoid_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_sigmoid_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sigmoid_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sigmoid_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sigmoid_out(input, out)) }
}

/// Runs PyTorch's `_foreach_sign`.
///
/// `_foreach_sign(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_sign(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sign, (input.tensors().raw(),)) }
}

/// Like `_foreach_sign`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sign()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sign(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sign(input)) }
}

/// Runs PyTorch's `_foreach_sign_`. In place.
///
/// `_foreach_sign_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_sign_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sign_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_sign_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sign_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sign_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sign_(input)) }
}

/// Runs PyTorch's `_foreach_sign.out`. Writes to `out`.
///
/// `_foreach_sign.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sign", "_foreach_sign.out"))]
#[inline]
pub unsafe fn _foreach_sign_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_sign_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_sign_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sign_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sign_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sign_out(input, out)) }
}

/// Runs PyTorch's `_foreach_sin`.
///
/// `_foreach_sin(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_sin(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sin, (input.tensors().raw(),)) }
}

/// Like `_foreach_sin`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sin()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sin(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sin(input)) }
}

/// Runs PyTorch's `_foreach_sin_`. In place.
///
/// `_foreach_sin_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_sin_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sin_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_sin_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sin_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sin_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sin_(input)) }
}

/// Runs PyTorch's `_foreach_sin.out`. Writes to `out`.
///
/// `_foreach_sin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sin", "_foreach_sin.out"))]
#[inline]
pub unsafe fn _foreach_sin_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_sin_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_sin_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sin_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sin_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sin_out(input, out)) }
}

/// Runs PyTorch's `_foreach_sinh`.
///
/// `_foreach_sinh(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_sinh(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sinh, (input.tensors().raw(),)) }
}

/// Like `_foreach_sinh`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sinh()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sinh(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sinh(input)) }
}

/// Runs PyTorch's `_foreach_sinh_`. In place.
///
/// `_foreach_sinh_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_sinh_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sinh_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_sinh_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sinh_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sinh_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sinh_(input)) }
}

/// Runs PyTorch's `_foreach_sinh.out`. Writes to `out`.
///
/// `_foreach_sinh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sinh", "_foreach_sinh.out"))]
#[inline]
pub unsafe fn _foreach_sinh_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_sinh_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_sinh_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sinh_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sinh_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sinh_out(input, out)) }
}

/// Runs PyTorch's `_foreach_sqrt`.
///
/// `_foreach_sqrt(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_sqrt(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sqrt, (input.tensors().raw(),)) }
}

/// Like `_foreach_sqrt`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sqrt()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sqrt(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sqrt(input)) }
}

/// Runs PyTorch's `_foreach_sqrt_`. In place.
///
/// `_foreach_sqrt_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_sqrt_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sqrt_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_sqrt_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sqrt_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sqrt_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sqrt_(input)) }
}

/// Runs PyTorch's `_foreach_sqrt.out`. Writes to `out`.
///
/// `_foreach_sqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sqrt", "_foreach_sqrt.out"))]
#[inline]
pub unsafe fn _foreach_sqrt_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_sqrt_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_sqrt_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sqrt_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sqrt_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sqrt_out(input, out)) }
}

/// Runs PyTorch's `_foreach_sub.List`.
///
/// `_foreach_sub.List(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]`, in every release.
/// [`_foreach_sub_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sub.List"))]
#[inline]
pub unsafe fn _foreach_sub(
    input: impl TensorList,
    other: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_sub_with(input, other, identity) }
}

/// Like `_foreach_sub`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub(
    input: impl TensorList,
    other: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub(input, other)) }
}

/// Like [`_foreach_sub()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_sub()`].
#[inline]
pub unsafe fn _foreach_sub_with(
    input: impl TensorList,
    other: impl TensorList,
    options: impl FnOnce(PrivateForeachSubOptions) -> PrivateForeachSubOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachSubOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_List,
            (input.tensors().raw(), other.tensors().raw(), options.alpha.raw()),
        )
    }
}

/// Like `_foreach_sub_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_with(
    input: impl TensorList,
    other: impl TensorList,
    options: impl FnOnce(PrivateForeachSubOptions) -> PrivateForeachSubOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_with(input, other, options)) }
}

/// The options of [`_foreach_sub_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachSubOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateForeachSubOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateForeachSubOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_foreach_sub.Scalar`.
///
/// `_foreach_sub.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sub", "_foreach_sub.Scalar"))]
#[inline]
pub unsafe fn _foreach_sub_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_sub_Scalar, (input.tensors().raw(), scalar.into().raw()))
    }
}

/// Like `_foreach_sub_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_scalar(input, scalar)) }
}

/// Runs PyTorch's `_foreach_sub.ScalarList`.
///
/// `_foreach_sub.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sub", "_foreach_sub.ScalarList"))]
#[inline]
pub unsafe fn _foreach_sub_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_ScalarList,
            (input.tensors().raw(), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_sub_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_scalars(input, scalars)) }
}

/// Runs PyTorch's `_foreach_sub_.List`. In place.
///
/// `_foreach_sub_.List(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()`, in every release.
/// [`_foreach_sub_with_()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sub_.List"))]
#[inline]
pub unsafe fn _foreach_sub_(input: &mut [Tensor], other: impl TensorList) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_sub_with_(input, other, identity) }
}

/// Like `_foreach_sub_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_(input: &mut [Tensor], other: impl TensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_(input, other)) }
}

/// Like [`_foreach_sub_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_sub_()`].
#[inline]
pub unsafe fn _foreach_sub_with_(
    input: &mut [Tensor],
    other: impl TensorList,
    options: impl FnOnce(
        PrivateForeachSubInPlaceOptions,
    ) -> PrivateForeachSubInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateForeachSubInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub__List,
            (raw_tensors_mut(input), other.tensors().raw(), options.alpha.raw()),
        )
    }
}

/// Like `_foreach_sub_with_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_with_(
    input: &mut [Tensor],
    other: impl TensorList,
    options: impl FnOnce(
        PrivateForeachSubInPlaceOptions,
    ) -> PrivateForeachSubInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_with_(input, other, options)) }
}

/// The options of [`_foreach_sub_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachSubInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateForeachSubInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateForeachSubInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_foreach_sub_.Scalar`. In place.
///
/// `_foreach_sub_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sub_", "_foreach_sub_.Scalar"))]
#[inline]
pub unsafe fn _foreach_sub_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_sub__Scalar, (raw_tensors_mut(input), scalar.into().raw()))
    }
}

/// Like `_foreach_sub_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_scalar_(input, scalar)) }
}

/// Runs PyTorch's `_foreach_sub_.ScalarList`. In place.
///
/// `_foreach_sub_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sub_", "_foreach_sub_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_sub_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub__ScalarList,
            (raw_tensors_mut(input), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_sub_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_scalars_(input, scalars)) }
}

/// Runs PyTorch's `_foreach_sub.List_out`. Writes to `out`.
///
/// `_foreach_sub.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()`, in every release.
/// [`_foreach_sub_out_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sub", "_foreach_sub.List_out"))]
#[inline]
pub unsafe fn _foreach_sub_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_sub_out_with(input, other, out, identity) }
}

/// Like `_foreach_sub_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_out(input, other, out)) }
}

/// Like [`_foreach_sub_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_sub_out()`].
#[inline]
pub unsafe fn _foreach_sub_out_with(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachSubOutOptions) -> PrivateForeachSubOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachSubOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_List_out,
            (
                input.tensors().raw(),
                other.tensors().raw(),
                options.alpha.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_sub_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_out_with(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachSubOutOptions) -> PrivateForeachSubOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_out_with(input, other, out, options)) }
}

/// The options of [`_foreach_sub_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachSubOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateForeachSubOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateForeachSubOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_foreach_sub.ScalarList_out`. Writes to `out`.
///
/// `_foreach_sub.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sub", "_foreach_sub.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_sub_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_ScalarList_out,
            (input.tensors().raw(), scalars.scalars().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_sub_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_scalars_out(input, scalars, out)) }
}

/// Runs PyTorch's `_foreach_sub.Scalar_out`. Writes to `out`.
///
/// `_foreach_sub.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_sub", "_foreach_sub.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_sub_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_Scalar_out,
            (input.tensors().raw(), scalar.into().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_sub_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_sub_scalar_out(input, scalar, out)) }
}

/// Runs PyTorch's `_foreach_tan`.
///
/// `_foreach_tan(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_tan(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_tan, (input.tensors().raw(),)) }
}

/// Like `_foreach_tan`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_tan()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_tan(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_tan(input)) }
}

/// Runs PyTorch's `_foreach_tan_`. In place.
///
/// `_foreach_tan_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_tan_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_tan_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_tan_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_tan_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_tan_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_tan_(input)) }
}

/// Runs PyTorch's `_foreach_tan.out`. Writes to `out`.
///
/// `_foreach_tan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_tan", "_foreach_tan.out"))]
#[inline]
pub unsafe fn _foreach_tan_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_tan_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_tan_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_tan_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_tan_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_tan_out(input, out)) }
}

/// Runs PyTorch's `_foreach_tanh`.
///
/// `_foreach_tanh(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_tanh(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_tanh, (input.tensors().raw(),)) }
}

/// Like `_foreach_tanh`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_tanh()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_tanh(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_tanh(input)) }
}

/// Runs PyTorch's `_foreach_tanh_`. In place.
///
/// `_foreach_tanh_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_tanh_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_tanh_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_tanh_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_tanh_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_tanh_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_tanh_(input)) }
}

/// Runs PyTorch's `_foreach_tanh.out`. Writes to `out`.
///
/// `_foreach_tanh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_tanh", "_foreach_tanh.out"))]
#[inline]
pub unsafe fn _foreach_tanh_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_tanh_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_tanh_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_tanh_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_tanh_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_tanh_out(input, out)) }
}

/// Runs PyTorch's `_foreach_trunc`.
///
/// `_foreach_trunc(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_trunc(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_trunc, (input.tensors().raw(),)) }
}

/// Like `_foreach_trunc`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_trunc()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_trunc(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_trunc(input)) }
}

/// Runs PyTorch's `_foreach_trunc_`. In place.
///
/// `_foreach_trunc_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_trunc_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_trunc_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_trunc_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_trunc_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_trunc_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_trunc_(input)) }
}

/// Runs PyTorch's `_foreach_trunc.out`. Writes to `out`.
///
/// `_foreach_trunc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_trunc", "_foreach_trunc.out"))]
#[inline]
pub unsafe fn _foreach_trunc_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_trunc_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_trunc_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_trunc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_trunc_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_trunc_out(input, out)) }
}

/// Runs PyTorch's `_foreach_zero`.
///
/// `_foreach_zero(Tensor[] self) -> Tensor[] self_out`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_zero(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_zero, (input.tensors().raw(),)) }
}

/// Like `_foreach_zero`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_zero()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_zero(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_zero(input)) }
}

/// Runs PyTorch's `_foreach_zero_`. In place.
///
/// `_foreach_zero_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_zero_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_zero_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_zero_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_zero_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_zero_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_zero_(input)) }
}

/// Runs PyTorch's `_foreach_zero.out`. Writes to `out`.
///
/// `_foreach_zero.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_zero", "_foreach_zero.out"))]
#[inline]
pub unsafe fn _foreach_zero_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_zero_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_zero_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_zero_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_zero_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_zero_out(input, out)) }
}
