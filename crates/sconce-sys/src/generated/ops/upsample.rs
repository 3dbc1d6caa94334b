// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_bicubic2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bicubic2d");

/// `upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static upsample_bicubic2d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bicubic2d.vec");

/// `upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_bicubic2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_bicubic2d.out").effect(Effect::Outputs);

/// `_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_bicubic2d_aa: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bicubic2d_aa");

/// `_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static _upsample_bicubic2d_aa_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bicubic2d_aa.vec");

/// `_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_bicubic2d_aa_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_bicubic2d_aa.out").effect(Effect::Outputs);

/// `_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_bicubic2d_aa_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bicubic2d_aa_backward");

/// `_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static _upsample_bicubic2d_aa_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_bicubic2d_aa_backward.grad_input").effect(Effect::Outputs);

/// `upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_bicubic2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bicubic2d_backward");

/// `upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static upsample_bicubic2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_bicubic2d_backward.grad_input").effect(Effect::Outputs);

/// `upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_bilinear2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bilinear2d");

/// `upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static upsample_bilinear2d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bilinear2d.vec");

/// `upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_bilinear2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_bilinear2d.out").effect(Effect::Outputs);

/// `upsample_bilinear2d.vec_out(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_bilinear2d_vec_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_bilinear2d.vec_out").effect(Effect::Outputs);

/// `_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_bilinear2d_aa: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bilinear2d_aa");

/// `_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static _upsample_bilinear2d_aa_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bilinear2d_aa.vec");

/// `_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_bilinear2d_aa_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_bilinear2d_aa.out").effect(Effect::Outputs);

/// `_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_bilinear2d_aa_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_bilinear2d_aa_backward");

/// `_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static _upsample_bilinear2d_aa_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_bilinear2d_aa_backward.grad_input").effect(Effect::Outputs);

/// `upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static upsample_bilinear2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_bilinear2d_backward");

/// `upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static upsample_bilinear2d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_bilinear2d_backward.grad_input").effect(Effect::Outputs);

/// `_upsample_inter_area2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_inter_area2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_inter_area2d").only(&[Span::ALL.since(2, 16)]);

/// `_upsample_inter_area2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`
pub static _upsample_inter_area2d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_inter_area2d.vec").only(&[Span::ALL.since(2, 16)]);

/// `_upsample_inter_area2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_inter_area2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_inter_area2d.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 16)]);

/// `_upsample_lanczos2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_lanczos2d_aa: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_lanczos2d_aa").only(&[Span::ALL.since(2, 12)]);

/// `_upsample_lanczos2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static _upsample_lanczos2d_aa_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_lanczos2d_aa.vec").only(&[Span::ALL.since(2, 12)]);

/// `_upsample_lanczos2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _upsample_lanczos2d_aa_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_lanczos2d_aa.out")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 12)]);

/// `_upsample_lanczos2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
pub static _upsample_lanczos2d_aa_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_upsample_lanczos2d_aa_backward").only(&[Span::ALL.since(2, 12)]);

/// `_upsample_lanczos2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static _upsample_lanczos2d_aa_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_upsample_lanczos2d_aa_backward.grad_input")
    .effect(Effect::Outputs)
    .only(&[Span::ALL.since(2, 12)]);

/// `upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor`
pub static upsample_linear1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_linear1d");

/// `upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`
pub static upsample_linear1d_vec: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        bool,
        Maybe<Slice<f64>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_linear1d.vec");

/// `upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_linear1d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        bool,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_linear1d.out").effect(Effect::Outputs);

/// `upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor`
pub static upsample_linear1d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("upsample_linear1d_backward");

/// `upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static upsample_linear1d_backward_grad_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        bool,
        Maybe<f64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_linear1d_backward.grad_input").effect(Effect::Outputs);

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
> = Function::op("upsample_nearest1d.out").effect(Effect::Outputs);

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
> = Function::op("upsample_nearest1d_backward.grad_input").effect(Effect::Outputs);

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
> = Function::op("upsample_nearest2d.out").effect(Effect::Outputs);

/// `upsample_nearest2d.vec_out(Tensor input, SymInt[]? output_size, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)`
pub static upsample_nearest2d_vec_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<f64>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("upsample_nearest2d.vec_out").effect(Effect::Outputs);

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
> = Function::op("upsample_nearest2d_backward.grad_input").effect(Effect::Outputs);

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
> = Function::op("upsample_nearest3d.out").effect(Effect::Outputs);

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
> = Function::op("upsample_nearest3d_backward.grad_input").effect(Effect::Outputs);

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
> = Function::op("_upsample_nearest_exact1d.out").effect(Effect::Outputs);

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
> = Function::op("_upsample_nearest_exact1d_backward.grad_input")
    .effect(Effect::Outputs);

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
> = Function::op("_upsample_nearest_exact2d.out").effect(Effect::Outputs);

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
> = Function::op("_upsample_nearest_exact2d_backward.grad_input")
    .effect(Effect::Outputs);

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
> = Function::op("_upsample_nearest_exact3d.out").effect(Effect::Outputs);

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
> = Function::op("_upsample_nearest_exact3d_backward.grad_input")
    .effect(Effect::Outputs);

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
> = Function::op("upsample_trilinear3d.out").effect(Effect::Outputs);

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
> = Function::op("upsample_trilinear3d_backward.grad_input").effect(Effect::Outputs);
