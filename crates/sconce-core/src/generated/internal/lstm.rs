// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// Runs PyTorch's `_lstm_mps`.
///
/// `_lstm_mps(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn _lstm_mps(
    input: &Tensor,
    hx: impl IntoTensorList,
    params: impl IntoTensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> Result<(Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_lstm_mps,
            (
                input.raw(),
                hx.into_list()?.tensors().raw(),
                params.into_list()?.tensors().raw(),
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
            ),
        )
    }
}

/// Like `_lstm_mps`, but panics on an error.
///
/// # Safety
/// As for [`_lstm_mps()`].
#[inline]
#[track_caller]
pub unsafe fn must__lstm_mps(
    input: &Tensor,
    hx: impl IntoTensorList,
    params: impl IntoTensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _lstm_mps(
                input,
                hx,
                params,
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
            ),
        )
    }
}

/// Runs PyTorch's `_lstm_mps.out`. Writes to `out0`, `out1`, `out2`, `out3`, `out4`, `out5`.
///
/// `_lstm_mps.out(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4, Tensor(f!) out5) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!), Tensor(f!))`, in every release.
///
/// # Safety
/// Private to PyTorch. libtorch may not check its arguments, so they must be valid.
#[doc(alias("_lstm_mps", "_lstm_mps.out"))]
#[inline]
pub unsafe fn _lstm_mps_out(
    input: &Tensor,
    hx: impl IntoTensorList,
    params: impl IntoTensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
    out5: &mut Tensor,
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::_lstm_mps_out,
            (
                input.raw(),
                hx.into_list()?.tensors().raw(),
                params.into_list()?.tensors().raw(),
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
                out0.raw_mut(),
                out1.raw_mut(),
                out2.raw_mut(),
                out3.raw_mut(),
                out4.raw_mut(),
                out5.raw_mut(),
            ),
        )
    }
}

/// Like `_lstm_mps_out`, but panics on an error.
///
/// # Safety
/// As for [`_lstm_mps_out()`].
#[inline]
#[track_caller]
pub unsafe fn must__lstm_mps_out(
    input: &Tensor,
    hx: impl IntoTensorList,
    params: impl IntoTensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut Tensor,
    out2: &mut Tensor,
    out3: &mut Tensor,
    out4: &mut Tensor,
    out5: &mut Tensor,
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            _lstm_mps_out(
                input,
                hx,
                params,
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
                out0,
                out1,
                out2,
                out3,
                out4,
                out5,
            ),
        )
    }
}

/// Runs PyTorch's `lstm_mps_backward`.
///
/// `lstm_mps_backward(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor[], Tensor[])`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[inline]
pub unsafe fn lstm_mps_backward(
    grad_y: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    z_state: &Tensor,
    cell_state_fwd: &Tensor,
    input: &Tensor,
    layers_outputs: &Tensor,
    hx: impl IntoTensorList,
    params: impl IntoTensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> Result<(Tensor, Vec<Tensor>, Vec<Tensor>)> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::lstm_mps_backward,
            (
                grad_y.optional().raw(),
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                z_state.raw(),
                cell_state_fwd.raw(),
                input.raw(),
                layers_outputs.raw(),
                hx.into_list()?.tensors().raw(),
                params.into_list()?.tensors().raw(),
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
            ),
        )
    }
}

/// Like `lstm_mps_backward`, but panics on an error.
///
/// # Safety
/// As for [`lstm_mps_backward()`].
#[inline]
#[track_caller]
pub unsafe fn must_lstm_mps_backward(
    grad_y: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    z_state: &Tensor,
    cell_state_fwd: &Tensor,
    input: &Tensor,
    layers_outputs: &Tensor,
    hx: impl IntoTensorList,
    params: impl IntoTensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> (Tensor, Vec<Tensor>, Vec<Tensor>) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            lstm_mps_backward(
                grad_y,
                grad_hy,
                grad_cy,
                z_state,
                cell_state_fwd,
                input,
                layers_outputs,
                hx,
                params,
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
            ),
        )
    }
}

/// Runs PyTorch's `lstm_mps_backward.out`. Writes to `out0`, `out1`, `out2`.
///
/// `lstm_mps_backward.out(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!)[] out1, Tensor(c!)[] out2) -> ()`, in every release.
///
/// # Safety
/// A backward kernel. libtorch may not check its arguments, so they must be valid.
#[doc(alias("lstm_mps_backward", "lstm_mps_backward.out"))]
#[inline]
pub unsafe fn lstm_mps_backward_out(
    grad_y: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    z_state: &Tensor,
    cell_state_fwd: &Tensor,
    input: &Tensor,
    layers_outputs: &Tensor,
    hx: impl IntoTensorList,
    params: impl IntoTensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut [Tensor],
    out2: &mut [Tensor],
) -> Result<()> {
    // SAFETY: each pointer outlives the call, and the caller vouches for the values.
    unsafe {
        call(
            &ops::lstm_mps_backward_out,
            (
                grad_y.optional().raw(),
                grad_hy.optional().raw(),
                grad_cy.optional().raw(),
                z_state.raw(),
                cell_state_fwd.raw(),
                input.raw(),
                layers_outputs.raw(),
                hx.into_list()?.tensors().raw(),
                params.into_list()?.tensors().raw(),
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
                out0.raw_mut(),
                raw_tensors_mut(out1),
                raw_tensors_mut(out2),
            ),
        )
    }
}

/// Like `lstm_mps_backward_out`, but panics on an error.
///
/// # Safety
/// As for [`lstm_mps_backward_out()`].
#[inline]
#[track_caller]
pub unsafe fn must_lstm_mps_backward_out(
    grad_y: impl OptionalRef<Tensor>,
    grad_hy: impl OptionalRef<Tensor>,
    grad_cy: impl OptionalRef<Tensor>,
    z_state: &Tensor,
    cell_state_fwd: &Tensor,
    input: &Tensor,
    layers_outputs: &Tensor,
    hx: impl IntoTensorList,
    params: impl IntoTensorList,
    has_biases: bool,
    num_layers: i64,
    dropout: f64,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
    out0: &mut Tensor,
    out1: &mut [Tensor],
    out2: &mut [Tensor],
) {
    // SAFETY: the caller's duties are the same.
    unsafe {
        must(
            lstm_mps_backward_out(
                grad_y,
                grad_hy,
                grad_cy,
                z_state,
                cell_state_fwd,
                input,
                layers_outputs,
                hx,
                params,
                has_biases,
                num_layers,
                dropout,
                train,
                bidirectional,
                batch_first,
                out0,
                out1,
                out2,
            ),
        )
    }
}
