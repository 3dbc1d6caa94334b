// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_pack_padded_sequence`.
///
/// `_pack_padded_sequence(Tensor input, Tensor lengths, bool batch_first) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pack_padded_sequence(
    input: &Tensor,
    lengths: &Tensor,
    batch_first: bool,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(&ops::_pack_padded_sequence, (input.raw(), lengths.raw(), batch_first))
    }
}

/// Like `_pack_padded_sequence`, but panics on an error.
///
/// # Safety
/// As for [`_pack_padded_sequence()`].
#[inline]
#[track_caller]
pub unsafe fn must__pack_padded_sequence(
    input: &Tensor,
    lengths: &Tensor,
    batch_first: bool,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pack_padded_sequence(input, lengths, batch_first)) }
}

/// Runs PyTorch's `_pack_padded_sequence.out`. Writes to `out0`, `out1`.
///
/// `_pack_padded_sequence.out(Tensor input, Tensor lengths, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_pack_padded_sequence", "_pack_padded_sequence.out"))]
#[inline]
pub unsafe fn _pack_padded_sequence_out(
    input: &Tensor,
    lengths: &Tensor,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_pack_padded_sequence_out,
            (input.raw(), lengths.raw(), batch_first, out0.raw_mut(), out1.raw_mut()),
        )
    }
}

/// Like `_pack_padded_sequence_out`, but panics on an error.
///
/// # Safety
/// As for [`_pack_padded_sequence_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__pack_padded_sequence_out(
    input: &Tensor,
    lengths: &Tensor,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe { must(_pack_padded_sequence_out(input, lengths, batch_first, out0, out1)) }
}

/// Runs PyTorch's `_pack_padded_sequence_backward`.
///
/// `_pack_padded_sequence_backward(Tensor grad, SymInt[] input_size, Tensor batch_sizes, bool batch_first) -> Tensor`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _pack_padded_sequence_backward(
    grad: &Tensor,
    input_size: impl IntList,
    batch_sizes: &Tensor,
    batch_first: bool,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_pack_padded_sequence_backward,
            (grad.raw(), input_size.ints().raw(), batch_sizes.raw(), batch_first),
        )
    }
}

/// Like `_pack_padded_sequence_backward`, but panics on an error.
///
/// # Safety
/// As for [`_pack_padded_sequence_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must__pack_padded_sequence_backward(
    grad: &Tensor,
    input_size: impl IntList,
    batch_sizes: &Tensor,
    batch_first: bool,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(_pack_padded_sequence_backward(grad, input_size, batch_sizes, batch_first))
    }
}
