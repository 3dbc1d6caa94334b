// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_foreach_abs`.
///
/// `_foreach_abs(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_abs(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_abs, (input.tensors().raw(),)) }
}

/// Like `_foreach_abs`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_abs()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_abs(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_abs(input)) }
}

/// Runs PyTorch's `_foreach_abs_`. In place.
///
/// `_foreach_abs_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_abs_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_abs_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_abs_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_abs_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_abs_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_abs_(input)) }
}

/// Runs PyTorch's `_foreach_abs.out`. Writes to `out`.
///
/// `_foreach_abs.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_abs", "_foreach_abs.out"))]
#[inline]
pub unsafe fn _foreach_abs_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_abs_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_abs_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_abs_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_abs_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_abs_out(input, out)) }
}

/// Runs PyTorch's `_foreach_acos`.
///
/// `_foreach_acos(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_acos(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_acos, (input.tensors().raw(),)) }
}

/// Like `_foreach_acos`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_acos()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_acos(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_acos(input)) }
}

/// Runs PyTorch's `_foreach_acos_`. In place.
///
/// `_foreach_acos_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_acos_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_acos_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_acos_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_acos_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_acos_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_acos_(input)) }
}

/// Runs PyTorch's `_foreach_acos.out`. Writes to `out`.
///
/// `_foreach_acos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_acos", "_foreach_acos.out"))]
#[inline]
pub unsafe fn _foreach_acos_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_acos_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_acos_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_acos_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_acos_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_acos_out(input, out)) }
}

/// Runs PyTorch's `_foreach_add.List`.
///
/// `_foreach_add.List(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]`, in every release.
/// [`_foreach_add_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add.List"))]
#[inline]
pub unsafe fn _foreach_add(
    input: impl TensorList,
    other: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_add_with(input, other, identity) }
}

/// Like `_foreach_add`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add(
    input: impl TensorList,
    other: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add(input, other)) }
}

/// Like [`_foreach_add()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_add()`].
#[inline]
pub unsafe fn _foreach_add_with(
    input: impl TensorList,
    other: impl TensorList,
    options: impl FnOnce(PrivateForeachAddOptions) -> PrivateForeachAddOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachAddOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_List,
            (input.tensors().raw(), other.tensors().raw(), options.alpha.raw()),
        )
    }
}

/// Like `_foreach_add_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_with(
    input: impl TensorList,
    other: impl TensorList,
    options: impl FnOnce(PrivateForeachAddOptions) -> PrivateForeachAddOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_with(input, other, options)) }
}

/// The options of [`_foreach_add_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateForeachAddOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateForeachAddOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_foreach_add.Scalar`.
///
/// `_foreach_add.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add", "_foreach_add.Scalar"))]
#[inline]
pub unsafe fn _foreach_add_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_add_Scalar, (input.tensors().raw(), scalar.into().raw()))
    }
}

/// Like `_foreach_add_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_scalar(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_scalar(input, scalar)) }
}

/// Runs PyTorch's `_foreach_add.ScalarList`.
///
/// `_foreach_add.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add", "_foreach_add.ScalarList"))]
#[inline]
pub unsafe fn _foreach_add_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_ScalarList,
            (input.tensors().raw(), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_add_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_scalars(
    input: impl TensorList,
    scalars: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_scalars(input, scalars)) }
}

/// Runs PyTorch's `_foreach_add.Tensor`.
///
/// `_foreach_add.Tensor(Tensor[] self, Tensor other, *, Scalar alpha=1) -> Tensor[]`, in every release.
/// [`_foreach_add_tensor_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add", "_foreach_add.Tensor"))]
#[inline]
pub unsafe fn _foreach_add_tensor(
    input: impl TensorList,
    other: &Tensor,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_add_tensor_with(input, other, identity) }
}

/// Like `_foreach_add_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_tensor(
    input: impl TensorList,
    other: &Tensor,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_tensor(input, other)) }
}

/// Like [`_foreach_add_tensor()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_add_tensor()`].
#[inline]
pub unsafe fn _foreach_add_tensor_with(
    input: impl TensorList,
    other: &Tensor,
    options: impl FnOnce(
        PrivateForeachAddTensorOptions,
    ) -> PrivateForeachAddTensorOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachAddTensorOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_Tensor,
            (input.tensors().raw(), other.raw(), options.alpha.raw()),
        )
    }
}

/// Like `_foreach_add_tensor_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_tensor_with(
    input: impl TensorList,
    other: &Tensor,
    options: impl FnOnce(
        PrivateForeachAddTensorOptions,
    ) -> PrivateForeachAddTensorOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_tensor_with(input, other, options)) }
}

/// The options of [`_foreach_add_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddTensorOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateForeachAddTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateForeachAddTensorOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_foreach_add_.List`. In place.
///
/// `_foreach_add_.List(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()`, in every release.
/// [`_foreach_add_with_()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add_.List"))]
#[inline]
pub unsafe fn _foreach_add_(input: &mut [Tensor], other: impl TensorList) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_add_with_(input, other, identity) }
}

/// Like `_foreach_add_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_(input: &mut [Tensor], other: impl TensorList) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_(input, other)) }
}

/// Like [`_foreach_add_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_add_()`].
#[inline]
pub unsafe fn _foreach_add_with_(
    input: &mut [Tensor],
    other: impl TensorList,
    options: impl FnOnce(
        PrivateForeachAddInPlaceOptions,
    ) -> PrivateForeachAddInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateForeachAddInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add__List,
            (raw_tensors_mut(input), other.tensors().raw(), options.alpha.raw()),
        )
    }
}

/// Like `_foreach_add_with_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_with_(
    input: &mut [Tensor],
    other: impl TensorList,
    options: impl FnOnce(
        PrivateForeachAddInPlaceOptions,
    ) -> PrivateForeachAddInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_with_(input, other, options)) }
}

/// The options of [`_foreach_add_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateForeachAddInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateForeachAddInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_foreach_add_.Scalar`. In place.
///
/// `_foreach_add_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add_", "_foreach_add_.Scalar"))]
#[inline]
pub unsafe fn _foreach_add_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_add__Scalar, (raw_tensors_mut(input), scalar.into().raw()))
    }
}

/// Like `_foreach_add_scalar_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_scalar_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_scalar_(
    input: &mut [Tensor],
    scalar: impl Into<Scalar>,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_scalar_(input, scalar)) }
}

/// Runs PyTorch's `_foreach_add_.ScalarList`. In place.
///
/// `_foreach_add_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add_", "_foreach_add_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_add_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add__ScalarList,
            (raw_tensors_mut(input), scalars.scalars().raw()),
        )
    }
}

/// Like `_foreach_add_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_scalars_(
    input: &mut [Tensor],
    scalars: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_scalars_(input, scalars)) }
}

/// Runs PyTorch's `_foreach_add_.Tensor`. In place.
///
/// `_foreach_add_.Tensor(Tensor(a!)[] self, Tensor other, *, Scalar alpha=1) -> ()`, in every release.
/// [`_foreach_add_tensor_with_()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add_", "_foreach_add_.Tensor"))]
#[inline]
pub unsafe fn _foreach_add_tensor_(input: &mut [Tensor], other: &Tensor) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_add_tensor_with_(input, other, identity) }
}

/// Like `_foreach_add_tensor_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_tensor_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_tensor_(input: &mut [Tensor], other: &Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_tensor_(input, other)) }
}

/// Like [`_foreach_add_tensor_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_add_tensor_()`].
#[inline]
pub unsafe fn _foreach_add_tensor_with_(
    input: &mut [Tensor],
    other: &Tensor,
    options: impl FnOnce(
        PrivateForeachAddTensorInPlaceOptions,
    ) -> PrivateForeachAddTensorInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateForeachAddTensorInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add__Tensor,
            (raw_tensors_mut(input), other.raw(), options.alpha.raw()),
        )
    }
}

/// Like `_foreach_add_tensor_with_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_tensor_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_tensor_with_(
    input: &mut [Tensor],
    other: &Tensor,
    options: impl FnOnce(
        PrivateForeachAddTensorInPlaceOptions,
    ) -> PrivateForeachAddTensorInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_tensor_with_(input, other, options)) }
}

/// The options of [`_foreach_add_tensor_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddTensorInPlaceOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateForeachAddTensorInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateForeachAddTensorInPlaceOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_foreach_add.List_out`. Writes to `out`.
///
/// `_foreach_add.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()`, in every release.
/// [`_foreach_add_out_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add", "_foreach_add.List_out"))]
#[inline]
pub unsafe fn _foreach_add_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_add_out_with(input, other, out, identity) }
}

/// Like `_foreach_add_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_out(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_out(input, other, out)) }
}

/// Like [`_foreach_add_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_add_out()`].
#[inline]
pub unsafe fn _foreach_add_out_with(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachAddOutOptions) -> PrivateForeachAddOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachAddOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_List_out,
            (
                input.tensors().raw(),
                other.tensors().raw(),
                options.alpha.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_add_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_out_with(
    input: impl TensorList,
    other: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachAddOutOptions) -> PrivateForeachAddOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_out_with(input, other, out, options)) }
}

/// The options of [`_foreach_add_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateForeachAddOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateForeachAddOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_foreach_add.ScalarList_out`. Writes to `out`.
///
/// `_foreach_add.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add", "_foreach_add.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_add_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_ScalarList_out,
            (input.tensors().raw(), scalars.scalars().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_add_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_scalars_out(
    input: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_scalars_out(input, scalars, out)) }
}

/// Runs PyTorch's `_foreach_add.Scalar_out`. Writes to `out`.
///
/// `_foreach_add.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add", "_foreach_add.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_add_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_Scalar_out,
            (input.tensors().raw(), scalar.into().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_add_scalar_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_scalar_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_scalar_out(
    input: impl TensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_scalar_out(input, scalar, out)) }
}

/// Runs PyTorch's `_foreach_add.Tensor_out`. Writes to `out`.
///
/// `_foreach_add.Tensor_out(Tensor[] self, Tensor other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()`, in every release.
/// [`_foreach_add_tensor_out_with()`] overrides `alpha=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_add", "_foreach_add.Tensor_out"))]
#[inline]
pub unsafe fn _foreach_add_tensor_out(
    input: impl TensorList,
    other: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_add_tensor_out_with(input, other, out, identity) }
}

/// Like `_foreach_add_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_tensor_out(
    input: impl TensorList,
    other: &Tensor,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_tensor_out(input, other, out)) }
}

/// Like [`_foreach_add_tensor_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_add_tensor_out()`].
#[inline]
pub unsafe fn _foreach_add_tensor_out_with(
    input: impl TensorList,
    other: &Tensor,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateForeachAddTensorOutOptions,
    ) -> PrivateForeachAddTensorOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachAddTensorOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_Tensor_out,
            (
                input.tensors().raw(),
                other.raw(),
                options.alpha.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_add_tensor_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_tensor_out_with(
    input: impl TensorList,
    other: &Tensor,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateForeachAddTensorOutOptions,
    ) -> PrivateForeachAddTensorOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_add_tensor_out_with(input, other, out, options)) }
}

/// The options of [`_foreach_add_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddTensorOutOptions {
    pub(crate) alpha: Scalar,
}

impl Default for PrivateForeachAddTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { alpha: Scalar::Int(1) }
    }
}

impl PrivateForeachAddTensorOutOptions {
    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// Runs PyTorch's `_foreach_addcdiv.Scalar`.
///
/// `_foreach_addcdiv.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]`, in every release.
/// [`_foreach_addcdiv_with()`] overrides `value=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcdiv.Scalar"))]
#[inline]
pub unsafe fn _foreach_addcdiv(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_addcdiv_with(input, tensor1, tensor2, identity) }
}

/// Like `_foreach_addcdiv`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv(input, tensor1, tensor2)) }
}

/// Like [`_foreach_addcdiv()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_addcdiv()`].
#[inline]
pub unsafe fn _foreach_addcdiv_with(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    options: impl FnOnce(PrivateForeachAddcdivOptions) -> PrivateForeachAddcdivOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachAddcdivOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_Scalar,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                options.value.raw(),
            ),
        )
    }
}

/// Like `_foreach_addcdiv_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_with(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    options: impl FnOnce(PrivateForeachAddcdivOptions) -> PrivateForeachAddcdivOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_with(input, tensor1, tensor2, options)) }
}

/// The options of [`_foreach_addcdiv_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddcdivOptions {
    pub(crate) value: Scalar,
}

impl Default for PrivateForeachAddcdivOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl PrivateForeachAddcdivOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// Runs PyTorch's `_foreach_addcdiv.ScalarList`.
///
/// `_foreach_addcdiv.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcdiv", "_foreach_addcdiv.ScalarList"))]
#[inline]
pub unsafe fn _foreach_addcdiv_scalars(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_ScalarList,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.scalars().raw(),
            ),
        )
    }
}

/// Like `_foreach_addcdiv_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_scalars(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_scalars(input, tensor1, tensor2, scalars)) }
}

/// Runs PyTorch's `_foreach_addcdiv.Tensor`.
///
/// `_foreach_addcdiv.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcdiv", "_foreach_addcdiv.Tensor"))]
#[inline]
pub unsafe fn _foreach_addcdiv_tensor(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_Tensor,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.raw(),
            ),
        )
    }
}

/// Like `_foreach_addcdiv_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_tensor(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_tensor(input, tensor1, tensor2, scalars)) }
}

/// Runs PyTorch's `_foreach_addcdiv_.Scalar`. In place.
///
/// `_foreach_addcdiv_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()`, in every release.
/// [`_foreach_addcdiv_with_()`] overrides `value=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcdiv_.Scalar"))]
#[inline]
pub unsafe fn _foreach_addcdiv_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_addcdiv_with_(input, tensor1, tensor2, identity) }
}

/// Like `_foreach_addcdiv_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_(input, tensor1, tensor2)) }
}

/// Like [`_foreach_addcdiv_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_addcdiv_()`].
#[inline]
pub unsafe fn _foreach_addcdiv_with_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    options: impl FnOnce(
        PrivateForeachAddcdivInPlaceOptions,
    ) -> PrivateForeachAddcdivInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateForeachAddcdivInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv__Scalar,
            (
                raw_tensors_mut(input),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                options.value.raw(),
            ),
        )
    }
}

/// Like `_foreach_addcdiv_with_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_with_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    options: impl FnOnce(
        PrivateForeachAddcdivInPlaceOptions,
    ) -> PrivateForeachAddcdivInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_with_(input, tensor1, tensor2, options)) }
}

/// The options of [`_foreach_addcdiv_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddcdivInPlaceOptions {
    pub(crate) value: Scalar,
}

impl Default for PrivateForeachAddcdivInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl PrivateForeachAddcdivInPlaceOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// Runs PyTorch's `_foreach_addcdiv_.ScalarList`. In place.
///
/// `_foreach_addcdiv_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcdiv_", "_foreach_addcdiv_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_addcdiv_scalars_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv__ScalarList,
            (
                raw_tensors_mut(input),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.scalars().raw(),
            ),
        )
    }
}

/// Like `_foreach_addcdiv_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_scalars_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_scalars_(input, tensor1, tensor2, scalars)) }
}

/// Runs PyTorch's `_foreach_addcdiv_.Tensor`. In place.
///
/// `_foreach_addcdiv_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcdiv_", "_foreach_addcdiv_.Tensor"))]
#[inline]
pub unsafe fn _foreach_addcdiv_tensor_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv__Tensor,
            (
                raw_tensors_mut(input),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.raw(),
            ),
        )
    }
}

/// Like `_foreach_addcdiv_tensor_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv_tensor_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_tensor_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_tensor_(input, tensor1, tensor2, scalars)) }
}

/// Runs PyTorch's `_foreach_addcdiv.ScalarList_out`. Writes to `out`.
///
/// `_foreach_addcdiv.ScalarList_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcdiv", "_foreach_addcdiv.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_addcdiv_scalars_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_ScalarList_out,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.scalars().raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_addcdiv_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_scalars_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_scalars_out(input, tensor1, tensor2, scalars, out)) }
}

/// Runs PyTorch's `_foreach_addcdiv.Scalar_out`. Writes to `out`.
///
/// `_foreach_addcdiv.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()`, in every release.
/// [`_foreach_addcdiv_out_with()`] overrides `value=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcdiv", "_foreach_addcdiv.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_addcdiv_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_addcdiv_out_with(input, tensor1, tensor2, out, identity) }
}

/// Like `_foreach_addcdiv_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_out(input, tensor1, tensor2, out)) }
}

/// Like [`_foreach_addcdiv_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_addcdiv_out()`].
#[inline]
pub unsafe fn _foreach_addcdiv_out_with(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateForeachAddcdivOutOptions,
    ) -> PrivateForeachAddcdivOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachAddcdivOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_Scalar_out,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                options.value.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_addcdiv_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_out_with(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateForeachAddcdivOutOptions,
    ) -> PrivateForeachAddcdivOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_out_with(input, tensor1, tensor2, out, options)) }
}

/// The options of [`_foreach_addcdiv_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddcdivOutOptions {
    pub(crate) value: Scalar,
}

impl Default for PrivateForeachAddcdivOutOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl PrivateForeachAddcdivOutOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// Runs PyTorch's `_foreach_addcdiv.Tensor_out`. Writes to `out`.
///
/// `_foreach_addcdiv.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcdiv", "_foreach_addcdiv.Tensor_out"))]
#[inline]
pub unsafe fn _foreach_addcdiv_tensor_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_Tensor_out,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_addcdiv_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcdiv_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcdiv_tensor_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcdiv_tensor_out(input, tensor1, tensor2, scalars, out)) }
}

/// Runs PyTorch's `_foreach_addcmul.Scalar`.
///
/// `_foreach_addcmul.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]`, in every release.
/// [`_foreach_addcmul_with()`] overrides `value=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcmul.Scalar"))]
#[inline]
pub unsafe fn _foreach_addcmul(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_addcmul_with(input, tensor1, tensor2, identity) }
}

/// Like `_foreach_addcmul`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul(input, tensor1, tensor2)) }
}

/// Like [`_foreach_addcmul()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_addcmul()`].
#[inline]
pub unsafe fn _foreach_addcmul_with(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    options: impl FnOnce(PrivateForeachAddcmulOptions) -> PrivateForeachAddcmulOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachAddcmulOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_Scalar,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                options.value.raw(),
            ),
        )
    }
}

/// Like `_foreach_addcmul_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_with(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    options: impl FnOnce(PrivateForeachAddcmulOptions) -> PrivateForeachAddcmulOptions,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_with(input, tensor1, tensor2, options)) }
}

/// The options of [`_foreach_addcmul_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddcmulOptions {
    pub(crate) value: Scalar,
}

impl Default for PrivateForeachAddcmulOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl PrivateForeachAddcmulOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// Runs PyTorch's `_foreach_addcmul.ScalarList`.
///
/// `_foreach_addcmul.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcmul", "_foreach_addcmul.ScalarList"))]
#[inline]
pub unsafe fn _foreach_addcmul_scalars(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_ScalarList,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.scalars().raw(),
            ),
        )
    }
}

/// Like `_foreach_addcmul_scalars`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul_scalars()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_scalars(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_scalars(input, tensor1, tensor2, scalars)) }
}

/// Runs PyTorch's `_foreach_addcmul.Tensor`.
///
/// `_foreach_addcmul.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcmul", "_foreach_addcmul.Tensor"))]
#[inline]
pub unsafe fn _foreach_addcmul_tensor(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_Tensor,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.raw(),
            ),
        )
    }
}

/// Like `_foreach_addcmul_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_tensor(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_tensor(input, tensor1, tensor2, scalars)) }
}

/// Runs PyTorch's `_foreach_addcmul_.Scalar`. In place.
///
/// `_foreach_addcmul_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()`, in every release.
/// [`_foreach_addcmul_with_()`] overrides `value=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcmul_.Scalar"))]
#[inline]
pub unsafe fn _foreach_addcmul_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_addcmul_with_(input, tensor1, tensor2, identity) }
}

/// Like `_foreach_addcmul_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_(input, tensor1, tensor2)) }
}

/// Like [`_foreach_addcmul_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_addcmul_()`].
#[inline]
pub unsafe fn _foreach_addcmul_with_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    options: impl FnOnce(
        PrivateForeachAddcmulInPlaceOptions,
    ) -> PrivateForeachAddcmulInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateForeachAddcmulInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul__Scalar,
            (
                raw_tensors_mut(input),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                options.value.raw(),
            ),
        )
    }
}

/// Like `_foreach_addcmul_with_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_with_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    options: impl FnOnce(
        PrivateForeachAddcmulInPlaceOptions,
    ) -> PrivateForeachAddcmulInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_with_(input, tensor1, tensor2, options)) }
}

/// The options of [`_foreach_addcmul_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddcmulInPlaceOptions {
    pub(crate) value: Scalar,
}

impl Default for PrivateForeachAddcmulInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl PrivateForeachAddcmulInPlaceOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// Runs PyTorch's `_foreach_addcmul_.ScalarList`. In place.
///
/// `_foreach_addcmul_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcmul_", "_foreach_addcmul_.ScalarList"))]
#[inline]
pub unsafe fn _foreach_addcmul_scalars_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul__ScalarList,
            (
                raw_tensors_mut(input),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.scalars().raw(),
            ),
        )
    }
}

/// Like `_foreach_addcmul_scalars_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul_scalars_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_scalars_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_scalars_(input, tensor1, tensor2, scalars)) }
}

/// Runs PyTorch's `_foreach_addcmul_.Tensor`. In place.
///
/// `_foreach_addcmul_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcmul_", "_foreach_addcmul_.Tensor"))]
#[inline]
pub unsafe fn _foreach_addcmul_tensor_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul__Tensor,
            (
                raw_tensors_mut(input),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.raw(),
            ),
        )
    }
}

/// Like `_foreach_addcmul_tensor_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul_tensor_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_tensor_(
    input: &mut [Tensor],
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_tensor_(input, tensor1, tensor2, scalars)) }
}

/// Runs PyTorch's `_foreach_addcmul.ScalarList_out`. Writes to `out`.
///
/// `_foreach_addcmul.ScalarList_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcmul", "_foreach_addcmul.ScalarList_out"))]
#[inline]
pub unsafe fn _foreach_addcmul_scalars_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_ScalarList_out,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.scalars().raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_addcmul_scalars_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul_scalars_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_scalars_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_scalars_out(input, tensor1, tensor2, scalars, out)) }
}

/// Runs PyTorch's `_foreach_addcmul.Scalar_out`. Writes to `out`.
///
/// `_foreach_addcmul.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()`, in every release.
/// [`_foreach_addcmul_out_with()`] overrides `value=1`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcmul", "_foreach_addcmul.Scalar_out"))]
#[inline]
pub unsafe fn _foreach_addcmul_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_addcmul_out_with(input, tensor1, tensor2, out, identity) }
}

/// Like `_foreach_addcmul_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_out(input, tensor1, tensor2, out)) }
}

/// Like [`_foreach_addcmul_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_addcmul_out()`].
#[inline]
pub unsafe fn _foreach_addcmul_out_with(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateForeachAddcmulOutOptions,
    ) -> PrivateForeachAddcmulOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachAddcmulOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_Scalar_out,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                options.value.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_addcmul_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_out_with(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateForeachAddcmulOutOptions,
    ) -> PrivateForeachAddcmulOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_out_with(input, tensor1, tensor2, out, options)) }
}

/// The options of [`_foreach_addcmul_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateForeachAddcmulOutOptions {
    pub(crate) value: Scalar,
}

impl Default for PrivateForeachAddcmulOutOptions {
    #[inline]
    fn default() -> Self {
        Self { value: Scalar::Int(1) }
    }
}

impl PrivateForeachAddcmulOutOptions {
    /// Sets `value`, which is `1` by default.
    #[inline]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// Runs PyTorch's `_foreach_addcmul.Tensor_out`. Writes to `out`.
///
/// `_foreach_addcmul.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_addcmul", "_foreach_addcmul.Tensor_out"))]
#[inline]
pub unsafe fn _foreach_addcmul_tensor_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_Tensor_out,
            (
                input.tensors().raw(),
                tensor1.tensors().raw(),
                tensor2.tensors().raw(),
                scalars.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_foreach_addcmul_tensor_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_addcmul_tensor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_addcmul_tensor_out(
    input: impl TensorList,
    tensor1: impl TensorList,
    tensor2: impl TensorList,
    scalars: &Tensor,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_addcmul_tensor_out(input, tensor1, tensor2, scalars, out)) }
}

/// Runs PyTorch's `_foreach_asin`.
///
/// `_foreach_asin(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_asin(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_asin, (input.tensors().raw(),)) }
}

/// Like `_foreach_asin`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_asin()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_asin(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_asin(input)) }
}

/// Runs PyTorch's `_foreach_asin_`. In place.
///
/// `_foreach_asin_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_asin_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_asin_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_asin_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_asin_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_asin_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_asin_(input)) }
}

/// Runs PyTorch's `_foreach_asin.out`. Writes to `out`.
///
/// `_foreach_asin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_asin", "_foreach_asin.out"))]
#[inline]
pub unsafe fn _foreach_asin_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_asin_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_asin_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_asin_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_asin_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_asin_out(input, out)) }
}

/// Runs PyTorch's `_foreach_atan`.
///
/// `_foreach_atan(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_atan(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_atan, (input.tensors().raw(),)) }
}

/// Like `_foreach_atan`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_atan()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_atan(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_atan(input)) }
}

/// Runs PyTorch's `_foreach_atan_`. In place.
///
/// `_foreach_atan_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_atan_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_atan_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_atan_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_atan_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_atan_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_atan_(input)) }
}

/// Runs PyTorch's `_foreach_atan.out`. Writes to `out`.
///
/// `_foreach_atan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_atan", "_foreach_atan.out"))]
#[inline]
pub unsafe fn _foreach_atan_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_atan_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_atan_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_atan_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_atan_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_atan_out(input, out)) }
}

/// Runs PyTorch's `_foreach_ceil`.
///
/// `_foreach_ceil(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_ceil(input: impl TensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_ceil, (input.tensors().raw(),)) }
}

/// Like `_foreach_ceil`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_ceil()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_ceil(input: impl TensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_ceil(input)) }
}

/// Runs PyTorch's `_foreach_ceil_`. In place.
///
/// `_foreach_ceil_(Tensor(a!)[] self) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_ceil_(input: &mut [Tensor]) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_ceil_, (raw_tensors_mut(input),)) }
}

/// Like `_foreach_ceil_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_ceil_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_ceil_(input: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_ceil_(input)) }
}

/// Runs PyTorch's `_foreach_ceil.out`. Writes to `out`.
///
/// `_foreach_ceil.out(Tensor[] self, *, Tensor(a!)[] out) -> ()`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_ceil", "_foreach_ceil.out"))]
#[inline]
pub unsafe fn _foreach_ceil_out(
    input: impl TensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_foreach_ceil_out, (input.tensors().raw(), raw_tensors_mut(out)))
    }
}

/// Like `_foreach_ceil_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_ceil_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_ceil_out(input: impl TensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_ceil_out(input, out)) }
}
