// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_fused_adagrad`.
///
/// `_fused_adagrad(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out, Tensor[] state_steps_out)`, in every release.
/// [`_fused_adagrad_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_adagrad(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    state_sums: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adagrad_with(
            input,
            grads,
            state_sums,
            state_steps,
            lr,
            lr_decay,
            weight_decay,
            eps,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adagrad`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    state_sums: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adagrad()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adagrad()`].
#[inline]
pub unsafe fn _fused_adagrad_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    state_sums: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    options: impl FnOnce(PrivateFusedAdagradOptions) -> PrivateFusedAdagradOptions,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    let options = options(PrivateFusedAdagradOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adagrad,
            (
                input.into_list()?.tensors().raw(),
                grads.into_list()?.tensors().raw(),
                state_sums.into_list()?.tensors().raw(),
                state_steps.into_list()?.tensors().raw(),
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adagrad_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    state_sums: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    options: impl FnOnce(PrivateFusedAdagradOptions) -> PrivateFusedAdagradOptions,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_with(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adagrad_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdagradOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdagradOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdagradOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adagrad.tensor_lr`.
///
/// `_fused_adagrad.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out)`, in every release.
/// [`_fused_adagrad_tensor_lr_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adagrad", "_fused_adagrad.tensor_lr"))]
#[inline]
pub unsafe fn _fused_adagrad_tensor_lr(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    state_sums: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adagrad_tensor_lr_with(
            input,
            grads,
            state_sums,
            state_steps,
            lr,
            lr_decay,
            weight_decay,
            eps,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adagrad_tensor_lr`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad_tensor_lr()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_tensor_lr(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    state_sums: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_tensor_lr(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adagrad_tensor_lr()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adagrad_tensor_lr()`].
#[inline]
pub unsafe fn _fused_adagrad_tensor_lr_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    state_sums: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdagradTensorLrOptions,
    ) -> PrivateFusedAdagradTensorLrOptions,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    let options = options(PrivateFusedAdagradTensorLrOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adagrad_tensor_lr,
            (
                input.into_list()?.tensors().raw(),
                grads.into_list()?.tensors().raw(),
                state_sums.into_list()?.tensors().raw(),
                state_steps.into_list()?.tensors().raw(),
                lr.raw(),
                lr_decay,
                weight_decay,
                eps,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adagrad_tensor_lr_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad_tensor_lr()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_tensor_lr_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    state_sums: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdagradTensorLrOptions,
    ) -> PrivateFusedAdagradTensorLrOptions,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_tensor_lr_with(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adagrad_tensor_lr_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdagradTensorLrOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdagradTensorLrOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdagradTensorLrOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adagrad_`. In place.
///
/// `_fused_adagrad_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor(d!)[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`, in every release.
/// [`_fused_adagrad_with_()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_adagrad_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: &mut [Tensor],
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adagrad_with_(
            input,
            grads,
            state_sums,
            state_steps,
            lr,
            lr_decay,
            weight_decay,
            eps,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adagrad_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: &mut [Tensor],
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adagrad_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adagrad_()`].
#[inline]
pub unsafe fn _fused_adagrad_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: &mut [Tensor],
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdagradInPlaceOptions,
    ) -> PrivateFusedAdagradInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdagradInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adagrad_,
            (
                raw_tensors_mut(input),
                raw_tensors_mut(grads),
                raw_tensors_mut(state_sums),
                raw_tensors_mut(state_steps),
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adagrad_with_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: &mut [Tensor],
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdagradInPlaceOptions,
    ) -> PrivateFusedAdagradInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_with_(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adagrad_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdagradInPlaceOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdagradInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdagradInPlaceOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adagrad_.tensor_lr`. In place.
///
/// `_fused_adagrad_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`, in every release.
/// [`_fused_adagrad_tensor_lr_with_()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adagrad_", "_fused_adagrad_.tensor_lr"))]
#[inline]
pub unsafe fn _fused_adagrad_tensor_lr_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adagrad_tensor_lr_with_(
            input,
            grads,
            state_sums,
            state_steps,
            lr,
            lr_decay,
            weight_decay,
            eps,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adagrad_tensor_lr_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad_tensor_lr_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_tensor_lr_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_tensor_lr_(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adagrad_tensor_lr_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adagrad_tensor_lr_()`].
#[inline]
pub unsafe fn _fused_adagrad_tensor_lr_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdagradTensorLrInPlaceOptions,
    ) -> PrivateFusedAdagradTensorLrInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdagradTensorLrInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adagrad__tensor_lr,
            (
                raw_tensors_mut(input),
                raw_tensors_mut(grads),
                raw_tensors_mut(state_sums),
                state_steps.into_list()?.tensors().raw(),
                lr.raw(),
                lr_decay,
                weight_decay,
                eps,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adagrad_tensor_lr_with_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad_tensor_lr_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_tensor_lr_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdagradTensorLrInPlaceOptions,
    ) -> PrivateFusedAdagradTensorLrInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_tensor_lr_with_(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adagrad_tensor_lr_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdagradTensorLrInPlaceOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdagradTensorLrInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdagradTensorLrInPlaceOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adagrad.out`. Writes to `out`.
///
/// `_fused_adagrad.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor(d!)[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`, in every release.
/// [`_fused_adagrad_out_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adagrad", "_fused_adagrad.out"))]
#[inline]
pub unsafe fn _fused_adagrad_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: &mut [Tensor],
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adagrad_out_with(
            input,
            grads,
            state_sums,
            state_steps,
            lr,
            lr_decay,
            weight_decay,
            eps,
            maximize,
            out,
            identity,
        )
    }
}

/// Like `_fused_adagrad_out`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: &mut [Tensor],
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_out(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                out,
            ),
        )
    }
}

/// Like [`_fused_adagrad_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adagrad_out()`].
#[inline]
pub unsafe fn _fused_adagrad_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: &mut [Tensor],
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateFusedAdagradOutOptions) -> PrivateFusedAdagradOutOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdagradOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adagrad_out,
            (
                input.into_list()?.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(state_sums),
                raw_tensors_mut(state_steps),
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_fused_adagrad_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: &mut [Tensor],
    lr: f64,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateFusedAdagradOutOptions) -> PrivateFusedAdagradOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_out_with(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adagrad_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdagradOutOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdagradOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdagradOutOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adagrad.tensor_lr_out`. Writes to `out`.
///
/// `_fused_adagrad.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`, in every release.
/// [`_fused_adagrad_tensor_lr_out_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adagrad", "_fused_adagrad.tensor_lr_out"))]
#[inline]
pub unsafe fn _fused_adagrad_tensor_lr_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adagrad_tensor_lr_out_with(
            input,
            grads,
            state_sums,
            state_steps,
            lr,
            lr_decay,
            weight_decay,
            eps,
            maximize,
            out,
            identity,
        )
    }
}

/// Like `_fused_adagrad_tensor_lr_out`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad_tensor_lr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_tensor_lr_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_tensor_lr_out(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                out,
            ),
        )
    }
}

/// Like [`_fused_adagrad_tensor_lr_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adagrad_tensor_lr_out()`].
#[inline]
pub unsafe fn _fused_adagrad_tensor_lr_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateFusedAdagradTensorLrOutOptions,
    ) -> PrivateFusedAdagradTensorLrOutOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdagradTensorLrOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adagrad_tensor_lr_out,
            (
                input.into_list()?.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(state_sums),
                state_steps.into_list()?.tensors().raw(),
                lr.raw(),
                lr_decay,
                weight_decay,
                eps,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_fused_adagrad_tensor_lr_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adagrad_tensor_lr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adagrad_tensor_lr_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    lr_decay: f64,
    weight_decay: f64,
    eps: f64,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateFusedAdagradTensorLrOutOptions,
    ) -> PrivateFusedAdagradTensorLrOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adagrad_tensor_lr_out_with(
                input,
                grads,
                state_sums,
                state_steps,
                lr,
                lr_decay,
                weight_decay,
                eps,
                maximize,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adagrad_tensor_lr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdagradTensorLrOutOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdagradTensorLrOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdagradTensorLrOutOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adam`.
///
/// `_fused_adam(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)`, in every release.
/// [`_fused_adam_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_adam(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adam_with(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adam`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adam()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adam()`].
#[inline]
pub unsafe fn _fused_adam_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(PrivateFusedAdamOptions) -> PrivateFusedAdamOptions,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    let options = options(PrivateFusedAdamOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adam,
            (
                input.into_list()?.tensors().raw(),
                grads.into_list()?.tensors().raw(),
                exp_avgs.into_list()?.tensors().raw(),
                exp_avg_sqs.into_list()?.tensors().raw(),
                max_exp_avg_sqs.into_list()?.tensors().raw(),
                state_steps.into_list()?.tensors().raw(),
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adam_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(PrivateFusedAdamOptions) -> PrivateFusedAdamOptions,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_with(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adam_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adam.tensor_lr`.
///
/// `_fused_adam.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)`, in every release.
/// [`_fused_adam_tensor_lr_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adam", "_fused_adam.tensor_lr"))]
#[inline]
pub unsafe fn _fused_adam_tensor_lr(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adam_tensor_lr_with(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adam_tensor_lr`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam_tensor_lr()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_tensor_lr(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_tensor_lr(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adam_tensor_lr()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adam_tensor_lr()`].
#[inline]
pub unsafe fn _fused_adam_tensor_lr_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamTensorLrOptions,
    ) -> PrivateFusedAdamTensorLrOptions,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    let options = options(PrivateFusedAdamTensorLrOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adam_tensor_lr,
            (
                input.into_list()?.tensors().raw(),
                grads.into_list()?.tensors().raw(),
                exp_avgs.into_list()?.tensors().raw(),
                exp_avg_sqs.into_list()?.tensors().raw(),
                max_exp_avg_sqs.into_list()?.tensors().raw(),
                state_steps.into_list()?.tensors().raw(),
                lr.raw(),
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adam_tensor_lr_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam_tensor_lr()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_tensor_lr_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamTensorLrOptions,
    ) -> PrivateFusedAdamTensorLrOptions,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_tensor_lr_with(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adam_tensor_lr_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamTensorLrOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamTensorLrOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamTensorLrOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adam_`. In place.
///
/// `_fused_adam_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`, in every release.
/// [`_fused_adam_with_()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_adam_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adam_with_(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adam_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adam_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adam_()`].
#[inline]
pub unsafe fn _fused_adam_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamInPlaceOptions,
    ) -> PrivateFusedAdamInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdamInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adam_,
            (
                raw_tensors_mut(input),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.into_list()?.tensors().raw(),
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adam_with_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamInPlaceOptions,
    ) -> PrivateFusedAdamInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_with_(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adam_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamInPlaceOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamInPlaceOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adam_.tensor_lr`. In place.
///
/// `_fused_adam_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`, in every release.
/// [`_fused_adam_tensor_lr_with_()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adam_", "_fused_adam_.tensor_lr"))]
#[inline]
pub unsafe fn _fused_adam_tensor_lr_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adam_tensor_lr_with_(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adam_tensor_lr_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam_tensor_lr_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_tensor_lr_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_tensor_lr_(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adam_tensor_lr_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adam_tensor_lr_()`].
#[inline]
pub unsafe fn _fused_adam_tensor_lr_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamTensorLrInPlaceOptions,
    ) -> PrivateFusedAdamTensorLrInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdamTensorLrInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adam__tensor_lr,
            (
                raw_tensors_mut(input),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.into_list()?.tensors().raw(),
                lr.raw(),
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adam_tensor_lr_with_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam_tensor_lr_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_tensor_lr_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamTensorLrInPlaceOptions,
    ) -> PrivateFusedAdamTensorLrInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_tensor_lr_with_(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adam_tensor_lr_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamTensorLrInPlaceOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamTensorLrInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamTensorLrInPlaceOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adam.out`. Writes to `out`.
///
/// `_fused_adam.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`, in every release.
/// [`_fused_adam_out_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adam", "_fused_adam.out"))]
#[inline]
pub unsafe fn _fused_adam_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adam_out_with(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            out,
            identity,
        )
    }
}

/// Like `_fused_adam_out`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_out(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                out,
            ),
        )
    }
}

/// Like [`_fused_adam_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adam_out()`].
#[inline]
pub unsafe fn _fused_adam_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateFusedAdamOutOptions) -> PrivateFusedAdamOutOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdamOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adam_out,
            (
                input.into_list()?.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.into_list()?.tensors().raw(),
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_fused_adam_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateFusedAdamOutOptions) -> PrivateFusedAdamOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_out_with(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adam_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamOutOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamOutOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adam.tensor_lr_out`. Writes to `out`.
///
/// `_fused_adam.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`, in every release.
/// [`_fused_adam_tensor_lr_out_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adam", "_fused_adam.tensor_lr_out"))]
#[inline]
pub unsafe fn _fused_adam_tensor_lr_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adam_tensor_lr_out_with(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            out,
            identity,
        )
    }
}

/// Like `_fused_adam_tensor_lr_out`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam_tensor_lr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_tensor_lr_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_tensor_lr_out(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                out,
            ),
        )
    }
}

/// Like [`_fused_adam_tensor_lr_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adam_tensor_lr_out()`].
#[inline]
pub unsafe fn _fused_adam_tensor_lr_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateFusedAdamTensorLrOutOptions,
    ) -> PrivateFusedAdamTensorLrOutOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdamTensorLrOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adam_tensor_lr_out,
            (
                input.into_list()?.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.into_list()?.tensors().raw(),
                lr.raw(),
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_fused_adam_tensor_lr_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adam_tensor_lr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adam_tensor_lr_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateFusedAdamTensorLrOutOptions,
    ) -> PrivateFusedAdamTensorLrOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adam_tensor_lr_out_with(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adam_tensor_lr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamTensorLrOutOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamTensorLrOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamTensorLrOutOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adamw`.
///
/// `_fused_adamw(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)`, in every release.
/// [`_fused_adamw_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_adamw(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adamw_with(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adamw`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adamw()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adamw()`].
#[inline]
pub unsafe fn _fused_adamw_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(PrivateFusedAdamwOptions) -> PrivateFusedAdamwOptions,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    let options = options(PrivateFusedAdamwOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adamw,
            (
                input.into_list()?.tensors().raw(),
                grads.into_list()?.tensors().raw(),
                exp_avgs.into_list()?.tensors().raw(),
                exp_avg_sqs.into_list()?.tensors().raw(),
                max_exp_avg_sqs.into_list()?.tensors().raw(),
                state_steps.into_list()?.tensors().raw(),
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adamw_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(PrivateFusedAdamwOptions) -> PrivateFusedAdamwOptions,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_with(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adamw_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamwOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamwOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamwOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adamw.tensor_lr`.
///
/// `_fused_adamw.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)`, in every release.
/// [`_fused_adamw_tensor_lr_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adamw", "_fused_adamw.tensor_lr"))]
#[inline]
pub unsafe fn _fused_adamw_tensor_lr(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adamw_tensor_lr_with(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adamw_tensor_lr`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw_tensor_lr()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_tensor_lr(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_tensor_lr(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adamw_tensor_lr()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adamw_tensor_lr()`].
#[inline]
pub unsafe fn _fused_adamw_tensor_lr_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamwTensorLrOptions,
    ) -> PrivateFusedAdamwTensorLrOptions,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    let options = options(PrivateFusedAdamwTensorLrOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adamw_tensor_lr,
            (
                input.into_list()?.tensors().raw(),
                grads.into_list()?.tensors().raw(),
                exp_avgs.into_list()?.tensors().raw(),
                exp_avg_sqs.into_list()?.tensors().raw(),
                max_exp_avg_sqs.into_list()?.tensors().raw(),
                state_steps.into_list()?.tensors().raw(),
                lr.raw(),
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adamw_tensor_lr_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw_tensor_lr()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_tensor_lr_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    exp_avgs: impl IntoTensorList,
    exp_avg_sqs: impl IntoTensorList,
    max_exp_avg_sqs: impl IntoTensorList,
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamwTensorLrOptions,
    ) -> PrivateFusedAdamwTensorLrOptions,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_tensor_lr_with(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adamw_tensor_lr_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamwTensorLrOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamwTensorLrOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamwTensorLrOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adamw_`. In place.
///
/// `_fused_adamw_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`, in every release.
/// [`_fused_adamw_with_()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_adamw_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adamw_with_(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adamw_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adamw_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adamw_()`].
#[inline]
pub unsafe fn _fused_adamw_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamwInPlaceOptions,
    ) -> PrivateFusedAdamwInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdamwInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adamw_,
            (
                raw_tensors_mut(input),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.into_list()?.tensors().raw(),
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adamw_with_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamwInPlaceOptions,
    ) -> PrivateFusedAdamwInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_with_(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adamw_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamwInPlaceOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamwInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamwInPlaceOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adamw_.tensor_lr`. In place.
///
/// `_fused_adamw_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`, in every release.
/// [`_fused_adamw_tensor_lr_with_()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adamw_", "_fused_adamw_.tensor_lr"))]
#[inline]
pub unsafe fn _fused_adamw_tensor_lr_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adamw_tensor_lr_with_(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            identity,
        )
    }
}

/// Like `_fused_adamw_tensor_lr_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw_tensor_lr_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_tensor_lr_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_tensor_lr_(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
            ),
        )
    }
}

/// Like [`_fused_adamw_tensor_lr_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adamw_tensor_lr_()`].
#[inline]
pub unsafe fn _fused_adamw_tensor_lr_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamwTensorLrInPlaceOptions,
    ) -> PrivateFusedAdamwTensorLrInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdamwTensorLrInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adamw__tensor_lr,
            (
                raw_tensors_mut(input),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.into_list()?.tensors().raw(),
                lr.raw(),
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_adamw_tensor_lr_with_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw_tensor_lr_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_tensor_lr_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    options: impl FnOnce(
        PrivateFusedAdamwTensorLrInPlaceOptions,
    ) -> PrivateFusedAdamwTensorLrInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_tensor_lr_with_(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adamw_tensor_lr_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamwTensorLrInPlaceOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamwTensorLrInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamwTensorLrInPlaceOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adamw.out`. Writes to `out`.
///
/// `_fused_adamw.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`, in every release.
/// [`_fused_adamw_out_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adamw", "_fused_adamw.out"))]
#[inline]
pub unsafe fn _fused_adamw_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adamw_out_with(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            out,
            identity,
        )
    }
}

/// Like `_fused_adamw_out`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_out(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                out,
            ),
        )
    }
}

/// Like [`_fused_adamw_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adamw_out()`].
#[inline]
pub unsafe fn _fused_adamw_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateFusedAdamwOutOptions) -> PrivateFusedAdamwOutOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdamwOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adamw_out,
            (
                input.into_list()?.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.into_list()?.tensors().raw(),
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_fused_adamw_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: f64,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateFusedAdamwOutOptions) -> PrivateFusedAdamwOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_out_with(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adamw_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamwOutOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamwOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamwOutOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_adamw.tensor_lr_out`. Writes to `out`.
///
/// `_fused_adamw.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`, in every release.
/// [`_fused_adamw_tensor_lr_out_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_adamw", "_fused_adamw.tensor_lr_out"))]
#[inline]
pub unsafe fn _fused_adamw_tensor_lr_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_adamw_tensor_lr_out_with(
            input,
            grads,
            exp_avgs,
            exp_avg_sqs,
            max_exp_avg_sqs,
            state_steps,
            lr,
            beta1,
            beta2,
            weight_decay,
            eps,
            amsgrad,
            maximize,
            out,
            identity,
        )
    }
}

/// Like `_fused_adamw_tensor_lr_out`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw_tensor_lr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_tensor_lr_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_tensor_lr_out(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                out,
            ),
        )
    }
}

/// Like [`_fused_adamw_tensor_lr_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_adamw_tensor_lr_out()`].
#[inline]
pub unsafe fn _fused_adamw_tensor_lr_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateFusedAdamwTensorLrOutOptions,
    ) -> PrivateFusedAdamwTensorLrOutOptions,
) -> Result<()> {
    let options = options(PrivateFusedAdamwTensorLrOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_adamw_tensor_lr_out,
            (
                input.into_list()?.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.into_list()?.tensors().raw(),
                lr.raw(),
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                options.grad_scale.raw(),
                options.found_inf.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_fused_adamw_tensor_lr_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_adamw_tensor_lr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_adamw_tensor_lr_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl IntoTensorList,
    lr: &Tensor,
    beta1: f64,
    beta2: f64,
    weight_decay: f64,
    eps: f64,
    amsgrad: bool,
    maximize: bool,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateFusedAdamwTensorLrOutOptions,
    ) -> PrivateFusedAdamwTensorLrOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_adamw_tensor_lr_out_with(
                input,
                grads,
                exp_avgs,
                exp_avg_sqs,
                max_exp_avg_sqs,
                state_steps,
                lr,
                beta1,
                beta2,
                weight_decay,
                eps,
                amsgrad,
                maximize,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_fused_adamw_tensor_lr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedAdamwTensorLrOutOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedAdamwTensorLrOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedAdamwTensorLrOutOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_dropout`.
///
/// `_fused_dropout(Tensor self, float p, Generator? generator=None) -> (Tensor, Tensor)`, in every release.
/// [`_fused_dropout_with()`] overrides `generator=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_dropout(input: &Tensor, p: f64) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe { _fused_dropout_with(input, p, identity) }
}

/// Like `_fused_dropout`, but panics on an error.
///
/// # Safety
/// As for [`_fused_dropout()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_dropout(input: &Tensor, p: f64) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fused_dropout(input, p)) }
}

/// Like [`_fused_dropout()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_dropout()`].
#[inline]
pub unsafe fn _fused_dropout_with(
    input: &Tensor,
    p: f64,
    options: impl FnOnce(PrivateFusedDropoutOptions) -> PrivateFusedDropoutOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateFusedDropoutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_fused_dropout, (input.raw(), p, options.generator.raw())) }
}

/// Like `_fused_dropout_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_dropout()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_dropout_with(
    input: &Tensor,
    p: f64,
    options: impl FnOnce(PrivateFusedDropoutOptions) -> PrivateFusedDropoutOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fused_dropout_with(input, p, options)) }
}

/// The options of [`_fused_dropout_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedDropoutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PrivateFusedDropoutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PrivateFusedDropoutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_dropout.out`. Writes to `out0`, `out1`.
///
/// `_fused_dropout.out(Tensor self, float p, Generator? generator=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
/// [`_fused_dropout_out_with()`] overrides `generator=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_dropout", "_fused_dropout.out"))]
#[inline]
pub unsafe fn _fused_dropout_out(
    input: &Tensor,
    p: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe { _fused_dropout_out_with(input, p, out0, out1, identity) }
}

/// Like `_fused_dropout_out`, but panics on an error.
///
/// # Safety
/// As for [`_fused_dropout_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_dropout_out(
    input: &Tensor,
    p: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fused_dropout_out(input, p, out0, out1)) }
}

/// Like [`_fused_dropout_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_dropout_out()`].
#[inline]
pub unsafe fn _fused_dropout_out_with(
    input: &Tensor,
    p: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateFusedDropoutOutOptions) -> PrivateFusedDropoutOutOptions,
) -> Result<()> {
    let options = options(PrivateFusedDropoutOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_dropout_out,
            (input.raw(), p, options.generator.raw(), out0.raw_mut(), out1.raw_mut()),
        )
    }
}

/// Like `_fused_dropout_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_dropout_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_dropout_out_with(
    input: &Tensor,
    p: f64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(PrivateFusedDropoutOutOptions) -> PrivateFusedDropoutOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fused_dropout_out_with(input, p, out0, out1, options)) }
}

/// The options of [`_fused_dropout_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedDropoutOutOptions {
    pub(crate) generator: Option<Generator>,
}

impl Default for PrivateFusedDropoutOutOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl PrivateFusedDropoutOutOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_moving_avg_obs_fq_helper`.
///
/// `_fused_moving_avg_obs_fq_helper(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> (Tensor output, Tensor mask)`, in every release.
/// [`_fused_moving_avg_obs_fq_helper_with()`] overrides `per_row_fake_quant=False`, `symmetric_quant=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_moving_avg_obs_fq_helper(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &mut Tensor,
    running_max: &mut Tensor,
    scale: &mut Tensor,
    zero_point: &mut Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_moving_avg_obs_fq_helper_with(
            input,
            observer_on,
            fake_quant_on,
            running_min,
            running_max,
            scale,
            zero_point,
            averaging_const,
            quant_min,
            quant_max,
            ch_axis,
            identity,
        )
    }
}

/// Like `_fused_moving_avg_obs_fq_helper`, but panics on an error.
///
/// # Safety
/// As for [`_fused_moving_avg_obs_fq_helper()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_moving_avg_obs_fq_helper(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &mut Tensor,
    running_max: &mut Tensor,
    scale: &mut Tensor,
    zero_point: &mut Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_moving_avg_obs_fq_helper(
                input,
                observer_on,
                fake_quant_on,
                running_min,
                running_max,
                scale,
                zero_point,
                averaging_const,
                quant_min,
                quant_max,
                ch_axis,
            ),
        )
    }
}

/// Like [`_fused_moving_avg_obs_fq_helper()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_moving_avg_obs_fq_helper()`].
#[inline]
pub unsafe fn _fused_moving_avg_obs_fq_helper_with(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &mut Tensor,
    running_max: &mut Tensor,
    scale: &mut Tensor,
    zero_point: &mut Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
    options: impl FnOnce(
        PrivateFusedMovingAvgObsFqHelperOptions,
    ) -> PrivateFusedMovingAvgObsFqHelperOptions,
) -> Result<(Tensor, Tensor)> {
    let options = options(PrivateFusedMovingAvgObsFqHelperOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_moving_avg_obs_fq_helper,
            (
                input.raw(),
                observer_on.raw(),
                fake_quant_on.raw(),
                running_min.raw_mut(),
                running_max.raw_mut(),
                scale.raw_mut(),
                zero_point.raw_mut(),
                averaging_const,
                quant_min,
                quant_max,
                ch_axis,
                options.per_row_fake_quant,
                options.symmetric_quant,
            ),
        )
    }
}

/// Like `_fused_moving_avg_obs_fq_helper_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_moving_avg_obs_fq_helper()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_moving_avg_obs_fq_helper_with(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &mut Tensor,
    running_max: &mut Tensor,
    scale: &mut Tensor,
    zero_point: &mut Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
    options: impl FnOnce(
        PrivateFusedMovingAvgObsFqHelperOptions,
    ) -> PrivateFusedMovingAvgObsFqHelperOptions,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_moving_avg_obs_fq_helper_with(
                input,
                observer_on,
                fake_quant_on,
                running_min,
                running_max,
                scale,
                zero_point,
                averaging_const,
                quant_min,
                quant_max,
                ch_axis,
                options,
            ),
        )
    }
}

/// The options of [`_fused_moving_avg_obs_fq_helper_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedMovingAvgObsFqHelperOptions {
    pub(crate) per_row_fake_quant: bool,
    pub(crate) symmetric_quant: bool,
}

impl Default for PrivateFusedMovingAvgObsFqHelperOptions {
    #[inline]
    fn default() -> Self {
        Self {
            per_row_fake_quant: false,
            symmetric_quant: false,
        }
    }
}

impl PrivateFusedMovingAvgObsFqHelperOptions {
    /// Sets `per_row_fake_quant`, which is `False` by default.
    #[inline]
    pub fn per_row_fake_quant(mut self, per_row_fake_quant: bool) -> Self {
        self.per_row_fake_quant = per_row_fake_quant;
        self
    }

    /// Sets `symmetric_quant`, which is `False` by default.
    #[inline]
    pub fn symmetric_quant(mut self, symmetric_quant: bool) -> Self {
        self.symmetric_quant = symmetric_quant;
        self
    }
}

/// Runs PyTorch's `_fused_moving_avg_obs_fq_helper.out`. Writes to `out0`, `out1`.
///
/// `_fused_moving_avg_obs_fq_helper.out(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False, *, Tensor(e!) out0, Tensor(f!) out1) -> (Tensor(e!), Tensor(f!))`, in every release.
/// [`_fused_moving_avg_obs_fq_helper_out_with()`] overrides `per_row_fake_quant=False`, `symmetric_quant=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_moving_avg_obs_fq_helper", "_fused_moving_avg_obs_fq_helper.out"))]
#[inline]
pub unsafe fn _fused_moving_avg_obs_fq_helper_out(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &mut Tensor,
    running_max: &mut Tensor,
    scale: &mut Tensor,
    zero_point: &mut Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_moving_avg_obs_fq_helper_out_with(
            input,
            observer_on,
            fake_quant_on,
            running_min,
            running_max,
            scale,
            zero_point,
            averaging_const,
            quant_min,
            quant_max,
            ch_axis,
            out0,
            out1,
            identity,
        )
    }
}

/// Like `_fused_moving_avg_obs_fq_helper_out`, but panics on an error.
///
/// # Safety
/// As for [`_fused_moving_avg_obs_fq_helper_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_moving_avg_obs_fq_helper_out(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &mut Tensor,
    running_max: &mut Tensor,
    scale: &mut Tensor,
    zero_point: &mut Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_moving_avg_obs_fq_helper_out(
                input,
                observer_on,
                fake_quant_on,
                running_min,
                running_max,
                scale,
                zero_point,
                averaging_const,
                quant_min,
                quant_max,
                ch_axis,
                out0,
                out1,
            ),
        )
    }
}

/// Like [`_fused_moving_avg_obs_fq_helper_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_moving_avg_obs_fq_helper_out()`].
#[inline]
pub unsafe fn _fused_moving_avg_obs_fq_helper_out_with(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &mut Tensor,
    running_max: &mut Tensor,
    scale: &mut Tensor,
    zero_point: &mut Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateFusedMovingAvgObsFqHelperOutOptions,
    ) -> PrivateFusedMovingAvgObsFqHelperOutOptions,
) -> Result<()> {
    let options = options(PrivateFusedMovingAvgObsFqHelperOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_moving_avg_obs_fq_helper_out,
            (
                input.raw(),
                observer_on.raw(),
                fake_quant_on.raw(),
                running_min.raw_mut(),
                running_max.raw_mut(),
                scale.raw_mut(),
                zero_point.raw_mut(),
                averaging_const,
                quant_min,
                quant_max,
                ch_axis,
                options.per_row_fake_quant,
                options.symmetric_quant,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_fused_moving_avg_obs_fq_helper_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_moving_avg_obs_fq_helper_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_moving_avg_obs_fq_helper_out_with(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &mut Tensor,
    running_max: &mut Tensor,
    scale: &mut Tensor,
    zero_point: &mut Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
    options: impl FnOnce(
        PrivateFusedMovingAvgObsFqHelperOutOptions,
    ) -> PrivateFusedMovingAvgObsFqHelperOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_moving_avg_obs_fq_helper_out_with(
                input,
                observer_on,
                fake_quant_on,
                running_min,
                running_max,
                scale,
                zero_point,
                averaging_const,
                quant_min,
                quant_max,
                ch_axis,
                out0,
                out1,
                options,
            ),
        )
    }
}

/// The options of [`_fused_moving_avg_obs_fq_helper_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedMovingAvgObsFqHelperOutOptions {
    pub(crate) per_row_fake_quant: bool,
    pub(crate) symmetric_quant: bool,
}

impl Default for PrivateFusedMovingAvgObsFqHelperOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            per_row_fake_quant: false,
            symmetric_quant: false,
        }
    }
}

impl PrivateFusedMovingAvgObsFqHelperOutOptions {
    /// Sets `per_row_fake_quant`, which is `False` by default.
    #[inline]
    pub fn per_row_fake_quant(mut self, per_row_fake_quant: bool) -> Self {
        self.per_row_fake_quant = per_row_fake_quant;
        self
    }

    /// Sets `symmetric_quant`, which is `False` by default.
    #[inline]
    pub fn symmetric_quant(mut self, symmetric_quant: bool) -> Self {
        self.symmetric_quant = symmetric_quant;
        self
    }
}

/// Runs PyTorch's `_fused_moving_avg_obs_fq_helper_functional`.
///
/// `_fused_moving_avg_obs_fq_helper_functional(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor running_min, Tensor running_max, Tensor scale, Tensor zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> (Tensor output, Tensor mask, Tensor running_min_out, Tensor running_max_out, Tensor scale_out, Tensor zero_point_out)`, in every release.
/// [`_fused_moving_avg_obs_fq_helper_functional_with()`] overrides `per_row_fake_quant=False`, `symmetric_quant=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_moving_avg_obs_fq_helper_functional(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &Tensor,
    running_max: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_moving_avg_obs_fq_helper_functional_with(
            input,
            observer_on,
            fake_quant_on,
            running_min,
            running_max,
            scale,
            zero_point,
            averaging_const,
            quant_min,
            quant_max,
            ch_axis,
            identity,
        )
    }
}

/// Like `_fused_moving_avg_obs_fq_helper_functional`, but panics on an error.
///
/// # Safety
/// As for [`_fused_moving_avg_obs_fq_helper_functional()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_moving_avg_obs_fq_helper_functional(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &Tensor,
    running_max: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_moving_avg_obs_fq_helper_functional(
                input,
                observer_on,
                fake_quant_on,
                running_min,
                running_max,
                scale,
                zero_point,
                averaging_const,
                quant_min,
                quant_max,
                ch_axis,
            ),
        )
    }
}

/// Like [`_fused_moving_avg_obs_fq_helper_functional()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_moving_avg_obs_fq_helper_functional()`].
#[inline]
pub unsafe fn _fused_moving_avg_obs_fq_helper_functional_with(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &Tensor,
    running_max: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
    options: impl FnOnce(
        PrivateFusedMovingAvgObsFqHelperFunctionalOptions,
    ) -> PrivateFusedMovingAvgObsFqHelperFunctionalOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)> {
    let options = options(PrivateFusedMovingAvgObsFqHelperFunctionalOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_moving_avg_obs_fq_helper_functional,
            (
                input.raw(),
                observer_on.raw(),
                fake_quant_on.raw(),
                running_min.raw(),
                running_max.raw(),
                scale.raw(),
                zero_point.raw(),
                averaging_const,
                quant_min,
                quant_max,
                ch_axis,
                options.per_row_fake_quant,
                options.symmetric_quant,
            ),
        )
    }
}

/// Like `_fused_moving_avg_obs_fq_helper_functional_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_moving_avg_obs_fq_helper_functional()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_moving_avg_obs_fq_helper_functional_with(
    input: &Tensor,
    observer_on: &Tensor,
    fake_quant_on: &Tensor,
    running_min: &Tensor,
    running_max: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    averaging_const: f64,
    quant_min: i64,
    quant_max: i64,
    ch_axis: i64,
    options: impl FnOnce(
        PrivateFusedMovingAvgObsFqHelperFunctionalOptions,
    ) -> PrivateFusedMovingAvgObsFqHelperFunctionalOptions,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_moving_avg_obs_fq_helper_functional_with(
                input,
                observer_on,
                fake_quant_on,
                running_min,
                running_max,
                scale,
                zero_point,
                averaging_const,
                quant_min,
                quant_max,
                ch_axis,
                options,
            ),
        )
    }
}

/// The options of [`_fused_moving_avg_obs_fq_helper_functional_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedMovingAvgObsFqHelperFunctionalOptions {
    pub(crate) per_row_fake_quant: bool,
    pub(crate) symmetric_quant: bool,
}

impl Default for PrivateFusedMovingAvgObsFqHelperFunctionalOptions {
    #[inline]
    fn default() -> Self {
        Self {
            per_row_fake_quant: false,
            symmetric_quant: false,
        }
    }
}

impl PrivateFusedMovingAvgObsFqHelperFunctionalOptions {
    /// Sets `per_row_fake_quant`, which is `False` by default.
    #[inline]
    pub fn per_row_fake_quant(mut self, per_row_fake_quant: bool) -> Self {
        self.per_row_fake_quant = per_row_fake_quant;
        self
    }

    /// Sets `symmetric_quant`, which is `False` by default.
    #[inline]
    pub fn symmetric_quant(mut self, symmetric_quant: bool) -> Self {
        self.symmetric_quant = symmetric_quant;
        self
    }
}

/// Runs PyTorch's `_fused_rms_norm`.
///
/// `_fused_rms_norm(Tensor input, int[] normalized_shape, Tensor? weight, float? eps) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_rms_norm(
    input: &Tensor,
    normalized_shape: impl IntList,
    weight: impl OptionalRef<Tensor>,
    eps: impl Into<Option<f64>>,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_rms_norm,
            (
                input.raw(),
                normalized_shape.ints().raw(),
                weight.optional().raw(),
                eps.into().raw(),
            ),
        )
    }
}

/// Like `_fused_rms_norm`, but panics on an error.
///
/// # Safety
/// As for [`_fused_rms_norm()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_rms_norm(
    input: &Tensor,
    normalized_shape: impl IntList,
    weight: impl OptionalRef<Tensor>,
    eps: impl Into<Option<f64>>,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fused_rms_norm(input, normalized_shape, weight, eps)) }
}

/// Runs PyTorch's `_fused_rms_norm_backward`.
///
/// `_fused_rms_norm_backward(Tensor grad_out, Tensor input, int[] normalized_shape, Tensor rstd, Tensor? weight, bool[2] output_mask) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_rms_norm_backward(
    grad_out: &Tensor,
    input: &Tensor,
    normalized_shape: impl IntList,
    rstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    output_mask: [bool; 2],
) -> Result<(Option<Tensor>, Option<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_rms_norm_backward,
            (
                grad_out.raw(),
                input.raw(),
                normalized_shape.ints().raw(),
                rstd.raw(),
                weight.optional().raw(),
                output_mask.raw(),
            ),
        )
    }
}

/// Like `_fused_rms_norm_backward`, but panics on an error.
///
/// # Safety
/// As for [`_fused_rms_norm_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_rms_norm_backward(
    grad_out: &Tensor,
    input: &Tensor,
    normalized_shape: impl IntList,
    rstd: &Tensor,
    weight: impl OptionalRef<Tensor>,
    output_mask: [bool; 2],
) -> (Option<Tensor>, Option<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_rms_norm_backward(
                grad_out,
                input,
                normalized_shape,
                rstd,
                weight,
                output_mask,
            ),
        )
    }
}

/// Runs PyTorch's `_fused_sdp_choice`.
///
/// `_fused_sdp_choice(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> int`, in every release.
/// [`_fused_sdp_choice_with()`] overrides `attn_mask=None`, `dropout_p=0.0`, `is_causal=False`, `scale=None`, `enable_gqa=False`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_sdp_choice(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> Result<i64> {
    // SAFETY: the caller's duties are the same.
    unsafe { _fused_sdp_choice_with(query, key, value, identity) }
}

/// Like `_fused_sdp_choice`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sdp_choice()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sdp_choice(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fused_sdp_choice(query, key, value)) }
}

/// Like [`_fused_sdp_choice()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_sdp_choice()`].
#[inline]
pub unsafe fn _fused_sdp_choice_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(PrivateFusedSdpChoiceOptions) -> PrivateFusedSdpChoiceOptions,
) -> Result<i64> {
    let options = options(PrivateFusedSdpChoiceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_sdp_choice,
            (
                query.raw(),
                key.raw(),
                value.raw(),
                options.attn_mask.raw(),
                options.dropout_p,
                options.is_causal,
                options.scale.raw(),
                options.enable_gqa,
            ),
        )
    }
}

/// Like `_fused_sdp_choice_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sdp_choice()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sdp_choice_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: impl FnOnce(PrivateFusedSdpChoiceOptions) -> PrivateFusedSdpChoiceOptions,
) -> i64 {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_fused_sdp_choice_with(query, key, value, options)) }
}

/// The options of [`_fused_sdp_choice_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedSdpChoiceOptions {
    pub(crate) attn_mask: Option<Tensor>,
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) scale: Option<f64>,
    pub(crate) enable_gqa: bool,
}

impl Default for PrivateFusedSdpChoiceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            attn_mask: None,
            dropout_p: 0.0,
            is_causal: false,
            scale: None,
            enable_gqa: false,
        }
    }
}

impl PrivateFusedSdpChoiceOptions {
    /// Sets `attn_mask`, which is `None` by default.
    #[inline]
    pub fn attn_mask(mut self, attn_mask: impl OptionalRef<Tensor>) -> Self {
        self.attn_mask = attn_mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `enable_gqa`, which is `False` by default.
    #[inline]
    pub fn enable_gqa(mut self, enable_gqa: bool) -> Self {
        self.enable_gqa = enable_gqa;
        self
    }
}

/// Runs PyTorch's `_fused_sgd`.
///
/// `_fused_sgd(Tensor[] self, Tensor[] grads, Tensor[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] momentum_buffer_list_out)`, in every release.
/// [`_fused_sgd_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_sgd(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    momentum_buffer_list: impl IntoTensorList,
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_sgd_with(
            input,
            grads,
            momentum_buffer_list,
            weight_decay,
            momentum,
            lr,
            dampening,
            nesterov,
            maximize,
            is_first_step,
            identity,
        )
    }
}

/// Like `_fused_sgd`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    momentum_buffer_list: impl IntoTensorList,
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
            ),
        )
    }
}

/// Like [`_fused_sgd()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_sgd()`].
#[inline]
pub unsafe fn _fused_sgd_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    momentum_buffer_list: impl IntoTensorList,
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    options: impl FnOnce(PrivateFusedSgdOptions) -> PrivateFusedSgdOptions,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    let options = options(PrivateFusedSgdOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_sgd,
            (
                input.into_list()?.tensors().raw(),
                grads.into_list()?.tensors().raw(),
                momentum_buffer_list.into_list()?.tensors().raw(),
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_sgd_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    momentum_buffer_list: impl IntoTensorList,
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    options: impl FnOnce(PrivateFusedSgdOptions) -> PrivateFusedSgdOptions,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_with(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                options,
            ),
        )
    }
}

/// The options of [`_fused_sgd_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedSgdOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedSgdOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedSgdOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_sgd.tensor_lr`.
///
/// `_fused_sgd.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] momentum_buffer_list_out)`, in every release.
/// [`_fused_sgd_tensor_lr_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_sgd", "_fused_sgd.tensor_lr"))]
#[inline]
pub unsafe fn _fused_sgd_tensor_lr(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    momentum_buffer_list: impl IntoTensorList,
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_sgd_tensor_lr_with(
            input,
            grads,
            momentum_buffer_list,
            weight_decay,
            momentum,
            lr,
            dampening,
            nesterov,
            maximize,
            is_first_step,
            identity,
        )
    }
}

/// Like `_fused_sgd_tensor_lr`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd_tensor_lr()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_tensor_lr(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    momentum_buffer_list: impl IntoTensorList,
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_tensor_lr(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
            ),
        )
    }
}

/// Like [`_fused_sgd_tensor_lr()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_sgd_tensor_lr()`].
#[inline]
pub unsafe fn _fused_sgd_tensor_lr_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    momentum_buffer_list: impl IntoTensorList,
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    options: impl FnOnce(
        PrivateFusedSgdTensorLrOptions,
    ) -> PrivateFusedSgdTensorLrOptions,
) -> Result<(Vec<Tensor>, Vec<Tensor>, Vec<Tensor>)> {
    let options = options(PrivateFusedSgdTensorLrOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_sgd_tensor_lr,
            (
                input.into_list()?.tensors().raw(),
                grads.into_list()?.tensors().raw(),
                momentum_buffer_list.into_list()?.tensors().raw(),
                weight_decay,
                momentum,
                lr.raw(),
                dampening,
                nesterov,
                maximize,
                is_first_step,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_sgd_tensor_lr_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd_tensor_lr()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_tensor_lr_with(
    input: impl IntoTensorList,
    grads: impl IntoTensorList,
    momentum_buffer_list: impl IntoTensorList,
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    options: impl FnOnce(
        PrivateFusedSgdTensorLrOptions,
    ) -> PrivateFusedSgdTensorLrOptions,
) -> (Vec<Tensor>, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_tensor_lr_with(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                options,
            ),
        )
    }
}

/// The options of [`_fused_sgd_tensor_lr_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedSgdTensorLrOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedSgdTensorLrOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedSgdTensorLrOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_sgd_`. In place.
///
/// `_fused_sgd_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`, in every release.
/// [`_fused_sgd_with_()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_sgd_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_sgd_with_(
            input,
            grads,
            momentum_buffer_list,
            weight_decay,
            momentum,
            lr,
            dampening,
            nesterov,
            maximize,
            is_first_step,
            identity,
        )
    }
}

/// Like `_fused_sgd_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
            ),
        )
    }
}

/// Like [`_fused_sgd_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_sgd_()`].
#[inline]
pub unsafe fn _fused_sgd_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    options: impl FnOnce(PrivateFusedSgdInPlaceOptions) -> PrivateFusedSgdInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateFusedSgdInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_sgd_,
            (
                raw_tensors_mut(input),
                raw_tensors_mut(grads),
                raw_tensors_mut(momentum_buffer_list),
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_sgd_with_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    options: impl FnOnce(PrivateFusedSgdInPlaceOptions) -> PrivateFusedSgdInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_with_(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                options,
            ),
        )
    }
}

/// The options of [`_fused_sgd_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedSgdInPlaceOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedSgdInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedSgdInPlaceOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_sgd_.tensor_lr`. In place.
///
/// `_fused_sgd_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()`, in every release.
/// [`_fused_sgd_tensor_lr_with_()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_sgd_", "_fused_sgd_.tensor_lr"))]
#[inline]
pub unsafe fn _fused_sgd_tensor_lr_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_sgd_tensor_lr_with_(
            input,
            grads,
            momentum_buffer_list,
            weight_decay,
            momentum,
            lr,
            dampening,
            nesterov,
            maximize,
            is_first_step,
            identity,
        )
    }
}

/// Like `_fused_sgd_tensor_lr_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd_tensor_lr_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_tensor_lr_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_tensor_lr_(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
            ),
        )
    }
}

/// Like [`_fused_sgd_tensor_lr_()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_sgd_tensor_lr_()`].
#[inline]
pub unsafe fn _fused_sgd_tensor_lr_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    options: impl FnOnce(
        PrivateFusedSgdTensorLrInPlaceOptions,
    ) -> PrivateFusedSgdTensorLrInPlaceOptions,
) -> Result<()> {
    let options = options(PrivateFusedSgdTensorLrInPlaceOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_sgd__tensor_lr,
            (
                raw_tensors_mut(input),
                raw_tensors_mut(grads),
                raw_tensors_mut(momentum_buffer_list),
                weight_decay,
                momentum,
                lr.raw(),
                dampening,
                nesterov,
                maximize,
                is_first_step,
                options.grad_scale.raw(),
                options.found_inf.raw(),
            ),
        )
    }
}

/// Like `_fused_sgd_tensor_lr_with_`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd_tensor_lr_()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_tensor_lr_with_(
    input: &mut [Tensor],
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    options: impl FnOnce(
        PrivateFusedSgdTensorLrInPlaceOptions,
    ) -> PrivateFusedSgdTensorLrInPlaceOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_tensor_lr_with_(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                options,
            ),
        )
    }
}

/// The options of [`_fused_sgd_tensor_lr_with_`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedSgdTensorLrInPlaceOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedSgdTensorLrInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedSgdTensorLrInPlaceOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_sgd.out`. Writes to `out`.
///
/// `_fused_sgd.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`, in every release.
/// [`_fused_sgd_out_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_sgd", "_fused_sgd.out"))]
#[inline]
pub unsafe fn _fused_sgd_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_sgd_out_with(
            input,
            grads,
            momentum_buffer_list,
            weight_decay,
            momentum,
            lr,
            dampening,
            nesterov,
            maximize,
            is_first_step,
            out,
            identity,
        )
    }
}

/// Like `_fused_sgd_out`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_out(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                out,
            ),
        )
    }
}

/// Like [`_fused_sgd_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_sgd_out()`].
#[inline]
pub unsafe fn _fused_sgd_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateFusedSgdOutOptions) -> PrivateFusedSgdOutOptions,
) -> Result<()> {
    let options = options(PrivateFusedSgdOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_sgd_out,
            (
                input.into_list()?.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(momentum_buffer_list),
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                options.grad_scale.raw(),
                options.found_inf.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_fused_sgd_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: f64,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    out: &mut [Tensor],
    options: impl FnOnce(PrivateFusedSgdOutOptions) -> PrivateFusedSgdOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_out_with(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_fused_sgd_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedSgdOutOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedSgdOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedSgdOutOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs PyTorch's `_fused_sgd.tensor_lr_out`. Writes to `out`.
///
/// `_fused_sgd.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()`, in every release.
/// [`_fused_sgd_tensor_lr_out_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_fused_sgd", "_fused_sgd.tensor_lr_out"))]
#[inline]
pub unsafe fn _fused_sgd_tensor_lr_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    out: &mut [Tensor],
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fused_sgd_tensor_lr_out_with(
            input,
            grads,
            momentum_buffer_list,
            weight_decay,
            momentum,
            lr,
            dampening,
            nesterov,
            maximize,
            is_first_step,
            out,
            identity,
        )
    }
}

/// Like `_fused_sgd_tensor_lr_out`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd_tensor_lr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_tensor_lr_out(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    out: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_tensor_lr_out(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                out,
            ),
        )
    }
}

/// Like [`_fused_sgd_tensor_lr_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fused_sgd_tensor_lr_out()`].
#[inline]
pub unsafe fn _fused_sgd_tensor_lr_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateFusedSgdTensorLrOutOptions,
    ) -> PrivateFusedSgdTensorLrOutOptions,
) -> Result<()> {
    let options = options(PrivateFusedSgdTensorLrOutOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fused_sgd_tensor_lr_out,
            (
                input.into_list()?.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(momentum_buffer_list),
                weight_decay,
                momentum,
                lr.raw(),
                dampening,
                nesterov,
                maximize,
                is_first_step,
                options.grad_scale.raw(),
                options.found_inf.raw(),
                raw_tensors_mut(out),
            ),
        )
    }
}

/// Like `_fused_sgd_tensor_lr_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fused_sgd_tensor_lr_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fused_sgd_tensor_lr_out_with(
    input: impl IntoTensorList,
    grads: &mut [Tensor],
    momentum_buffer_list: &mut [Tensor],
    weight_decay: f64,
    momentum: f64,
    lr: &Tensor,
    dampening: f64,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    out: &mut [Tensor],
    options: impl FnOnce(
        PrivateFusedSgdTensorLrOutOptions,
    ) -> PrivateFusedSgdTensorLrOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fused_sgd_tensor_lr_out_with(
                input,
                grads,
                momentum_buffer_list,
                weight_decay,
                momentum,
                lr,
                dampening,
                nesterov,
                maximize,
                is_first_step,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_fused_sgd_tensor_lr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFusedSgdTensorLrOutOptions {
    pub(crate) grad_scale: Option<Tensor>,
    pub(crate) found_inf: Option<Tensor>,
}

impl Default for PrivateFusedSgdTensorLrOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            grad_scale: None,
            found_inf: None,
        }
    }
}

impl PrivateFusedSgdTensorLrOutOptions {
    /// Sets `grad_scale`, which is `None` by default.
    #[inline]
    pub fn grad_scale(mut self, grad_scale: impl OptionalRef<Tensor>) -> Self {
        self.grad_scale = grad_scale.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `found_inf`, which is `None` by default.
    #[inline]
    pub fn found_inf(mut self, found_inf: impl OptionalRef<Tensor>) -> Self {
        self.found_inf = found_inf.optional().map(Tensor::shallow_clone);
        self
    }
}
