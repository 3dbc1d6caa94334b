// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_use_cudnn_ctc_loss`.
///
/// `_use_cudnn_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _use_cudnn_ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_use_cudnn_ctc_loss,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.ints().raw(),
                target_lengths.ints().raw(),
                blank,
            ),
        )
    }
}

/// Like `_use_cudnn_ctc_loss`, but panics on an error.
///
/// # Safety
/// As for [`_use_cudnn_ctc_loss()`].
#[inline]
#[track_caller]
pub unsafe fn must__use_cudnn_ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _use_cudnn_ctc_loss(log_probs, targets, input_lengths, target_lengths, blank),
        )
    }
}

/// Runs PyTorch's `_use_cudnn_ctc_loss.Tensor`.
///
/// `_use_cudnn_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_use_cudnn_ctc_loss", "_use_cudnn_ctc_loss.Tensor"))]
#[inline]
pub unsafe fn _use_cudnn_ctc_loss_tensor(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    blank: i64,
) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_use_cudnn_ctc_loss_Tensor,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.raw(),
                target_lengths.raw(),
                blank,
            ),
        )
    }
}

/// Like `_use_cudnn_ctc_loss_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_use_cudnn_ctc_loss_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__use_cudnn_ctc_loss_tensor(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    blank: i64,
) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _use_cudnn_ctc_loss_tensor(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                blank,
            ),
        )
    }
}

/// Runs PyTorch's `_use_cudnn_rnn_flatten_weight`.
///
/// `_use_cudnn_rnn_flatten_weight() -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _use_cudnn_rnn_flatten_weight() -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe { call(&ops::_use_cudnn_rnn_flatten_weight, ()) }
}

/// Like `_use_cudnn_rnn_flatten_weight`, but panics on an error.
///
/// # Safety
/// As for [`_use_cudnn_rnn_flatten_weight()`].
#[inline]
#[track_caller]
pub unsafe fn must__use_cudnn_rnn_flatten_weight() -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_use_cudnn_rnn_flatten_weight()) }
}

/// Runs PyTorch's `_use_miopen_ctc_loss`.
///
/// `_use_miopen_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _use_miopen_ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_use_miopen_ctc_loss,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.ints().raw(),
                target_lengths.ints().raw(),
                blank,
            ),
        )
    }
}

/// Like `_use_miopen_ctc_loss`, but panics on an error.
///
/// # Safety
/// As for [`_use_miopen_ctc_loss()`].
#[inline]
#[track_caller]
pub unsafe fn must__use_miopen_ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl IntList,
    target_lengths: impl IntList,
    blank: i64,
) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _use_miopen_ctc_loss(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                blank,
            ),
        )
    }
}

/// Runs PyTorch's `_use_miopen_ctc_loss.Tensor`.
///
/// `_use_miopen_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank) -> bool`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_use_miopen_ctc_loss", "_use_miopen_ctc_loss.Tensor"))]
#[inline]
pub unsafe fn _use_miopen_ctc_loss_tensor(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    blank: i64,
) -> Result<bool> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_use_miopen_ctc_loss_Tensor,
            (
                log_probs.raw(),
                targets.raw(),
                input_lengths.raw(),
                target_lengths.raw(),
                blank,
            ),
        )
    }
}

/// Like `_use_miopen_ctc_loss_tensor`, but panics on an error.
///
/// # Safety
/// As for [`_use_miopen_ctc_loss_tensor()`].
#[inline]
#[track_caller]
pub unsafe fn must__use_miopen_ctc_loss_tensor(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Tensor,
    target_lengths: &Tensor,
    blank: i64,
) -> bool {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _use_miopen_ctc_loss_tensor(
                log_probs,
                targets,
                input_lengths,
                target_lengths,
                blank,
            ),
        )
    }
}
