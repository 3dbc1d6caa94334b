// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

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
