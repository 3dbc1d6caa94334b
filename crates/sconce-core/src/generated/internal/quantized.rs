// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs `gru_cell` with int8 weights packed for FBGEMM, giving the next state in floats.
///
/// `quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn quantized_gru_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::quantized_gru_cell,
            (
                input.raw(),
                hx.raw(),
                w_ih.raw(),
                w_hh.raw(),
                b_ih.raw(),
                b_hh.raw(),
                packed_ih.raw(),
                packed_hh.raw(),
                col_offsets_ih.raw(),
                col_offsets_hh.raw(),
                scale_ih.into().raw(),
                scale_hh.into().raw(),
                zero_point_ih.into().raw(),
                zero_point_hh.into().raw(),
            ),
        )
    }
}

/// Like `quantized_gru_cell`, but panics on an error.
///
/// # Safety
/// As for [`quantized_gru_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must_quantized_gru_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            quantized_gru_cell(
                input,
                hx,
                w_ih,
                w_hh,
                b_ih,
                b_hh,
                packed_ih,
                packed_hh,
                col_offsets_ih,
                col_offsets_hh,
                scale_ih,
                scale_hh,
                zero_point_ih,
                zero_point_hh,
            ),
        )
    }
}

/// Runs `lstm_cell` with int8 weights packed for FBGEMM, giving the next `(h, c)` in floats.
///
/// `quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn quantized_lstm_cell(
    input: &Tensor,
    hx: impl IntoTensorList,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Result<(Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::quantized_lstm_cell,
            (
                input.raw(),
                hx.into_list()?.tensors().raw(),
                w_ih.raw(),
                w_hh.raw(),
                b_ih.raw(),
                b_hh.raw(),
                packed_ih.raw(),
                packed_hh.raw(),
                col_offsets_ih.raw(),
                col_offsets_hh.raw(),
                scale_ih.into().raw(),
                scale_hh.into().raw(),
                zero_point_ih.into().raw(),
                zero_point_hh.into().raw(),
            ),
        )
    }
}

/// Like `quantized_lstm_cell`, but panics on an error.
///
/// # Safety
/// As for [`quantized_lstm_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must_quantized_lstm_cell(
    input: &Tensor,
    hx: impl IntoTensorList,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> (Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            quantized_lstm_cell(
                input,
                hx,
                w_ih,
                w_hh,
                b_ih,
                b_hh,
                packed_ih,
                packed_hh,
                col_offsets_ih,
                col_offsets_hh,
                scale_ih,
                scale_hh,
                zero_point_ih,
                zero_point_hh,
            ),
        )
    }
}

/// Runs `rnn_relu_cell` with int8 weights packed for FBGEMM, giving the next state in floats.
///
/// `quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn quantized_rnn_relu_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::quantized_rnn_relu_cell,
            (
                input.raw(),
                hx.raw(),
                w_ih.raw(),
                w_hh.raw(),
                b_ih.raw(),
                b_hh.raw(),
                packed_ih.raw(),
                packed_hh.raw(),
                col_offsets_ih.raw(),
                col_offsets_hh.raw(),
                scale_ih.into().raw(),
                scale_hh.into().raw(),
                zero_point_ih.into().raw(),
                zero_point_hh.into().raw(),
            ),
        )
    }
}

/// Like `quantized_rnn_relu_cell`, but panics on an error.
///
/// # Safety
/// As for [`quantized_rnn_relu_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must_quantized_rnn_relu_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            quantized_rnn_relu_cell(
                input,
                hx,
                w_ih,
                w_hh,
                b_ih,
                b_hh,
                packed_ih,
                packed_hh,
                col_offsets_ih,
                col_offsets_hh,
                scale_ih,
                scale_hh,
                zero_point_ih,
                zero_point_hh,
            ),
        )
    }
}

/// Runs `rnn_tanh_cell` with int8 weights packed for FBGEMM, giving the next state in floats.
///
/// `quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`, in every release.
///
/// # Safety
/// A kernel of one backend. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn quantized_rnn_tanh_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Result<Tensor> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::quantized_rnn_tanh_cell,
            (
                input.raw(),
                hx.raw(),
                w_ih.raw(),
                w_hh.raw(),
                b_ih.raw(),
                b_hh.raw(),
                packed_ih.raw(),
                packed_hh.raw(),
                col_offsets_ih.raw(),
                col_offsets_hh.raw(),
                scale_ih.into().raw(),
                scale_hh.into().raw(),
                zero_point_ih.into().raw(),
                zero_point_hh.into().raw(),
            ),
        )
    }
}

/// Like `quantized_rnn_tanh_cell`, but panics on an error.
///
/// # Safety
/// As for [`quantized_rnn_tanh_cell()`].
#[inline]
#[track_caller]
pub unsafe fn must_quantized_rnn_tanh_cell(
    input: &Tensor,
    hx: &Tensor,
    w_ih: &Tensor,
    w_hh: &Tensor,
    b_ih: &Tensor,
    b_hh: &Tensor,
    packed_ih: &Tensor,
    packed_hh: &Tensor,
    col_offsets_ih: &Tensor,
    col_offsets_hh: &Tensor,
    scale_ih: impl Into<Scalar>,
    scale_hh: impl Into<Scalar>,
    zero_point_ih: impl Into<Scalar>,
    zero_point_hh: impl Into<Scalar>,
) -> Tensor {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            quantized_rnn_tanh_cell(
                input,
                hx,
                w_ih,
                w_hh,
                b_ih,
                b_hh,
                packed_ih,
                packed_hh,
                col_offsets_ih,
                col_offsets_hh,
                scale_ih,
                scale_hh,
                zero_point_ih,
                zero_point_hh,
            ),
        )
    }
}
