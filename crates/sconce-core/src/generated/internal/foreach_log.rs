// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_foreach_log`.
///
/// `_foreach_log(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_log(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log, (input.tensors().raw(),)) }
}

/// Like `_foreach_log`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log(input)) }
}

/// Runs PyTorch's `_foreach_log_`. In place.
///
/// `_foreach_log_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_log_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_log_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log_(input)) }
}

/// Runs PyTorch's `_foreach_log.out`. Writes to `out`.
///
/// `_foreach_log.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_log", "_foreach_log.out"))]
#[inline]
pub unsafe fn _foreach_log_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_log_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_log_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log_out(input, out)) }
}

/// Runs PyTorch's `_foreach_log10`.
///
/// `_foreach_log10(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_log10(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log10, (input.tensors().raw(),)) }
}

/// Like `_foreach_log10`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log10()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log10(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log10(input)) }
}

/// Runs PyTorch's `_foreach_log10_`. In place.
///
/// `_foreach_log10_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_log10_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log10_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_log10_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log10_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log10_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log10_(input)) }
}

/// Runs PyTorch's `_foreach_log10.out`. Writes to `out`.
///
/// `_foreach_log10.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_log10", "_foreach_log10.out"))]
#[inline]
pub unsafe fn _foreach_log10_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_log10_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_log10_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log10_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log10_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log10_out(input, out)) }
}

/// Runs PyTorch's `_foreach_log1p`.
///
/// `_foreach_log1p(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_log1p(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log1p, (input.tensors().raw(),)) }
}

/// Like `_foreach_log1p`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log1p()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log1p(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log1p(input)) }
}

/// Runs PyTorch's `_foreach_log1p_`. In place.
///
/// `_foreach_log1p_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_log1p_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log1p_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_log1p_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log1p_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log1p_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log1p_(input)) }
}

/// Runs PyTorch's `_foreach_log1p.out`. Writes to `out`.
///
/// `_foreach_log1p.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_log1p", "_foreach_log1p.out"))]
#[inline]
pub unsafe fn _foreach_log1p_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_log1p_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_log1p_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log1p_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log1p_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log1p_out(input, out)) }
}

/// Runs PyTorch's `_foreach_log2`.
///
/// `_foreach_log2(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_log2(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log2, (input.tensors().raw(),)) }
}

/// Like `_foreach_log2`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log2()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log2(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log2(input)) }
}

/// Runs PyTorch's `_foreach_log2_`. In place.
///
/// `_foreach_log2_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_log2_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log2_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_log2_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log2_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log2_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log2_(input)) }
}

/// Runs PyTorch's `_foreach_log2.out`. Writes to `out`.
///
/// `_foreach_log2.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_log2", "_foreach_log2.out"))]
#[inline]
pub unsafe fn _foreach_log2_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_log2_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_log2_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log2_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log2_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_log2_out(input, out)) }
}

/// Runs PyTorch's `_foreach_max`.
///
/// `_foreach_max(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_max(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_max, (input.tensors().raw(),)) }
}

/// Like `_foreach_max`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_max()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_max(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_max(input)) }
}

/// Runs PyTorch's `_foreach_max.out`. Writes to `out`.
///
/// `_foreach_max.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_max", "_foreach_max.out"))]
#[inline]
pub unsafe fn _foreach_max_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_max_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_max_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_max_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_max_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_max_out(input, out)) }
}

/// Runs PyTorch's `_foreach_maximum.List`.
///
/// `_foreach_maximum.List(Tensor[] self, Tensor[] other) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_maximum.List"))]
#[inline]
pub unsafe fn _foreach_maximum(
    input: impl TensorList,
    other: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_maximum_List, (input.tensors().raw(), other.tensors().raw()))
    }
}

/// Like `_foreach_maximum`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum(
    input: impl TensorList,
    other: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_maximum(input, other)) }
}

/// Runs PyTorch's `_foreach_maximum.Scalar`.
///
/// `_foreach_maximum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_maximum", "_foreach_maximum.Scalar"))]
#[inline]
pub unsafe fn _foreach_maximum_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_maximum_Scalar, (input.tensors().raw(), scalar.into().raw()))
    }
}

/// Like `_foreach_maximum_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_maximum_scalar(input, scalar)) }
}

/// Runs PyTorch's `_foreach_maximum.ScalarList`.
///
/// `_foreach_maximum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_maximum", "_foreach_maximum.ScalarList"))]
#[inline]
pub unsafe fn _foreach_maximum_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum_ScalarList,
            (input.tensors().raw(), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_maximum_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_maximum_scalars(input, scalars)) }
}

/// Runs PyTorch's `_foreach_maximum_.List`. In place.
///
/// `_foreach_maximum_.List(Tensor(a!)[] self, Tensor[] other) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_maximum_.List"))]
#[inline]
pub unsafe fn _foreach_maximum_(
    input: &mut [Tensor],
    other: impl TensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum__List,
            (raw_tensors_mut(input), other.tensors().raw()),
        )
    }
}

/// Like `_foreach_maximum_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum_(input: &mut [Tensor], other: impl TensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_maximum_(input, other)) }
}

/// Runs PyTorch's `_foreach_maximum_.Scalar`. In place.
///
/// `_foreach_maximum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_maximum_", "_foreach_maximum_.Scalar"))]
#[inline]
pub unsafe fn _foreach_maximum_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum__Scalar,
            (raw_tensors_mut(input), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_maximum_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_maximum_scalar_(input, scalar)) }
}

/// Runs PyTorch's `_foreach_maximum_.ScalarList`. In place.
///
/// `_foreach_maximum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_maximum_", "_foreach_maximum_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_maximum_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum__ScalarList,
            (raw_tensors_mut(input), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_maximum_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_maximum_scalars_(input, scalars)) }
}

/// Runs PyTorch's `_foreach_maximum.List_out`. Writes to `out`.
///
/// `_foreach_maximum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_maximum", "_foreach_maximum.List_out"))]
#[inline]
pub unsafe fn _foreach_maximum_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum_List_out,
            (input.tensors().raw(), other.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_maximum_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_maximum_out(input, other, out)) }
}

/// Runs PyTorch's `_foreach_maximum.ScalarList_out`. Writes to `out`.
///
/// `_foreach_maximum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_maximum", "_foreach_maximum.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_maximum_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum_ScalarList_out,
            (input.tensors().raw(), scalars.scalars().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_maximum_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_maximum_scalars_out(input, scalars, out)) }
}

/// Runs PyTorch's `_foreach_maximum.Scalar_out`. Writes to `out`.
///
/// `_foreach_maximum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_maximum", "_foreach_maximum.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_maximum_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum_Scalar_out,
            (input.tensors().raw(), scalar.into().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_maximum_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_maximum_scalar_out(input, scalar, out)) }
}

/// Runs PyTorch's `_foreach_minimum.List`.
///
/// `_foreach_minimum.List(Tensor[] self, Tensor[] other) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_minimum.List"))]
#[inline]
pub unsafe fn _foreach_minimum(
    input: impl TensorList,
    other: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_minimum_List, (input.tensors().raw(), other.tensors().raw()))
    }
}

/// Like `_foreach_minimum`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum(
    input: impl TensorList,
    other: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_minimum(input, other)) }
}

/// Runs PyTorch's `_foreach_minimum.Scalar`.
///
/// `_foreach_minimum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_minimum", "_foreach_minimum.Scalar"))]
#[inline]
pub unsafe fn _foreach_minimum_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_minimum_Scalar, (input.tensors().raw(), scalar.into().raw()))
    }
}

/// Like `_foreach_minimum_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_minimum_scalar(input, scalar)) }
}

/// Runs PyTorch's `_foreach_minimum.ScalarList`.
///
/// `_foreach_minimum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_minimum", "_foreach_minimum.ScalarList"))]
#[inline]
pub unsafe fn _foreach_minimum_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum_ScalarList,
            (input.tensors().raw(), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_minimum_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_minimum_scalars(input, scalars)) }
}

/// Runs PyTorch's `_foreach_minimum_.List`. In place.
///
/// `_foreach_minimum_.List(Tensor(a!)[] self, Tensor[] other) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_minimum_.List"))]
#[inline]
pub unsafe fn _foreach_minimum_(
    input: &mut [Tensor],
    other: impl TensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum__List,
            (raw_tensors_mut(input), other.tensors().raw()),
        )
    }
}

/// Like `_foreach_minimum_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum_(input: &mut [Tensor], other: impl TensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_minimum_(input, other)) }
}

/// Runs PyTorch's `_foreach_minimum_.Scalar`. In place.
///
/// `_foreach_minimum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_minimum_", "_foreach_minimum_.Scalar"))]
#[inline]
pub unsafe fn _foreach_minimum_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum__Scalar,
            (raw_tensors_mut(input), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_minimum_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_minimum_scalar_(input, scalar)) }
}

/// Runs PyTorch's `_foreach_minimum_.ScalarList`. In place.
///
/// `_foreach_minimum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_minimum_", "_foreach_minimum_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_minimum_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum__ScalarList,
            (raw_tensors_mut(input), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_minimum_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_minimum_scalars_(input, scalars)) }
}

/// Runs PyTorch's `_foreach_minimum.List_out`. Writes to `out`.
///
/// `_foreach_minimum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_minimum", "_foreach_minimum.List_out"))]
#[inline]
pub unsafe fn _foreach_minimum_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum_List_out,
            (input.tensors().raw(), other.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_minimum_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_minimum_out(input, other, out)) }
}

/// Runs PyTorch's `_foreach_minimum.ScalarList_out`. Writes to `out`.
///
/// `_foreach_minimum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_minimum", "_foreach_minimum.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_minimum_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum_ScalarList_out,
            (input.tensors().raw(), scalars.scalars().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_minimum_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_minimum_scalars_out(input, scalars, out)) }
}

/// Runs PyTorch's `_foreach_minimum.Scalar_out`. Writes to `out`.
///
/// `_foreach_minimum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_minimum", "_foreach_minimum.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_minimum_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum_Scalar_out,
            (input.tensors().raw(), scalar.into().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_minimum_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_minimum_scalar_out(input, scalar, out)) }
}

/// Runs PyTorch's `_foreach_mm`.
///
/// `_foreach_mm(Tensor[] self, Tensor[] mat2) -> Tensor[]`, since libtorch 2.13.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_mm(
    input: impl TensorList,
    mat2: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_mm, (input.tensors().raw(), mat2.tensors().raw())) }
}

/// Like `_foreach_mm`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mm(
    input: impl TensorList,
    mat2: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mm(input, mat2)) }
}

/// Runs PyTorch's `_foreach_mul.List`.
///
/// `_foreach_mul.List(Tensor[] self, Tensor[] other) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul.List"))]
#[inline]
pub unsafe fn _foreach_mul(
    input: impl TensorList,
    other: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_mul_List, (input.tensors().raw(), other.tensors().raw()))
    }
}

/// Like `_foreach_mul`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul(
    input: impl TensorList,
    other: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul(input, other)) }
}

/// Runs PyTorch's `_foreach_mul.Scalar`.
///
/// `_foreach_mul.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul", "_foreach_mul.Scalar"))]
#[inline]
pub unsafe fn _foreach_mul_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_mul_Scalar, (input.tensors().raw(), scalar.into().raw()))
    }
}

/// Like `_foreach_mul_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_scalar(input, scalar)) }
}

/// Runs PyTorch's `_foreach_mul.ScalarList`.
///
/// `_foreach_mul.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul", "_foreach_mul.ScalarList"))]
#[inline]
pub unsafe fn _foreach_mul_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_ScalarList,
            (input.tensors().raw(), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_mul_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_scalars(input, scalars)) }
}

/// Runs PyTorch's `_foreach_mul.Tensor`.
///
/// `_foreach_mul.Tensor(Tensor[] self, Tensor other) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul", "_foreach_mul.Tensor"))]
#[inline]
pub unsafe fn _foreach_mul_tensor(
    input: impl TensorList,
    other: &Tensor,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_mul_Tensor, (input.tensors().raw(), other.raw())) }
}

/// Like `_foreach_mul_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_tensor(
    input: impl TensorList,
    other: &Tensor,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_tensor(input, other)) }
}

/// Runs PyTorch's `_foreach_mul_.List`. In place.
///
/// `_foreach_mul_.List(Tensor(a!)[] self, Tensor[] other) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul_.List"))]
#[inline]
pub unsafe fn _foreach_mul_(input: &mut [Tensor], other: impl TensorList) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_mul__List, (raw_tensors_mut(input), other.tensors().raw()))
    }
}

/// Like `_foreach_mul_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_(input: &mut [Tensor], other: impl TensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_(input, other)) }
}

/// Runs PyTorch's `_foreach_mul_.Scalar`. In place.
///
/// `_foreach_mul_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul_", "_foreach_mul_.Scalar"))]
#[inline]
pub unsafe fn _foreach_mul_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_mul__Scalar, (raw_tensors_mut(input), scalar.into().raw()))
    }
}

/// Like `_foreach_mul_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_scalar_(input, scalar)) }
}

/// Runs PyTorch's `_foreach_mul_.ScalarList`. In place.
///
/// `_foreach_mul_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul_", "_foreach_mul_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_mul_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul__ScalarList,
            (raw_tensors_mut(input), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_mul_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_scalars_(input, scalars)) }
}

/// Runs PyTorch's `_foreach_mul_.Tensor`. In place.
///
/// `_foreach_mul_.Tensor(Tensor(a!)[] self, Tensor other) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul_", "_foreach_mul_.Tensor"))]
#[inline]
pub unsafe fn _foreach_mul_tensor_(input: &mut [Tensor], other: &Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_mul__Tensor, (raw_tensors_mut(input), other.raw())) }
}

/// Like `_foreach_mul_tensor_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_tensor_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_tensor_(input: &mut [Tensor], other: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_tensor_(input, other)) }
}

/// Runs PyTorch's `_foreach_mul.List_out`. Writes to `out`.
///
/// `_foreach_mul.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul", "_foreach_mul.List_out"))]
#[inline]
pub unsafe fn _foreach_mul_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_List_out,
            (input.tensors().raw(), other.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_mul_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_out(input, other, out)) }
}

/// Runs PyTorch's `_foreach_mul.ScalarList_out`. Writes to `out`.
///
/// `_foreach_mul.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul", "_foreach_mul.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_mul_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_ScalarList_out,
            (input.tensors().raw(), scalars.scalars().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_mul_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_scalars_out(input, scalars, out)) }
}

/// Runs PyTorch's `_foreach_mul.Scalar_out`. Writes to `out`.
///
/// `_foreach_mul.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul", "_foreach_mul.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_mul_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_Scalar_out,
            (input.tensors().raw(), scalar.into().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_mul_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_scalar_out(input, scalar, out)) }
}

/// Runs PyTorch's `_foreach_mul.Tensor_out`. Writes to `out`.
///
/// `_foreach_mul.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_mul", "_foreach_mul.Tensor_out"))]
#[inline]
pub unsafe fn _foreach_mul_tensor_out(
    input: impl TensorList,
    other: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_Tensor_out,
            (input.tensors().raw(), other.raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_mul_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_tensor_out(
    input: impl TensorList,
    other: &Tensor,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_mul_tensor_out(input, other, out)) }
}

/// Runs PyTorch's `_foreach_neg`.
///
/// `_foreach_neg(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_neg(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_neg, (input.tensors().raw(),)) }
}

/// Like `_foreach_neg`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_neg()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_neg(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_neg(input)) }
}

/// Runs PyTorch's `_foreach_neg_`. In place.
///
/// `_foreach_neg_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_neg_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_neg_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_neg_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_neg_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_neg_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_neg_(input)) }
}

/// Runs PyTorch's `_foreach_neg.out`. Writes to `out`.
///
/// `_foreach_neg.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_neg", "_foreach_neg.out"))]
#[inline]
pub unsafe fn _foreach_neg_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_neg_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_neg_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_neg_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_neg_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_neg_out(input, out)) }
}

/// Runs PyTorch's `_foreach_norm.Scalar`.
///
/// `_foreach_norm.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]`, in every release.
/// [`_foreach_norm_with()`] overrides `ord=2`, `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_norm.Scalar"))]
#[inline]
pub unsafe fn _foreach_norm(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_norm_with(input, identity) }
}

/// Like `_foreach_norm`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_norm(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_norm(input)) }
}

/// Like [`_foreach_norm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_norm()`].
#[inline]
pub unsafe fn _foreach_norm_with(
    input: impl TensorList,
    options: impl FnOnce(PrivateForeachNormOptions) -> PrivateForeachNormOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachNormOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_norm_Scalar,
            (input.tensors().raw(), options.ord.raw(), options.dtype.raw()),
        )
    }
}

/// Like `_foreach_norm_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_norm_with(
    input: impl TensorList,
    options: impl FnOnce(PrivateForeachNormOptions) -> PrivateForeachNormOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_norm_with(input, options)) }
}

/// The options of [`_foreach_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachNormOptions {
    pub(crate) ord: Scalar,
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateForeachNormOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: Scalar::Int(2),
            dtype: None,
        }
    }
}

impl PrivateForeachNormOptions {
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

/// Runs PyTorch's `_foreach_norm.Scalar_out`. Writes to `out`.
///
/// `_foreach_norm.Scalar_out(Tensor[] self, Scalar ord=2, ScalarType? dtype=None, *, Tensor(a!)[] out) -> ()`, in every release.
/// [`_foreach_norm_out_with()`] overrides `ord=2`, `dtype=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_norm", "_foreach_norm.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_norm_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_norm_out_with(input, out, identity) }
}

/// Like `_foreach_norm_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_norm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_norm_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_norm_out(input, out)) }
}

/// Like [`_foreach_norm_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_norm_out()`].
#[inline]
pub unsafe fn _foreach_norm_out_with(
    input: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachNormOutOptions) -> PrivateForeachNormOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachNormOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_norm_Scalar_out,
            (
                input.tensors().raw(),
                options.ord.raw(),
                options.dtype.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_norm_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_norm_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_norm_out_with(
    input: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachNormOutOptions) -> PrivateForeachNormOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_norm_out_with(input, out, options)) }
}

/// The options of [`_foreach_norm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachNormOutOptions {
    pub(crate) ord: Scalar,
    pub(crate) dtype: Option<DType>,
}

impl Default for PrivateForeachNormOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            ord: Scalar::Int(2),
            dtype: None,
        }
    }
}

impl PrivateForeachNormOutOptions {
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
