// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
pub static upsample_nearest1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_nearest1d");

/// `upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
pub static upsample_nearest1d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_nearest1d.vec");

/// `upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_nearest1d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Maybe<f64>, TensorMut, *mut ()) -> Status,
> = Function::op("upsample_nearest1d.out");

/// `upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor`
pub static upsample_nearest1d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_nearest1d_backward");

/// `upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static upsample_nearest1d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_nearest1d_backward.grad_input");

/// `upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_nearest2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_nearest2d");

/// `upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
pub static upsample_nearest2d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_nearest2d.vec");

/// `upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_nearest2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_nearest2d.out");

/// `upsample_nearest2d.vec_out(Tensor input, SymInt[]? output_size, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_nearest2d_vec_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<f64>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_nearest2d.vec_out");

/// `upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_nearest2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_nearest2d_backward");

/// `upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static upsample_nearest2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_nearest2d_backward.grad_input");

/// `upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_nearest3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_nearest3d");

/// `upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
pub static upsample_nearest3d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_nearest3d.vec");

/// `upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_nearest3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_nearest3d.out");

/// `upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_nearest3d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_nearest3d_backward");

/// `upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static upsample_nearest3d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_nearest3d_backward.grad_input");

/// `_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
pub static _upsample_nearest_exact1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_nearest_exact1d");

/// `_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
pub static _upsample_nearest_exact1d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_nearest_exact1d.vec");

/// `_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_nearest_exact1d_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Maybe<f64>, TensorMut, *mut ()) -> Status,
> = Function::op("_upsample_nearest_exact1d.out");

/// `_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor`
pub static _upsample_nearest_exact1d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_nearest_exact1d_backward");

/// `_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static _upsample_nearest_exact1d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_nearest_exact1d_backward.grad_input");

/// `_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_nearest_exact2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_nearest_exact2d");

/// `_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
pub static _upsample_nearest_exact2d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_nearest_exact2d.vec");

/// `_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_nearest_exact2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_nearest_exact2d.out");

/// `_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_nearest_exact2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_nearest_exact2d_backward");

/// `_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static _upsample_nearest_exact2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_nearest_exact2d_backward.grad_input");

/// `_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_nearest_exact3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_nearest_exact3d");

/// `_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
pub static _upsample_nearest_exact3d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_nearest_exact3d.vec");

/// `_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_nearest_exact3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_nearest_exact3d.out");

/// `_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_nearest_exact3d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_nearest_exact3d_backward");

/// `_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static _upsample_nearest_exact3d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_nearest_exact3d_backward.grad_input");

/// `upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_trilinear3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_trilinear3d");

/// `upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static upsample_trilinear3d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_trilinear3d.vec");

/// `upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_trilinear3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_trilinear3d.out");

/// `upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_trilinear3d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_trilinear3d_backward");

/// `upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static upsample_trilinear3d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_trilinear3d_backward.grad_input");

/// `_use_cudnn_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank) -> bool`
pub static _use_cudnn_ctc_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut i64,
    ) -> Status,
> = Function::op("_use_cudnn_ctc_loss");

/// `_use_cudnn_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank) -> bool`
pub static _use_cudnn_ctc_loss_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut i64,
    ) -> Status,
> = Function::op("_use_cudnn_ctc_loss.Tensor");

/// `_use_cudnn_rnn_flatten_weight() -> bool`
pub static _use_cudnn_rnn_flatten_weight: Function<
    unsafe extern "C" fn(*mut i64) -> Status,
> = Function::op("_use_cudnn_rnn_flatten_weight");

/// `_use_miopen_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank) -> bool`
pub static _use_miopen_ctc_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut i64,
    ) -> Status,
> = Function::op("_use_miopen_ctc_loss");

/// `_use_miopen_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank) -> bool`
pub static _use_miopen_ctc_loss_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut i64,
    ) -> Status,
> = Function::op("_use_miopen_ctc_loss.Tensor");
