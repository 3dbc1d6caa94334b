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
    input: impl TensorList,
    grads: impl TensorList,
    state_sums: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    state_sums: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    state_sums: impl TensorList,
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                grads.tensors().raw(),
                state_sums.tensors().raw(),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: impl TensorList,
    state_sums: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    state_sums: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    state_sums: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    state_sums: impl TensorList,
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                grads.tensors().raw(),
                state_sums.tensors().raw(),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: impl TensorList,
    state_sums: impl TensorList,
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
                state_steps.tensors().raw(),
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
    state_steps: impl TensorList,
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
    input: impl TensorList,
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
    input: impl TensorList,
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
    input: impl TensorList,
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
                input.tensors().raw(),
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
    input: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(state_sums),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: &mut [Tensor],
    state_sums: &mut [Tensor],
    state_steps: impl TensorList,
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
