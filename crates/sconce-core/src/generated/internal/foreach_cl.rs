// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_foreach_clamp_max.List`.
///
/// `_foreach_clamp_max.List(Tensor[] self, Tensor[] other) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_max.List"))]
#[inline]
pub unsafe fn _foreach_clamp_max(
    input: impl TensorList,
    other: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_List,
            (input.tensors().raw(), other.tensors().raw()),
        )
    }
}

/// Like `_foreach_clamp_max`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_max()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_max(
    input: impl TensorList,
    other: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_max(input, other)) }
}

/// Runs PyTorch's `_foreach_clamp_max.Scalar`.
///
/// `_foreach_clamp_max.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_max", "_foreach_clamp_max.Scalar"))]
#[inline]
pub unsafe fn _foreach_clamp_max_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_Scalar,
            (input.tensors().raw(), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_clamp_max_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_max_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_max_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_max_scalar(input, scalar)) }
}

/// Runs PyTorch's `_foreach_clamp_max.ScalarList`.
///
/// `_foreach_clamp_max.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_max", "_foreach_clamp_max.ScalarList"))]
#[inline]
pub unsafe fn _foreach_clamp_max_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_ScalarList,
            (input.tensors().raw(), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_clamp_max_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_max_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_max_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_max_scalars(input, scalars)) }
}

/// Runs PyTorch's `_foreach_clamp_max_.List`. In place.
///
/// `_foreach_clamp_max_.List(Tensor(a!)[] self, Tensor[] other) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_max_.List"))]
#[inline]
pub unsafe fn _foreach_clamp_max_(
    input: &mut [Tensor],
    other: impl TensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max__List,
            (raw_tensors_mut(input), other.tensors().raw()),
        )
    }
}

/// Like `_foreach_clamp_max_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_max_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_max_(input: &mut [Tensor], other: impl TensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_max_(input, other)) }
}

/// Runs PyTorch's `_foreach_clamp_max_.Scalar`. In place.
///
/// `_foreach_clamp_max_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_max_", "_foreach_clamp_max_.Scalar"))]
#[inline]
pub unsafe fn _foreach_clamp_max_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max__Scalar,
            (raw_tensors_mut(input), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_clamp_max_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_max_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_max_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_max_scalar_(input, scalar)) }
}

/// Runs PyTorch's `_foreach_clamp_max_.ScalarList`. In place.
///
/// `_foreach_clamp_max_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_max_", "_foreach_clamp_max_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_clamp_max_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max__ScalarList,
            (raw_tensors_mut(input), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_clamp_max_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_max_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_max_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_max_scalars_(input, scalars)) }
}

/// Runs PyTorch's `_foreach_clamp_max.List_out`. Writes to `out`.
///
/// `_foreach_clamp_max.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_max", "_foreach_clamp_max.List_out"))]
#[inline]
pub unsafe fn _foreach_clamp_max_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_List_out,
            (input.tensors().raw(), other.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_clamp_max_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_max_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_max_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_max_out(input, other, out)) }
}

/// Runs PyTorch's `_foreach_clamp_max.ScalarList_out`. Writes to `out`.
///
/// `_foreach_clamp_max.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_max", "_foreach_clamp_max.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_clamp_max_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_ScalarList_out,
            (input.tensors().raw(), scalars.scalars().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_clamp_max_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_max_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_max_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_max_scalars_out(input, scalars, out)) }
}

/// Runs PyTorch's `_foreach_clamp_max.Scalar_out`. Writes to `out`.
///
/// `_foreach_clamp_max.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_max", "_foreach_clamp_max.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_clamp_max_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_Scalar_out,
            (input.tensors().raw(), scalar.into().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_clamp_max_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_max_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_max_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_max_scalar_out(input, scalar, out)) }
}

/// Runs PyTorch's `_foreach_clamp_min.List`.
///
/// `_foreach_clamp_min.List(Tensor[] self, Tensor[] other) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_min.List"))]
#[inline]
pub unsafe fn _foreach_clamp_min(
    input: impl TensorList,
    other: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_List,
            (input.tensors().raw(), other.tensors().raw()),
        )
    }
}

/// Like `_foreach_clamp_min`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_min()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_min(
    input: impl TensorList,
    other: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_min(input, other)) }
}

/// Runs PyTorch's `_foreach_clamp_min.Scalar`.
///
/// `_foreach_clamp_min.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_min", "_foreach_clamp_min.Scalar"))]
#[inline]
pub unsafe fn _foreach_clamp_min_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_Scalar,
            (input.tensors().raw(), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_clamp_min_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_min_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_min_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_min_scalar(input, scalar)) }
}

/// Runs PyTorch's `_foreach_clamp_min.ScalarList`.
///
/// `_foreach_clamp_min.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_min", "_foreach_clamp_min.ScalarList"))]
#[inline]
pub unsafe fn _foreach_clamp_min_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_ScalarList,
            (input.tensors().raw(), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_clamp_min_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_min_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_min_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_min_scalars(input, scalars)) }
}

/// Runs PyTorch's `_foreach_clamp_min_.List`. In place.
///
/// `_foreach_clamp_min_.List(Tensor(a!)[] self, Tensor[] other) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_min_.List"))]
#[inline]
pub unsafe fn _foreach_clamp_min_(
    input: &mut [Tensor],
    other: impl TensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min__List,
            (raw_tensors_mut(input), other.tensors().raw()),
        )
    }
}

/// Like `_foreach_clamp_min_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_min_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_min_(input: &mut [Tensor], other: impl TensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_min_(input, other)) }
}

/// Runs PyTorch's `_foreach_clamp_min_.Scalar`. In place.
///
/// `_foreach_clamp_min_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_min_", "_foreach_clamp_min_.Scalar"))]
#[inline]
pub unsafe fn _foreach_clamp_min_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min__Scalar,
            (raw_tensors_mut(input), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_clamp_min_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_min_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_min_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_min_scalar_(input, scalar)) }
}

/// Runs PyTorch's `_foreach_clamp_min_.ScalarList`. In place.
///
/// `_foreach_clamp_min_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_min_", "_foreach_clamp_min_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_clamp_min_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min__ScalarList,
            (raw_tensors_mut(input), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_clamp_min_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_min_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_min_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_min_scalars_(input, scalars)) }
}

/// Runs PyTorch's `_foreach_clamp_min.List_out`. Writes to `out`.
///
/// `_foreach_clamp_min.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_min", "_foreach_clamp_min.List_out"))]
#[inline]
pub unsafe fn _foreach_clamp_min_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_List_out,
            (input.tensors().raw(), other.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_clamp_min_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_min_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_min_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_min_out(input, other, out)) }
}

/// Runs PyTorch's `_foreach_clamp_min.ScalarList_out`. Writes to `out`.
///
/// `_foreach_clamp_min.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_min", "_foreach_clamp_min.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_clamp_min_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_ScalarList_out,
            (input.tensors().raw(), scalars.scalars().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_clamp_min_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_min_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_min_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_min_scalars_out(input, scalars, out)) }
}

/// Runs PyTorch's `_foreach_clamp_min.Scalar_out`. Writes to `out`.
///
/// `_foreach_clamp_min.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_min", "_foreach_clamp_min.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_clamp_min_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_Scalar_out,
            (input.tensors().raw(), scalar.into().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_clamp_min_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_min_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_min_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clamp_min_scalar_out(input, scalar, out)) }
}

/// Runs PyTorch's `_foreach_clone`.
///
/// `_foreach_clone(Tensor[] self, *, MemoryFormat? memory_format=None) -> Tensor[]`, since libtorch 2.12.
/// [`_foreach_clone_with()`] overrides `memory_format=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_clone(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_clone_with(input, identity) }
}

/// Like `_foreach_clone`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clone()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clone(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clone(input)) }
}

/// Like [`_foreach_clone()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_clone()`].
#[inline]
pub unsafe fn _foreach_clone_with(
    input: impl TensorList,
    options: impl FnOnce(PrivateForeachCloneOptions) -> PrivateForeachCloneOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachCloneOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_clone, (input.tensors().raw(), options.memory_format.raw()))
    }
}

/// Like `_foreach_clone_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clone()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clone_with(
    input: impl TensorList,
    options: impl FnOnce(PrivateForeachCloneOptions) -> PrivateForeachCloneOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clone_with(input, options)) }
}

/// The options of [`_foreach_clone_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachCloneOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateForeachCloneOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl PrivateForeachCloneOptions {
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

/// Runs PyTorch's `_foreach_clone.out`. Writes to `out`.
///
/// `_foreach_clone.out(Tensor[] self, *, MemoryFormat? memory_format=None, Tensor(a!)[] out) -> ()`, since libtorch 2.12.
/// [`_foreach_clone_out_with()`] overrides `memory_format=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clone", "_foreach_clone.out"))]
#[inline]
pub unsafe fn _foreach_clone_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_clone_out_with(input, out, identity) }
}

/// Like `_foreach_clone_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clone_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clone_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clone_out(input, out)) }
}

/// Like [`_foreach_clone_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_clone_out()`].
#[inline]
pub unsafe fn _foreach_clone_out_with(
    input: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachCloneOutOptions) -> PrivateForeachCloneOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachCloneOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clone_out,
            (input.tensors().raw(), options.memory_format.raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_clone_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clone_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clone_out_with(
    input: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachCloneOutOptions) -> PrivateForeachCloneOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clone_out_with(input, out, options)) }
}

/// The options of [`_foreach_clone_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachCloneOutOptions {
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for PrivateForeachCloneOutOptions {
    #[inline]
    fn default() -> Self {
        Self { memory_format: None }
    }
}

impl PrivateForeachCloneOutOptions {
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

/// Runs PyTorch's `_foreach_copy`.
///
/// `_foreach_copy(Tensor[] self, Tensor[] src, bool non_blocking=False) -> Tensor[] self_out`, in every release.
/// [`_foreach_copy_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_copy(
    input: impl TensorList,
    src: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_copy_with(input, src, identity) }
}

/// Like `_foreach_copy`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_copy(
    input: impl TensorList,
    src: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_copy(input, src)) }
}

/// Like [`_foreach_copy()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_copy()`].
#[inline]
pub unsafe fn _foreach_copy_with(
    input: impl TensorList,
    src: impl TensorList,
    options: impl FnOnce(PrivateForeachCopyOptions) -> PrivateForeachCopyOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachCopyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_copy,
            (input.tensors().raw(), src.tensors().raw(), options.non_blocking),
        )
    }
}

/// Like `_foreach_copy_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_copy()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_copy_with(
    input: impl TensorList,
    src: impl TensorList,
    options: impl FnOnce(PrivateForeachCopyOptions) -> PrivateForeachCopyOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_copy_with(input, src, options)) }
}

/// The options of [`_foreach_copy_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachCopyOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateForeachCopyOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateForeachCopyOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_foreach_copy_`. In place.
///
/// `_foreach_copy_(Tensor(a!)[] self, Tensor[] src, bool non_blocking=False) -> ()`, in every release.
/// [`_foreach_copy_with_()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_copy_(input: &mut [Tensor], src: impl TensorList) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_copy_with_(input, src, identity) }
}

/// Like `_foreach_copy_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_copy_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_copy_(input: &mut [Tensor], src: impl TensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_copy_(input, src)) }
}

/// Like [`_foreach_copy_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_copy_()`].
#[inline]
pub unsafe fn _foreach_copy_with_(
    input: &mut [Tensor],
    src: impl TensorList,
    options: impl FnOnce(
        PrivateForeachCopyInPlaceOptions,
    ) -> PrivateForeachCopyInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateForeachCopyInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_copy_,
            (raw_tensors_mut(input), src.tensors().raw(), options.non_blocking),
        )
    }
}

/// Like `_foreach_copy_with_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_copy_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_copy_with_(
    input: &mut [Tensor],
    src: impl TensorList,
    options: impl FnOnce(
        PrivateForeachCopyInPlaceOptions,
    ) -> PrivateForeachCopyInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_copy_with_(input, src, options)) }
}

/// The options of [`_foreach_copy_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachCopyInPlaceOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateForeachCopyInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateForeachCopyInPlaceOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_foreach_copy.out`. Writes to `out`.
///
/// `_foreach_copy.out(Tensor[] self, Tensor[] src, bool non_blocking=False, *, Tensor(a!)[] out) -> ()`, in every release.
/// [`_foreach_copy_out_with()`] overrides `non_blocking=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_copy", "_foreach_copy.out"))]
#[inline]
pub unsafe fn _foreach_copy_out(
    input: impl TensorList,
    src: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_copy_out_with(input, src, out, identity) }
}

/// Like `_foreach_copy_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_copy_out(
    input: impl TensorList,
    src: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_copy_out(input, src, out)) }
}

/// Like [`_foreach_copy_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_copy_out()`].
#[inline]
pub unsafe fn _foreach_copy_out_with(
    input: impl TensorList,
    src: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachCopyOutOptions) -> PrivateForeachCopyOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachCopyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_copy_out,
            (
                input.tensors().raw(),
                src.tensors().raw(),
                options.non_blocking,
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_copy_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_copy_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_copy_out_with(
    input: impl TensorList,
    src: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachCopyOutOptions) -> PrivateForeachCopyOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_copy_out_with(input, src, out, options)) }
}

/// The options of [`_foreach_copy_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachCopyOutOptions {
    pub(crate) non_blocking: bool,
}

impl Default for PrivateForeachCopyOutOptions {
    #[inline]
    fn default() -> Self {
        Self { non_blocking: false }
    }
}

impl PrivateForeachCopyOutOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }
}

/// Runs PyTorch's `_foreach_cos`.
///
/// `_foreach_cos(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_cos(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_cos, (input.tensors().raw(),)) }
}

/// Like `_foreach_cos`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_cos()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_cos(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_cos(input)) }
}

/// Runs PyTorch's `_foreach_cos_`. In place.
///
/// `_foreach_cos_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_cos_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_cos_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_cos_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_cos_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_cos_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_cos_(input)) }
}

/// Runs PyTorch's `_foreach_cos.out`. Writes to `out`.
///
/// `_foreach_cos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_cos", "_foreach_cos.out"))]
#[inline]
pub unsafe fn _foreach_cos_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_cos_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_cos_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_cos_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_cos_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_cos_out(input, out)) }
}

/// Runs PyTorch's `_foreach_cosh`.
///
/// `_foreach_cosh(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_cosh(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_cosh, (input.tensors().raw(),)) }
}

/// Like `_foreach_cosh`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_cosh()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_cosh(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_cosh(input)) }
}

/// Runs PyTorch's `_foreach_cosh_`. In place.
///
/// `_foreach_cosh_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_cosh_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_cosh_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_cosh_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_cosh_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_cosh_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_cosh_(input)) }
}

/// Runs PyTorch's `_foreach_cosh.out`. Writes to `out`.
///
/// `_foreach_cosh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_cosh", "_foreach_cosh.out"))]
#[inline]
pub unsafe fn _foreach_cosh_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_cosh_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_cosh_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_cosh_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_cosh_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_cosh_out(input, out)) }
}

/// Runs PyTorch's `_foreach_div.List`.
///
/// `_foreach_div.List(Tensor[] self, Tensor[] other) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div.List"))]
#[inline]
pub unsafe fn _foreach_div(
    input: impl TensorList,
    other: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_div_List, (input.tensors().raw(), other.tensors().raw()))
    }
}

/// Like `_foreach_div`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div(
    input: impl TensorList,
    other: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div(input, other)) }
}

/// Runs PyTorch's `_foreach_div.Scalar`.
///
/// `_foreach_div.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div", "_foreach_div.Scalar"))]
#[inline]
pub unsafe fn _foreach_div_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_div_Scalar, (input.tensors().raw(), scalar.into().raw()))
    }
}

/// Like `_foreach_div_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_scalar(input, scalar)) }
}

/// Runs PyTorch's `_foreach_div.ScalarList`.
///
/// `_foreach_div.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div", "_foreach_div.ScalarList"))]
#[inline]
pub unsafe fn _foreach_div_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_ScalarList,
            (input.tensors().raw(), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_div_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_scalars(input, scalars)) }
}

/// Runs PyTorch's `_foreach_div.Tensor`.
///
/// `_foreach_div.Tensor(Tensor[] self, Tensor other) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div", "_foreach_div.Tensor"))]
#[inline]
pub unsafe fn _foreach_div_tensor(
    input: impl TensorList,
    other: &Tensor,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_div_Tensor, (input.tensors().raw(), other.raw())) }
}

/// Like `_foreach_div_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_tensor(
    input: impl TensorList,
    other: &Tensor,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_tensor(input, other)) }
}

/// Runs PyTorch's `_foreach_div_.List`. In place.
///
/// `_foreach_div_.List(Tensor(a!)[] self, Tensor[] other) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div_.List"))]
#[inline]
pub unsafe fn _foreach_div_(input: &mut [Tensor], other: impl TensorList) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_div__List, (raw_tensors_mut(input), other.tensors().raw()))
    }
}

/// Like `_foreach_div_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_(input: &mut [Tensor], other: impl TensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_(input, other)) }
}

/// Runs PyTorch's `_foreach_div_.Scalar`. In place.
///
/// `_foreach_div_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div_", "_foreach_div_.Scalar"))]
#[inline]
pub unsafe fn _foreach_div_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_div__Scalar, (raw_tensors_mut(input), scalar.into().raw()))
    }
}

/// Like `_foreach_div_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_scalar_(input, scalar)) }
}

/// Runs PyTorch's `_foreach_div_.ScalarList`. In place.
///
/// `_foreach_div_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div_", "_foreach_div_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_div_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div__ScalarList,
            (raw_tensors_mut(input), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_div_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_scalars_(input, scalars)) }
}

/// Runs PyTorch's `_foreach_div_.Tensor`. In place.
///
/// `_foreach_div_.Tensor(Tensor(a!)[] self, Tensor other) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div_", "_foreach_div_.Tensor"))]
#[inline]
pub unsafe fn _foreach_div_tensor_(input: &mut [Tensor], other: &Tensor) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_div__Tensor, (raw_tensors_mut(input), other.raw())) }
}

/// Like `_foreach_div_tensor_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_tensor_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_tensor_(input: &mut [Tensor], other: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_tensor_(input, other)) }
}

/// Runs PyTorch's `_foreach_div.List_out`. Writes to `out`.
///
/// `_foreach_div.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div", "_foreach_div.List_out"))]
#[inline]
pub unsafe fn _foreach_div_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_List_out,
            (input.tensors().raw(), other.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_div_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_out(input, other, out)) }
}

/// Runs PyTorch's `_foreach_div.ScalarList_out`. Writes to `out`.
///
/// `_foreach_div.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div", "_foreach_div.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_div_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_ScalarList_out,
            (input.tensors().raw(), scalars.scalars().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_div_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_scalars_out(input, scalars, out)) }
}

/// Runs PyTorch's `_foreach_div.Scalar_out`. Writes to `out`.
///
/// `_foreach_div.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div", "_foreach_div.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_div_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_Scalar_out,
            (input.tensors().raw(), scalar.into().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_div_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_scalar_out(input, scalar, out)) }
}

/// Runs PyTorch's `_foreach_div.Tensor_out`. Writes to `out`.
///
/// `_foreach_div.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_div", "_foreach_div.Tensor_out"))]
#[inline]
pub unsafe fn _foreach_div_tensor_out(
    input: impl TensorList,
    other: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_Tensor_out,
            (input.tensors().raw(), other.raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_div_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_tensor_out(
    input: impl TensorList,
    other: &Tensor,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_div_tensor_out(input, other, out)) }
}

/// Runs PyTorch's `_foreach_erf`.
///
/// `_foreach_erf(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_erf(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_erf, (input.tensors().raw(),)) }
}

/// Like `_foreach_erf`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_erf()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_erf(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_erf(input)) }
}

/// Runs PyTorch's `_foreach_erf_`. In place.
///
/// `_foreach_erf_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_erf_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_erf_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_erf_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_erf_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_erf_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_erf_(input)) }
}

/// Runs PyTorch's `_foreach_erf.out`. Writes to `out`.
///
/// `_foreach_erf.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_erf", "_foreach_erf.out"))]
#[inline]
pub unsafe fn _foreach_erf_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_erf_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_erf_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_erf_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_erf_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_erf_out(input, out)) }
}

/// Runs PyTorch's `_foreach_erfc`.
///
/// `_foreach_erfc(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_erfc(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_erfc, (input.tensors().raw(),)) }
}

/// Like `_foreach_erfc`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_erfc()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_erfc(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_erfc(input)) }
}

/// Runs PyTorch's `_foreach_erfc_`. In place.
///
/// `_foreach_erfc_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_erfc_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_erfc_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_erfc_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_erfc_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_erfc_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_erfc_(input)) }
}

/// Runs PyTorch's `_foreach_erfc.out`. Writes to `out`.
///
/// `_foreach_erfc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_erfc", "_foreach_erfc.out"))]
#[inline]
pub unsafe fn _foreach_erfc_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_erfc_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_erfc_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_erfc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_erfc_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_erfc_out(input, out)) }
}

/// Runs PyTorch's `_foreach_exp`.
///
/// `_foreach_exp(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_exp(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_exp, (input.tensors().raw(),)) }
}

/// Like `_foreach_exp`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_exp()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_exp(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_exp(input)) }
}

/// Runs PyTorch's `_foreach_exp_`. In place.
///
/// `_foreach_exp_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_exp_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_exp_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_exp_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_exp_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_exp_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_exp_(input)) }
}

/// Runs PyTorch's `_foreach_exp.out`. Writes to `out`.
///
/// `_foreach_exp.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_exp", "_foreach_exp.out"))]
#[inline]
pub unsafe fn _foreach_exp_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_exp_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_exp_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_exp_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_exp_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_exp_out(input, out)) }
}

/// Runs PyTorch's `_foreach_expm1`.
///
/// `_foreach_expm1(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_expm1(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_expm1, (input.tensors().raw(),)) }
}

/// Like `_foreach_expm1`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_expm1()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_expm1(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_expm1(input)) }
}

/// Runs PyTorch's `_foreach_expm1_`. In place.
///
/// `_foreach_expm1_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_expm1_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_expm1_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_expm1_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_expm1_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_expm1_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_expm1_(input)) }
}

/// Runs PyTorch's `_foreach_expm1.out`. Writes to `out`.
///
/// `_foreach_expm1.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_expm1", "_foreach_expm1.out"))]
#[inline]
pub unsafe fn _foreach_expm1_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_expm1_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_expm1_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_expm1_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_expm1_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_expm1_out(input, out)) }
}

/// Runs PyTorch's `_foreach_floor`.
///
/// `_foreach_floor(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_floor(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_floor, (input.tensors().raw(),)) }
}

/// Like `_foreach_floor`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_floor()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_floor(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_floor(input)) }
}

/// Runs PyTorch's `_foreach_floor_`. In place.
///
/// `_foreach_floor_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_floor_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_floor_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_floor_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_floor_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_floor_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_floor_(input)) }
}

/// Runs PyTorch's `_foreach_floor.out`. Writes to `out`.
///
/// `_foreach_floor.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_floor", "_foreach_floor.out"))]
#[inline]
pub unsafe fn _foreach_floor_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_floor_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_floor_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_floor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_floor_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_floor_out(input, out)) }
}

/// Runs PyTorch's `_foreach_frac`.
///
/// `_foreach_frac(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_frac(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_frac, (input.tensors().raw(),)) }
}

/// Like `_foreach_frac`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_frac()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_frac(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_frac(input)) }
}

/// Runs PyTorch's `_foreach_frac_`. In place.
///
/// `_foreach_frac_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_frac_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_frac_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_frac_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_frac_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_frac_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_frac_(input)) }
}

/// Runs PyTorch's `_foreach_frac.out`. Writes to `out`.
///
/// `_foreach_frac.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_frac", "_foreach_frac.out"))]
#[inline]
pub unsafe fn _foreach_frac_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_frac_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_frac_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_frac_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_frac_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_frac_out(input, out)) }
}

/// Runs PyTorch's `_foreach_lerp.List`.
///
/// `_foreach_lerp.List(Tensor[] self, Tensor[] tensors1, Tensor[] weights) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_lerp.List"))]
#[inline]
pub unsafe fn _foreach_lerp(
    input: impl TensorList,
    tensors1: impl TensorList,
    weights: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_List,
            (input.tensors().raw(), tensors1.tensors().raw(), weights.tensors().raw()),
        )
    }
}

/// Like `_foreach_lerp`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lerp()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lerp(
    input: impl TensorList,
    tensors1: impl TensorList,
    weights: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lerp(input, tensors1, weights)) }
}

/// Runs PyTorch's `_foreach_lerp.Scalar`.
///
/// `_foreach_lerp.Scalar(Tensor[] self, Tensor[] tensors1, Scalar weight) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_lerp", "_foreach_lerp.Scalar"))]
#[inline]
pub unsafe fn _foreach_lerp_scalar(
    input: impl TensorList,
    tensors1: impl TensorList,
    weight: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_Scalar,
            (input.tensors().raw(), tensors1.tensors().raw(), weight.into().raw()),
        )
    }
}

/// Like `_foreach_lerp_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lerp_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lerp_scalar(
    input: impl TensorList,
    tensors1: impl TensorList,
    weight: impl Into<Scalar>,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lerp_scalar(input, tensors1, weight)) }
}

/// Runs PyTorch's `_foreach_lerp.ScalarList`.
///
/// `_foreach_lerp.ScalarList(Tensor[] self, Tensor[] tensors1, Scalar[] weight) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_lerp", "_foreach_lerp.ScalarList"))]
#[inline]
pub unsafe fn _foreach_lerp_scalars(
    input: impl TensorList,
    tensors1: impl TensorList,
    weight: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_ScalarList,
            (input.tensors().raw(), tensors1.tensors().raw(), weight.scalars().raw()),
        )
    }
}

/// Like `_foreach_lerp_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lerp_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lerp_scalars(
    input: impl TensorList,
    tensors1: impl TensorList,
    weight: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lerp_scalars(input, tensors1, weight)) }
}

/// Runs PyTorch's `_foreach_lerp_.List`. In place.
///
/// `_foreach_lerp_.List(Tensor(a!)[] self, Tensor[] tensors1, Tensor[] weights) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_lerp_.List"))]
#[inline]
pub unsafe fn _foreach_lerp_(
    input: &mut [Tensor],
    tensors1: impl TensorList,
    weights: impl TensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp__List,
            (raw_tensors_mut(input), tensors1.tensors().raw(), weights.tensors().raw()),
        )
    }
}

/// Like `_foreach_lerp_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lerp_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lerp_(
    input: &mut [Tensor],
    tensors1: impl TensorList,
    weights: impl TensorList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lerp_(input, tensors1, weights)) }
}

/// Runs PyTorch's `_foreach_lerp_.Scalar`. In place.
///
/// `_foreach_lerp_.Scalar(Tensor(a!)[] self, Tensor[] tensors1, Scalar weight) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_lerp_", "_foreach_lerp_.Scalar"))]
#[inline]
pub unsafe fn _foreach_lerp_scalar_(
    input: &mut [Tensor],
    tensors1: impl TensorList,
    weight: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp__Scalar,
            (raw_tensors_mut(input), tensors1.tensors().raw(), weight.into().raw()),
        )
    }
}

/// Like `_foreach_lerp_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lerp_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lerp_scalar_(
    input: &mut [Tensor],
    tensors1: impl TensorList,
    weight: impl Into<Scalar>,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lerp_scalar_(input, tensors1, weight)) }
}

/// Runs PyTorch's `_foreach_lerp_.ScalarList`. In place.
///
/// `_foreach_lerp_.ScalarList(Tensor(a!)[] self, Tensor[] tensors1, Scalar[] weight) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_lerp_", "_foreach_lerp_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_lerp_scalars_(
    input: &mut [Tensor],
    tensors1: impl TensorList,
    weight: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp__ScalarList,
            (raw_tensors_mut(input), tensors1.tensors().raw(), weight.scalars().raw()),
        )
    }
}

/// Like `_foreach_lerp_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lerp_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lerp_scalars_(
    input: &mut [Tensor],
    tensors1: impl TensorList,
    weight: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lerp_scalars_(input, tensors1, weight)) }
}

/// Runs PyTorch's `_foreach_lerp.List_out`. Writes to `out`.
///
/// `_foreach_lerp.List_out(Tensor[] self, Tensor[] tensors1, Tensor[] weights, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_lerp", "_foreach_lerp.List_out"))]
#[inline]
pub unsafe fn _foreach_lerp_out(
    input: impl TensorList,
    tensors1: impl TensorList,
    weights: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_List_out,
            (
                input.tensors().raw(),
                tensors1.tensors().raw(),
                weights.tensors().raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_lerp_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lerp_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lerp_out(
    input: impl TensorList,
    tensors1: impl TensorList,
    weights: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lerp_out(input, tensors1, weights, out)) }
}

/// Runs PyTorch's `_foreach_lerp.ScalarList_out`. Writes to `out`.
///
/// `_foreach_lerp.ScalarList_out(Tensor[] self, Tensor[] tensors1, Scalar[] weight, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_lerp", "_foreach_lerp.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_lerp_scalars_out(
    input: impl TensorList,
    tensors1: impl TensorList,
    weight: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_ScalarList_out,
            (
                input.tensors().raw(),
                tensors1.tensors().raw(),
                weight.scalars().raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_lerp_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lerp_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lerp_scalars_out(
    input: impl TensorList,
    tensors1: impl TensorList,
    weight: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lerp_scalars_out(input, tensors1, weight, out)) }
}

/// Runs PyTorch's `_foreach_lerp.Scalar_out`. Writes to `out`.
///
/// `_foreach_lerp.Scalar_out(Tensor[] self, Tensor[] tensors1, Scalar weight, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_lerp", "_foreach_lerp.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_lerp_scalar_out(
    input: impl TensorList,
    tensors1: impl TensorList,
    weight: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_Scalar_out,
            (
                input.tensors().raw(),
                tensors1.tensors().raw(),
                weight.into().raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_lerp_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lerp_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lerp_scalar_out(
    input: impl TensorList,
    tensors1: impl TensorList,
    weight: impl Into<Scalar>,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lerp_scalar_out(input, tensors1, weight, out)) }
}

/// Runs PyTorch's `_foreach_lgamma`.
///
/// `_foreach_lgamma(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_lgamma(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_lgamma, (input.tensors().raw(),)) }
}

/// Like `_foreach_lgamma`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lgamma()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lgamma(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lgamma(input)) }
}

/// Runs PyTorch's `_foreach_lgamma_`. In place.
///
/// `_foreach_lgamma_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_lgamma_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_lgamma_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_lgamma_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lgamma_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lgamma_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lgamma_(input)) }
}

/// Runs PyTorch's `_foreach_lgamma.out`. Writes to `out`.
///
/// `_foreach_lgamma.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_lgamma", "_foreach_lgamma.out"))]
#[inline]
pub unsafe fn _foreach_lgamma_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_lgamma_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_lgamma_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lgamma_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lgamma_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lgamma_out(input, out)) }
}
