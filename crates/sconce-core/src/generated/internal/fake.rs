// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_fake_quantize_learnable_per_channel_affine`.
///
/// `_fake_quantize_learnable_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor`, in every release.
/// [`_fake_quantize_learnable_per_channel_affine_with()`] overrides `grad_factor=1.0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fake_quantize_learnable_per_channel_affine(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fake_quantize_learnable_per_channel_affine_with(
            input,
            scale,
            zero_point,
            axis,
            quant_min,
            quant_max,
            identity,
        )
    }
}

/// Like `_fake_quantize_learnable_per_channel_affine`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_channel_affine()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_channel_affine(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_channel_affine(
                input,
                scale,
                zero_point,
                axis,
                quant_min,
                quant_max,
            ),
        )
    }
}

/// Like [`_fake_quantize_learnable_per_channel_affine()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_channel_affine()`].
#[inline]
pub unsafe fn _fake_quantize_learnable_per_channel_affine_with(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerChannelAffineOptions,
    ) -> PrivateFakeQuantizeLearnablePerChannelAffineOptions,
) -> Result<Tensor> {
    let options = options(
        PrivateFakeQuantizeLearnablePerChannelAffineOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fake_quantize_learnable_per_channel_affine,
            (
                input.raw(),
                scale.raw(),
                zero_point.raw(),
                axis,
                quant_min,
                quant_max,
                options.grad_factor,
            ),
        )
    }
}

/// Like `_fake_quantize_learnable_per_channel_affine_with`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_channel_affine()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_channel_affine_with(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerChannelAffineOptions,
    ) -> PrivateFakeQuantizeLearnablePerChannelAffineOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_channel_affine_with(
                input,
                scale,
                zero_point,
                axis,
                quant_min,
                quant_max,
                options,
            ),
        )
    }
}

/// The options of [`_fake_quantize_learnable_per_channel_affine_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFakeQuantizeLearnablePerChannelAffineOptions {
    pub(crate) grad_factor: f64,
}

impl Default for PrivateFakeQuantizeLearnablePerChannelAffineOptions {
    #[inline]
    fn default() -> Self {
        Self { grad_factor: 1.0 }
    }
}

impl PrivateFakeQuantizeLearnablePerChannelAffineOptions {
    /// Sets `grad_factor`, which is `1.0` by default.
    #[inline]
    pub fn grad_factor(mut self, grad_factor: f64) -> Self {
        self.grad_factor = grad_factor;
        self
    }
}

/// Runs PyTorch's `_fake_quantize_learnable_per_channel_affine.out`. Writes to `out`.
///
/// `_fake_quantize_learnable_per_channel_affine.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_fake_quantize_learnable_per_channel_affine_out_with()`] overrides `grad_factor=1.0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_fake_quantize_learnable_per_channel_affine",
        "_fake_quantize_learnable_per_channel_affine.out"
    )
)]
#[inline]
pub unsafe fn _fake_quantize_learnable_per_channel_affine_out(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fake_quantize_learnable_per_channel_affine_out_with(
            input,
            scale,
            zero_point,
            axis,
            quant_min,
            quant_max,
            out,
            identity,
        )
    }
}

/// Like `_fake_quantize_learnable_per_channel_affine_out`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_channel_affine_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_channel_affine_out(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_channel_affine_out(
                input,
                scale,
                zero_point,
                axis,
                quant_min,
                quant_max,
                out,
            ),
        )
    }
}

/// Like [`_fake_quantize_learnable_per_channel_affine_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_channel_affine_out()`].
#[inline]
pub unsafe fn _fake_quantize_learnable_per_channel_affine_out_with(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerChannelAffineOutOptions,
    ) -> PrivateFakeQuantizeLearnablePerChannelAffineOutOptions,
) -> Result<()> {
    let options = options(
        PrivateFakeQuantizeLearnablePerChannelAffineOutOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fake_quantize_learnable_per_channel_affine_out,
            (
                input.raw(),
                scale.raw(),
                zero_point.raw(),
                axis,
                quant_min,
                quant_max,
                options.grad_factor,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_fake_quantize_learnable_per_channel_affine_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_channel_affine_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_channel_affine_out_with(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerChannelAffineOutOptions,
    ) -> PrivateFakeQuantizeLearnablePerChannelAffineOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_channel_affine_out_with(
                input,
                scale,
                zero_point,
                axis,
                quant_min,
                quant_max,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_fake_quantize_learnable_per_channel_affine_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFakeQuantizeLearnablePerChannelAffineOutOptions {
    pub(crate) grad_factor: f64,
}

impl Default for PrivateFakeQuantizeLearnablePerChannelAffineOutOptions {
    #[inline]
    fn default() -> Self {
        Self { grad_factor: 1.0 }
    }
}

impl PrivateFakeQuantizeLearnablePerChannelAffineOutOptions {
    /// Sets `grad_factor`, which is `1.0` by default.
    #[inline]
    pub fn grad_factor(mut self, grad_factor: f64) -> Self {
        self.grad_factor = grad_factor;
        self
    }
}

/// Runs PyTorch's `_fake_quantize_learnable_per_channel_affine_backward`.
///
/// `_fake_quantize_learnable_per_channel_affine_backward(Tensor grad, Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> (Tensor, Tensor, Tensor)`, in every release.
/// [`_fake_quantize_learnable_per_channel_affine_backward_with()`] overrides `grad_factor=1.0`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fake_quantize_learnable_per_channel_affine_backward(
    grad: &Tensor,
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fake_quantize_learnable_per_channel_affine_backward_with(
            grad,
            input,
            scale,
            zero_point,
            axis,
            quant_min,
            quant_max,
            identity,
        )
    }
}

/// Like `_fake_quantize_learnable_per_channel_affine_backward`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_channel_affine_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_channel_affine_backward(
    grad: &Tensor,
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_channel_affine_backward(
                grad,
                input,
                scale,
                zero_point,
                axis,
                quant_min,
                quant_max,
            ),
        )
    }
}

/// Like [`_fake_quantize_learnable_per_channel_affine_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_channel_affine_backward()`].
#[inline]
pub unsafe fn _fake_quantize_learnable_per_channel_affine_backward_with(
    grad: &Tensor,
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerChannelAffineBackwardOptions,
    ) -> PrivateFakeQuantizeLearnablePerChannelAffineBackwardOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(
        PrivateFakeQuantizeLearnablePerChannelAffineBackwardOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fake_quantize_learnable_per_channel_affine_backward,
            (
                grad.raw(),
                input.raw(),
                scale.raw(),
                zero_point.raw(),
                axis,
                quant_min,
                quant_max,
                options.grad_factor,
            ),
        )
    }
}

/// Like `_fake_quantize_learnable_per_channel_affine_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_channel_affine_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_channel_affine_backward_with(
    grad: &Tensor,
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    axis: i64,
    quant_min: i64,
    quant_max: i64,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerChannelAffineBackwardOptions,
    ) -> PrivateFakeQuantizeLearnablePerChannelAffineBackwardOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_channel_affine_backward_with(
                grad,
                input,
                scale,
                zero_point,
                axis,
                quant_min,
                quant_max,
                options,
            ),
        )
    }
}

/// The options of [`_fake_quantize_learnable_per_channel_affine_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFakeQuantizeLearnablePerChannelAffineBackwardOptions {
    pub(crate) grad_factor: f64,
}

impl Default for PrivateFakeQuantizeLearnablePerChannelAffineBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { grad_factor: 1.0 }
    }
}

impl PrivateFakeQuantizeLearnablePerChannelAffineBackwardOptions {
    /// Sets `grad_factor`, which is `1.0` by default.
    #[inline]
    pub fn grad_factor(mut self, grad_factor: f64) -> Self {
        self.grad_factor = grad_factor;
        self
    }
}

/// Runs PyTorch's `_fake_quantize_learnable_per_tensor_affine`.
///
/// `_fake_quantize_learnable_per_tensor_affine(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor`, in every release.
/// [`_fake_quantize_learnable_per_tensor_affine_with()`] overrides `grad_factor=1.0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fake_quantize_learnable_per_tensor_affine(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
) -> Result<Tensor> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fake_quantize_learnable_per_tensor_affine_with(
            input,
            scale,
            zero_point,
            quant_min,
            quant_max,
            identity,
        )
    }
}

/// Like `_fake_quantize_learnable_per_tensor_affine`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_tensor_affine()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_tensor_affine(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_tensor_affine(
                input,
                scale,
                zero_point,
                quant_min,
                quant_max,
            ),
        )
    }
}

/// Like [`_fake_quantize_learnable_per_tensor_affine()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_tensor_affine()`].
#[inline]
pub unsafe fn _fake_quantize_learnable_per_tensor_affine_with(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerTensorAffineOptions,
    ) -> PrivateFakeQuantizeLearnablePerTensorAffineOptions,
) -> Result<Tensor> {
    let options = options(PrivateFakeQuantizeLearnablePerTensorAffineOptions::default());
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fake_quantize_learnable_per_tensor_affine,
            (
                input.raw(),
                scale.raw(),
                zero_point.raw(),
                quant_min,
                quant_max,
                options.grad_factor,
            ),
        )
    }
}

/// Like `_fake_quantize_learnable_per_tensor_affine_with`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_tensor_affine()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_tensor_affine_with(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerTensorAffineOptions,
    ) -> PrivateFakeQuantizeLearnablePerTensorAffineOptions,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_tensor_affine_with(
                input,
                scale,
                zero_point,
                quant_min,
                quant_max,
                options,
            ),
        )
    }
}

/// The options of [`_fake_quantize_learnable_per_tensor_affine_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFakeQuantizeLearnablePerTensorAffineOptions {
    pub(crate) grad_factor: f64,
}

impl Default for PrivateFakeQuantizeLearnablePerTensorAffineOptions {
    #[inline]
    fn default() -> Self {
        Self { grad_factor: 1.0 }
    }
}

impl PrivateFakeQuantizeLearnablePerTensorAffineOptions {
    /// Sets `grad_factor`, which is `1.0` by default.
    #[inline]
    pub fn grad_factor(mut self, grad_factor: f64) -> Self {
        self.grad_factor = grad_factor;
        self
    }
}

/// Runs PyTorch's `_fake_quantize_learnable_per_tensor_affine.out`. Writes to `out`.
///
/// `_fake_quantize_learnable_per_tensor_affine.out(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
/// [`_fake_quantize_learnable_per_tensor_affine_out_with()`] overrides `grad_factor=1.0`.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_fake_quantize_learnable_per_tensor_affine",
        "_fake_quantize_learnable_per_tensor_affine.out"
    )
)]
#[inline]
pub unsafe fn _fake_quantize_learnable_per_tensor_affine_out(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
    out: &mut Tensor,
) -> Result<()> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fake_quantize_learnable_per_tensor_affine_out_with(
            input,
            scale,
            zero_point,
            quant_min,
            quant_max,
            out,
            identity,
        )
    }
}

/// Like `_fake_quantize_learnable_per_tensor_affine_out`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_tensor_affine_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_tensor_affine_out(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
    out: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_tensor_affine_out(
                input,
                scale,
                zero_point,
                quant_min,
                quant_max,
                out,
            ),
        )
    }
}

/// Like [`_fake_quantize_learnable_per_tensor_affine_out()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_tensor_affine_out()`].
#[inline]
pub unsafe fn _fake_quantize_learnable_per_tensor_affine_out_with(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerTensorAffineOutOptions,
    ) -> PrivateFakeQuantizeLearnablePerTensorAffineOutOptions,
) -> Result<()> {
    let options = options(
        PrivateFakeQuantizeLearnablePerTensorAffineOutOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fake_quantize_learnable_per_tensor_affine_out,
            (
                input.raw(),
                scale.raw(),
                zero_point.raw(),
                quant_min,
                quant_max,
                options.grad_factor,
                out.raw_mut(),
            ),
        )
    }
}

/// Like `_fake_quantize_learnable_per_tensor_affine_out_with`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_tensor_affine_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_tensor_affine_out_with(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
    out: &mut Tensor,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerTensorAffineOutOptions,
    ) -> PrivateFakeQuantizeLearnablePerTensorAffineOutOptions,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_tensor_affine_out_with(
                input,
                scale,
                zero_point,
                quant_min,
                quant_max,
                out,
                options,
            ),
        )
    }
}

/// The options of [`_fake_quantize_learnable_per_tensor_affine_out_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFakeQuantizeLearnablePerTensorAffineOutOptions {
    pub(crate) grad_factor: f64,
}

impl Default for PrivateFakeQuantizeLearnablePerTensorAffineOutOptions {
    #[inline]
    fn default() -> Self {
        Self { grad_factor: 1.0 }
    }
}

impl PrivateFakeQuantizeLearnablePerTensorAffineOutOptions {
    /// Sets `grad_factor`, which is `1.0` by default.
    #[inline]
    pub fn grad_factor(mut self, grad_factor: f64) -> Self {
        self.grad_factor = grad_factor;
        self
    }
}

/// Runs PyTorch's `_fake_quantize_learnable_per_tensor_affine_backward`.
///
/// `_fake_quantize_learnable_per_tensor_affine_backward(Tensor grad, Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> (Tensor, Tensor, Tensor)`, in every release.
/// [`_fake_quantize_learnable_per_tensor_affine_backward_with()`] overrides `grad_factor=1.0`.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fake_quantize_learnable_per_tensor_affine_backward(
    grad: &Tensor,
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
) -> Result<(Tensor, Tensor, Tensor)> {
    // SAFETY: the caller's duties are the same.
    unsafe {
        _fake_quantize_learnable_per_tensor_affine_backward_with(
            grad,
            input,
            scale,
            zero_point,
            quant_min,
            quant_max,
            identity,
        )
    }
}

/// Like `_fake_quantize_learnable_per_tensor_affine_backward`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_tensor_affine_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_tensor_affine_backward(
    grad: &Tensor,
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_tensor_affine_backward(
                grad,
                input,
                scale,
                zero_point,
                quant_min,
                quant_max,
            ),
        )
    }
}

/// Like [`_fake_quantize_learnable_per_tensor_affine_backward()`], but takes a closure that sets its options.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_tensor_affine_backward()`].
#[inline]
pub unsafe fn _fake_quantize_learnable_per_tensor_affine_backward_with(
    grad: &Tensor,
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerTensorAffineBackwardOptions,
    ) -> PrivateFakeQuantizeLearnablePerTensorAffineBackwardOptions,
) -> Result<(Tensor, Tensor, Tensor)> {
    let options = options(
        PrivateFakeQuantizeLearnablePerTensorAffineBackwardOptions::default(),
    );
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fake_quantize_learnable_per_tensor_affine_backward,
            (
                grad.raw(),
                input.raw(),
                scale.raw(),
                zero_point.raw(),
                quant_min,
                quant_max,
                options.grad_factor,
            ),
        )
    }
}

/// Like `_fake_quantize_learnable_per_tensor_affine_backward_with`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_learnable_per_tensor_affine_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_learnable_per_tensor_affine_backward_with(
    grad: &Tensor,
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    quant_min: i64,
    quant_max: i64,
    options: impl FnOnce(
        PrivateFakeQuantizeLearnablePerTensorAffineBackwardOptions,
    ) -> PrivateFakeQuantizeLearnablePerTensorAffineBackwardOptions,
) -> (Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_learnable_per_tensor_affine_backward_with(
                grad,
                input,
                scale,
                zero_point,
                quant_min,
                quant_max,
                options,
            ),
        )
    }
}

/// The options of [`_fake_quantize_learnable_per_tensor_affine_backward_with`].
#[must_use]
#[non_exhaustive]
pub struct PrivateFakeQuantizeLearnablePerTensorAffineBackwardOptions {
    pub(crate) grad_factor: f64,
}

impl Default for PrivateFakeQuantizeLearnablePerTensorAffineBackwardOptions {
    #[inline]
    fn default() -> Self {
        Self { grad_factor: 1.0 }
    }
}

impl PrivateFakeQuantizeLearnablePerTensorAffineBackwardOptions {
    /// Sets `grad_factor`, which is `1.0` by default.
    #[inline]
    pub fn grad_factor(mut self, grad_factor: f64) -> Self {
        self.grad_factor = grad_factor;
        self
    }
}

/// Runs PyTorch's `fake_quantize_per_channel_affine_cachemask_backward`.
///
/// `fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fake_quantize_per_channel_affine_cachemask_backward(
    grad: &Tensor,
    mask: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fake_quantize_per_channel_affine_cachemask_backward,
            (grad.raw(), mask.raw()),
        )
    }
}

/// Like `fake_quantize_per_channel_affine_cachemask_backward`, but panics on an error.
///
/// # Safety
/// As for [`fake_quantize_per_channel_affine_cachemask_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_fake_quantize_per_channel_affine_cachemask_backward(
    grad: &Tensor,
    mask: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(fake_quantize_per_channel_affine_cachemask_backward(grad, mask)) }
}

/// Runs PyTorch's `fake_quantize_per_tensor_affine_cachemask_backward`.
///
/// `fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn fake_quantize_per_tensor_affine_cachemask_backward(
    grad: &Tensor,
    mask: &Tensor,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::fake_quantize_per_tensor_affine_cachemask_backward,
            (grad.raw(), mask.raw()),
        )
    }
}

/// Like `fake_quantize_per_tensor_affine_cachemask_backward`, but panics on an error.
///
/// # Safety
/// As for [`fake_quantize_per_tensor_affine_cachemask_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_fake_quantize_per_tensor_affine_cachemask_backward(
    grad: &Tensor,
    mask: &Tensor,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe { must(fake_quantize_per_tensor_affine_cachemask_backward(grad, mask)) }
}

/// Runs PyTorch's `_fake_quantize_per_tensor_affine_cachemask_tensor_qparams`.
///
/// `_fake_quantize_per_tensor_affine_cachemask_tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _fake_quantize_per_tensor_affine_cachemask_tensor_qparams(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    fake_quant_enabled: &Tensor,
    quant_min: i64,
    quant_max: i64,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams,
            (
                input.raw(),
                scale.raw(),
                zero_point.raw(),
                fake_quant_enabled.raw(),
                quant_min,
                quant_max,
            ),
        )
    }
}

/// Like `_fake_quantize_per_tensor_affine_cachemask_tensor_qparams`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_per_tensor_affine_cachemask_tensor_qparams()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_per_tensor_affine_cachemask_tensor_qparams(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    fake_quant_enabled: &Tensor,
    quant_min: i64,
    quant_max: i64,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_per_tensor_affine_cachemask_tensor_qparams(
                input,
                scale,
                zero_point,
                fake_quant_enabled,
                quant_min,
                quant_max,
            ),
        )
    }
}

/// Runs PyTorch's `_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out`. Writes to `out0`, `out1`.
///
/// `_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(
    alias(
        "_fake_quantize_per_tensor_affine_cachemask_tensor_qparams",
        "_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out"
    )
)]
#[inline]
pub unsafe fn _fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    fake_quant_enabled: &Tensor,
    quant_min: i64,
    quant_max: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out,
            (
                input.raw(),
                scale.raw(),
                zero_point.raw(),
                fake_quant_enabled.raw(),
                quant_min,
                quant_max,
                out0.raw_mut(),
                out1.raw_mut(),
            ),
        )
    }
}

/// Like `_fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out`, but panics on an error.
///
/// # Safety
/// As for [`_fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out(
    input: &Tensor,
    scale: &Tensor,
    zero_point: &Tensor,
    fake_quant_enabled: &Tensor,
    quant_min: i64,
    quant_max: i64,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out(
                input,
                scale,
                zero_point,
                fake_quant_enabled,
                quant_min,
                quant_max,
                out0,
                out1,
            ),
        )
    }
}
