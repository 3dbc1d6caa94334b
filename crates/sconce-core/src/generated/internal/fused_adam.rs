// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_fused_adam`.
///
/// `_fused_adam(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)`, in every release.
/// [`_fused_adam_with()`] overrides `grad_scale=None`, `found_inf=None`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fused_adam(
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                grads.tensors().raw(),
                exp_avgs.tensors().raw(),
                exp_avg_sqs.tensors().raw(),
                max_exp_avg_sqs.tensors().raw(),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                grads.tensors().raw(),
                exp_avgs.tensors().raw(),
                exp_avg_sqs.tensors().raw(),
                max_exp_avg_sqs.tensors().raw(),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
                state_steps.tensors().raw(),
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
                state_steps.tensors().raw(),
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
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                grads.tensors().raw(),
                exp_avgs.tensors().raw(),
                exp_avg_sqs.tensors().raw(),
                max_exp_avg_sqs.tensors().raw(),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                grads.tensors().raw(),
                exp_avgs.tensors().raw(),
                exp_avg_sqs.tensors().raw(),
                max_exp_avg_sqs.tensors().raw(),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: impl TensorList,
    exp_avgs: impl TensorList,
    exp_avg_sqs: impl TensorList,
    max_exp_avg_sqs: impl TensorList,
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
                state_steps.tensors().raw(),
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
    state_steps: impl TensorList,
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
                state_steps.tensors().raw(),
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
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
                input.tensors().raw(),
                raw_tensors_mut(grads),
                raw_tensors_mut(exp_avgs),
                raw_tensors_mut(exp_avg_sqs),
                raw_tensors_mut(max_exp_avg_sqs),
                state_steps.tensors().raw(),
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
    input: impl TensorList,
    grads: &mut [Tensor],
    exp_avgs: &mut [Tensor],
    exp_avg_sqs: &mut [Tensor],
    max_exp_avg_sqs: &mut [Tensor],
    state_steps: impl TensorList,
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
