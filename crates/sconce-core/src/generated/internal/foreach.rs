// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_foreach_abs`.
///
/// `_foreach_abs(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_abs(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_abs, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_abs`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_abs()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_abs(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_abs_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_abs_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_abs_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_abs_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_acos(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_acos, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_acos`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_acos()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_acos(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_acos_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_acos_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_acos_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_acos_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
    options: impl FnOnce(PrivateForeachAddOptions) -> PrivateForeachAddOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachAddOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_List,
            (
                input.into_list()?.tensors().raw(),
                other.into_list()?.tensors().raw(),
                options.alpha.raw(),
            ),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_Scalar,
            (input.into_list()?.tensors().raw(), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_add_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_scalar(
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_ScalarList,
            (input.into_list()?.tensors().raw(), scalars.scalars().raw()),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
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
            (input.into_list()?.tensors().raw(), other.raw(), options.alpha.raw()),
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
    input: impl IntoTensorList,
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
pub unsafe fn _foreach_add_(
    input: &mut [Tensor],
    other: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_add_with_(input, other, identity) }
}

/// Like `_foreach_add_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_add_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_add_(input: &mut [Tensor], other: impl IntoTensorList) {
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
    other: impl IntoTensorList,
    options: impl FnOnce(
        PrivateForeachAddInPlaceOptions,
    ) -> PrivateForeachAddInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateForeachAddInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add__List,
            (
                raw_tensors_mut(input),
                other.into_list()?.tensors().raw(),
                options.alpha.raw(),
            ),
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
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachAddOutOptions) -> PrivateForeachAddOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachAddOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_List_out,
            (
                input.into_list()?.tensors().raw(),
                other.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                scalars.scalars().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_add_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
                scalar.into().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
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
                input.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    options: impl FnOnce(PrivateForeachAddcdivOptions) -> PrivateForeachAddcdivOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachAddcdivOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_Scalar,
            (
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_ScalarList,
            (
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: &Tensor,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_Tensor,
            (
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv__ScalarList,
            (
                raw_tensors_mut(input),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: &Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv__Tensor,
            (
                raw_tensors_mut(input),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcdiv_Tensor_out,
            (
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    options: impl FnOnce(PrivateForeachAddcmulOptions) -> PrivateForeachAddcmulOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachAddcmulOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_Scalar,
            (
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_ScalarList,
            (
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: &Tensor,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_Tensor,
            (
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul__ScalarList,
            (
                raw_tensors_mut(input),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: &Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul__Tensor,
            (
                raw_tensors_mut(input),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
    scalars: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_addcmul_Tensor_out,
            (
                input.into_list()?.tensors().raw(),
                tensor1.into_list()?.tensors().raw(),
                tensor2.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensor1: impl IntoTensorList,
    tensor2: impl IntoTensorList,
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
pub unsafe fn _foreach_asin(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_asin, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_asin`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_asin()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_asin(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_asin_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_asin_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_asin_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_asin_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_atan(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_atan, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_atan`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_atan()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_atan(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_atan_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_atan_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_atan_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_atan_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_ceil(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_ceil, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_ceil`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_ceil()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_ceil(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_ceil_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_ceil_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_ceil_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_ceil_out(input: impl IntoTensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_ceil_out(input, out)) }
}

/// Runs PyTorch's `_foreach_clamp_max.List`.
///
/// `_foreach_clamp_max.List(Tensor[] self, Tensor[] other) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_clamp_max.List"))]
#[inline]
pub unsafe fn _foreach_clamp_max(
    input: impl IntoTensorList,
    other: impl IntoTensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_List,
            (input.into_list()?.tensors().raw(), other.into_list()?.tensors().raw()),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_Scalar,
            (input.into_list()?.tensors().raw(), scalar.into().raw()),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_ScalarList,
            (input.into_list()?.tensors().raw(), scalars.scalars().raw()),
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
    input: impl IntoTensorList,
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
    other: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max__List,
            (raw_tensors_mut(input), other.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_clamp_max_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_max_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_max_(
    input: &mut [Tensor],
    other: impl IntoTensorList,
) {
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_List_out,
            (
                input.into_list()?.tensors().raw(),
                other.into_list()?.tensors().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                scalars.scalars().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_max_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
                scalar.into().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_List,
            (input.into_list()?.tensors().raw(), other.into_list()?.tensors().raw()),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_Scalar,
            (input.into_list()?.tensors().raw(), scalar.into().raw()),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_ScalarList,
            (input.into_list()?.tensors().raw(), scalars.scalars().raw()),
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
    input: impl IntoTensorList,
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
    other: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min__List,
            (raw_tensors_mut(input), other.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_clamp_min_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clamp_min_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clamp_min_(
    input: &mut [Tensor],
    other: impl IntoTensorList,
) {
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_List_out,
            (
                input.into_list()?.tensors().raw(),
                other.into_list()?.tensors().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                scalars.scalars().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clamp_min_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
                scalar.into().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
pub unsafe fn _foreach_clone(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_clone_with(input, identity) }
}

/// Like `_foreach_clone`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clone()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clone(input: impl IntoTensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clone(input)) }
}

/// Like [`_foreach_clone()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_clone()`].
#[inline]
pub unsafe fn _foreach_clone_with(
    input: impl IntoTensorList,
    options: impl FnOnce(PrivateForeachCloneOptions) -> PrivateForeachCloneOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachCloneOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clone,
            (input.into_list()?.tensors().raw(), options.memory_format.raw()),
        )
    }
}

/// Like `_foreach_clone_with`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_clone()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_clone_with(
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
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
pub unsafe fn must__foreach_clone_out(input: impl IntoTensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_clone_out(input, out)) }
}

/// Like [`_foreach_clone_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_clone_out()`].
#[inline]
pub unsafe fn _foreach_clone_out_with(
    input: impl IntoTensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachCloneOutOptions) -> PrivateForeachCloneOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachCloneOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_clone_out,
            (
                input.into_list()?.tensors().raw(),
                options.memory_format.raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    src: impl IntoTensorList,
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
    input: impl IntoTensorList,
    src: impl IntoTensorList,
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
    input: impl IntoTensorList,
    src: impl IntoTensorList,
    options: impl FnOnce(PrivateForeachCopyOptions) -> PrivateForeachCopyOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachCopyOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_copy,
            (
                input.into_list()?.tensors().raw(),
                src.into_list()?.tensors().raw(),
                options.non_blocking,
            ),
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
    input: impl IntoTensorList,
    src: impl IntoTensorList,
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
pub unsafe fn _foreach_copy_(
    input: &mut [Tensor],
    src: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_copy_with_(input, src, identity) }
}

/// Like `_foreach_copy_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_copy_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_copy_(input: &mut [Tensor], src: impl IntoTensorList) {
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
    src: impl IntoTensorList,
    options: impl FnOnce(
        PrivateForeachCopyInPlaceOptions,
    ) -> PrivateForeachCopyInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateForeachCopyInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_copy_,
            (
                raw_tensors_mut(input),
                src.into_list()?.tensors().raw(),
                options.non_blocking,
            ),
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
    src: impl IntoTensorList,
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
    input: impl IntoTensorList,
    src: impl IntoTensorList,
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
    input: impl IntoTensorList,
    src: impl IntoTensorList,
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
    input: impl IntoTensorList,
    src: impl IntoTensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachCopyOutOptions) -> PrivateForeachCopyOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachCopyOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_copy_out,
            (
                input.into_list()?.tensors().raw(),
                src.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    src: impl IntoTensorList,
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
pub unsafe fn _foreach_cos(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_cos, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_cos`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_cos()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_cos(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_cos_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_cos_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_cos_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_cos_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_cosh(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_cosh, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_cosh`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_cosh()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_cosh(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_cosh_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_cosh_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_cosh_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_cosh_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_List,
            (input.into_list()?.tensors().raw(), other.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_div`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div(
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_Scalar,
            (input.into_list()?.tensors().raw(), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_div_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_scalar(
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_ScalarList,
            (input.into_list()?.tensors().raw(), scalars.scalars().raw()),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: &Tensor,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_Tensor,
            (input.into_list()?.tensors().raw(), other.raw()),
        )
    }
}

/// Like `_foreach_div_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_tensor(
    input: impl IntoTensorList,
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
pub unsafe fn _foreach_div_(
    input: &mut [Tensor],
    other: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div__List,
            (raw_tensors_mut(input), other.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_div_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_div_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_div_(input: &mut [Tensor], other: impl IntoTensorList) {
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_List_out,
            (
                input.into_list()?.tensors().raw(),
                other.into_list()?.tensors().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                scalars.scalars().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
                scalar.into().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_div_Tensor_out,
            (input.into_list()?.tensors().raw(), other.raw(), raw_tensors_mut(out)),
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
    input: impl IntoTensorList,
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
pub unsafe fn _foreach_erf(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_erf, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_erf`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_erf()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_erf(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_erf_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_erf_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_erf_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_erf_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_erfc(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_erfc, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_erfc`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_erfc()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_erfc(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_erfc_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_erfc_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_erfc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_erfc_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_exp(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_exp, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_exp`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_exp()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_exp(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_exp_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_exp_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_exp_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_exp_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_expm1(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_expm1, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_expm1`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_expm1()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_expm1(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_expm1_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_expm1_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_expm1_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_expm1_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_floor(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_floor, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_floor`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_floor()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_floor(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_floor_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_floor_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_floor_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_floor_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_frac(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_frac, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_frac`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_frac()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_frac(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_frac_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_frac_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_frac_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_frac_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
    weights: impl IntoTensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_List,
            (
                input.into_list()?.tensors().raw(),
                tensors1.into_list()?.tensors().raw(),
                weights.into_list()?.tensors().raw(),
            ),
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
    weights: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
    weight: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_Scalar,
            (
                input.into_list()?.tensors().raw(),
                tensors1.into_list()?.tensors().raw(),
                weight.into().raw(),
            ),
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
    weight: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_ScalarList,
            (
                input.into_list()?.tensors().raw(),
                tensors1.into_list()?.tensors().raw(),
                weight.scalars().raw(),
            ),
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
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
    tensors1: impl IntoTensorList,
    weights: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp__List,
            (
                raw_tensors_mut(input),
                tensors1.into_list()?.tensors().raw(),
                weights.into_list()?.tensors().raw(),
            ),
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
    tensors1: impl IntoTensorList,
    weights: impl IntoTensorList,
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
    tensors1: impl IntoTensorList,
    weight: impl Into<Scalar>,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp__Scalar,
            (
                raw_tensors_mut(input),
                tensors1.into_list()?.tensors().raw(),
                weight.into().raw(),
            ),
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
    tensors1: impl IntoTensorList,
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
    tensors1: impl IntoTensorList,
    weight: impl ScalarList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp__ScalarList,
            (
                raw_tensors_mut(input),
                tensors1.into_list()?.tensors().raw(),
                weight.scalars().raw(),
            ),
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
    tensors1: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
    weights: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_List_out,
            (
                input.into_list()?.tensors().raw(),
                tensors1.into_list()?.tensors().raw(),
                weights.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
    weights: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
    weight: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                tensors1.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
    weight: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lerp_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
                tensors1.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    tensors1: impl IntoTensorList,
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
pub unsafe fn _foreach_lgamma(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_lgamma, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_lgamma`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lgamma()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lgamma(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_lgamma_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_lgamma_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_lgamma_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_lgamma_out(input: impl IntoTensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_lgamma_out(input, out)) }
}

/// Runs PyTorch's `_foreach_log`.
///
/// `_foreach_log(Tensor[] self) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _foreach_log(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_log`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_log_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_log_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_log10(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log10, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_log10`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log10()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log10(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_log10_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_log10_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log10_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log10_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_log1p(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log1p, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_log1p`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log1p()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log1p(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_log1p_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_log1p_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log1p_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log1p_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_log2(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_log2, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_log2`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log2()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log2(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_log2_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_log2_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_log2_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_log2_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_max(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_max, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_max`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_max()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_max(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_max_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_max_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_max_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_max_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum_List,
            (input.into_list()?.tensors().raw(), other.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_maximum`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum(
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum_Scalar,
            (input.into_list()?.tensors().raw(), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_maximum_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum_scalar(
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum_ScalarList,
            (input.into_list()?.tensors().raw(), scalars.scalars().raw()),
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
    input: impl IntoTensorList,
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
    other: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum__List,
            (raw_tensors_mut(input), other.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_maximum_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_maximum_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_maximum_(input: &mut [Tensor], other: impl IntoTensorList) {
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum_List_out,
            (
                input.into_list()?.tensors().raw(),
                other.into_list()?.tensors().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                scalars.scalars().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_maximum_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
                scalar.into().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum_List,
            (input.into_list()?.tensors().raw(), other.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_minimum`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum(
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum_Scalar,
            (input.into_list()?.tensors().raw(), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_minimum_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum_scalar(
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum_ScalarList,
            (input.into_list()?.tensors().raw(), scalars.scalars().raw()),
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
    input: impl IntoTensorList,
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
    other: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum__List,
            (raw_tensors_mut(input), other.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_minimum_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_minimum_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_minimum_(input: &mut [Tensor], other: impl IntoTensorList) {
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum_List_out,
            (
                input.into_list()?.tensors().raw(),
                other.into_list()?.tensors().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                scalars.scalars().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_minimum_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
                scalar.into().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    mat2: impl IntoTensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mm,
            (input.into_list()?.tensors().raw(), mat2.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_mm`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mm()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mm(
    input: impl IntoTensorList,
    mat2: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_List,
            (input.into_list()?.tensors().raw(), other.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_mul`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul(
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_Scalar,
            (input.into_list()?.tensors().raw(), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_mul_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_scalar(
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_ScalarList,
            (input.into_list()?.tensors().raw(), scalars.scalars().raw()),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: &Tensor,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_Tensor,
            (input.into_list()?.tensors().raw(), other.raw()),
        )
    }
}

/// Like `_foreach_mul_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_tensor(
    input: impl IntoTensorList,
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
pub unsafe fn _foreach_mul_(
    input: &mut [Tensor],
    other: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul__List,
            (raw_tensors_mut(input), other.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_mul_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_mul_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_mul_(input: &mut [Tensor], other: impl IntoTensorList) {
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_List_out,
            (
                input.into_list()?.tensors().raw(),
                other.into_list()?.tensors().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                scalars.scalars().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
                scalar.into().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: &Tensor,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_mul_Tensor_out,
            (input.into_list()?.tensors().raw(), other.raw(), raw_tensors_mut(out)),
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
    input: impl IntoTensorList,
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
pub unsafe fn _foreach_neg(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_neg, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_neg`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_neg()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_neg(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_neg_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_neg_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_neg_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_neg_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_norm(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_norm_with(input, identity) }
}

/// Like `_foreach_norm`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_norm(input: impl IntoTensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_norm(input)) }
}

/// Like [`_foreach_norm()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_norm()`].
#[inline]
pub unsafe fn _foreach_norm_with(
    input: impl IntoTensorList,
    options: impl FnOnce(PrivateForeachNormOptions) -> PrivateForeachNormOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachNormOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_norm_Scalar,
            (input.into_list()?.tensors().raw(), options.ord.raw(), options.dtype.raw()),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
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
pub unsafe fn must__foreach_norm_out(input: impl IntoTensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_norm_out(input, out)) }
}

/// Like [`_foreach_norm_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_norm_out()`].
#[inline]
pub unsafe fn _foreach_norm_out_with(
    input: impl IntoTensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachNormOutOptions) -> PrivateForeachNormOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachNormOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_norm_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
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

/// Runs PyTorch's `_foreach_pow.List`.
///
/// `_foreach_pow.List(Tensor[] self, Tensor[] exponent) -> Tensor[]`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_foreach_pow.List"))]
#[inline]
pub unsafe fn _foreach_pow(
    input: impl IntoTensorList,
    exponent: impl IntoTensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_List,
            (input.into_list()?.tensors().raw(), exponent.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_pow`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow(
    input: impl IntoTensorList,
    exponent: impl IntoTensorList,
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
    input: impl IntoTensorList,
    exponent: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_Scalar,
            (input.into_list()?.tensors().raw(), exponent.into().raw()),
        )
    }
}

/// Like `_foreach_pow_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow_scalar(
    input: impl IntoTensorList,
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
    exponent: impl IntoTensorList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_ScalarAndTensor,
            (input.into().raw(), exponent.into_list()?.tensors().raw()),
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
    exponent: impl IntoTensorList,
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
    input: impl IntoTensorList,
    exponent: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_ScalarList,
            (input.into_list()?.tensors().raw(), exponent.scalars().raw()),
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
    input: impl IntoTensorList,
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
    exponent: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow__List,
            (raw_tensors_mut(input), exponent.into_list()?.tensors().raw()),
        )
    }
}

/// Like `_foreach_pow_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_pow_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_pow_(input: &mut [Tensor], exponent: impl IntoTensorList) {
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
    input: impl IntoTensorList,
    exponent: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_List_out,
            (
                input.into_list()?.tensors().raw(),
                exponent.into_list()?.tensors().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
    exponent: impl IntoTensorList,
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
    input: impl IntoTensorList,
    exponent: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                exponent.scalars().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    exponent: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_pow_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
                exponent.into().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
pub unsafe fn _foreach_powsum(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_powsum_with(input, identity) }
}

/// Like `_foreach_powsum`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_powsum()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_powsum(input: impl IntoTensorList) -> Vec<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_powsum(input)) }
}

/// Like [`_foreach_powsum()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_powsum()`].
#[inline]
pub unsafe fn _foreach_powsum_with(
    input: impl IntoTensorList,
    options: impl FnOnce(PrivateForeachPowsumOptions) -> PrivateForeachPowsumOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachPowsumOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_powsum_Scalar,
            (input.into_list()?.tensors().raw(), options.ord.raw(), options.dtype.raw()),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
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
pub unsafe fn must__foreach_powsum_out(input: impl IntoTensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_powsum_out(input, out)) }
}

/// Like [`_foreach_powsum_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_foreach_powsum_out()`].
#[inline]
pub unsafe fn _foreach_powsum_out_with(
    input: impl IntoTensorList,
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
                input.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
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
pub unsafe fn _foreach_reciprocal(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_reciprocal, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_reciprocal`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_reciprocal()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_reciprocal(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_reciprocal_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_reciprocal_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_reciprocal_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_reciprocal_out(
    input: impl IntoTensorList,
    out: &mut [Tensor],
) {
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
pub unsafe fn _foreach_round(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_round, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_round`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_round()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_round(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_round_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_round_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_round_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_round_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_rsqrt(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_rsqrt, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_rsqrt`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_rsqrt()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_rsqrt(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_rsqrt_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_rsqrt_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_rsqrt_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_rsqrt_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_sigmoid(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sigmoid, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_sigmoid`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sigmoid()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sigmoid(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sigmoid_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_sigmoid_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sigmoid_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sigmoid_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_sign(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sign, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_sign`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sign()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sign(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sign_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_sign_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sign_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sign_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_sin(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sin, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_sin`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sin()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sin(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sin_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_sin_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sin_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sin_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_sinh(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sinh, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_sinh`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sinh()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sinh(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sinh_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_sinh_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sinh_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sinh_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_sqrt(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_sqrt, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_sqrt`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sqrt()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sqrt(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sqrt_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_sqrt_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sqrt_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sqrt_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
    options: impl FnOnce(PrivateForeachSubOptions) -> PrivateForeachSubOptions,
) -> Result<Vec<Tensor>> {
    let options = options(PrivateForeachSubOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_List,
            (
                input.into_list()?.tensors().raw(),
                other.into_list()?.tensors().raw(),
                options.alpha.raw(),
            ),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_Scalar,
            (input.into_list()?.tensors().raw(), scalar.into().raw()),
        )
    }
}

/// Like `_foreach_sub_scalar`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_scalar()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_scalar(
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_ScalarList,
            (input.into_list()?.tensors().raw(), scalars.scalars().raw()),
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
    input: impl IntoTensorList,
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
pub unsafe fn _foreach_sub_(
    input: &mut [Tensor],
    other: impl IntoTensorList,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _foreach_sub_with_(input, other, identity) }
}

/// Like `_foreach_sub_`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_sub_()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_sub_(input: &mut [Tensor], other: impl IntoTensorList) {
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
    other: impl IntoTensorList,
    options: impl FnOnce(
        PrivateForeachSubInPlaceOptions,
    ) -> PrivateForeachSubInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateForeachSubInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub__List,
            (
                raw_tensors_mut(input),
                other.into_list()?.tensors().raw(),
                options.alpha.raw(),
            ),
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
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateForeachSubOutOptions) -> PrivateForeachSubOutOptions,
) -> Result<()> {
    let options = options(PrivateForeachSubOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_List_out,
            (
                input.into_list()?.tensors().raw(),
                other.into_list()?.tensors().raw(),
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
    input: impl IntoTensorList,
    other: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalars: impl ScalarList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_ScalarList_out,
            (
                input.into_list()?.tensors().raw(),
                scalars.scalars().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
    input: impl IntoTensorList,
    scalar: impl Into<Scalar>,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_sub_Scalar_out,
            (
                input.into_list()?.tensors().raw(),
                scalar.into().raw(),
                raw_tensors_mut(out),
            ),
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
    input: impl IntoTensorList,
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
pub unsafe fn _foreach_tan(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_tan, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_tan`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_tan()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_tan(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_tan_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_tan_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_tan_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_tan_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_tanh(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_tanh, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_tanh`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_tanh()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_tanh(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_tanh_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_tanh_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_tanh_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_tanh_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_trunc(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_trunc, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_trunc`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_trunc()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_trunc(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_trunc_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_trunc_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_trunc_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_trunc_out(input: impl IntoTensorList, out: &mut [Tensor]) {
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
pub unsafe fn _foreach_zero(input: impl IntoTensorList) -> Result<Vec<Tensor>> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_foreach_zero, (input.into_list()?.tensors().raw(),)) }
}

/// Like `_foreach_zero`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_zero()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_zero(input: impl IntoTensorList) -> Vec<Tensor> {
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
    input: impl IntoTensorList,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_foreach_zero_out,
            (input.into_list()?.tensors().raw(), raw_tensors_mut(out)),
        )
    }
}

/// Like `_foreach_zero_out`, but panics on an error.
///
/// # Safety
/// As for [`_foreach_zero_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__foreach_zero_out(input: impl IntoTensorList, out: &mut [Tensor]) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_foreach_zero_out(input, out)) }
}
