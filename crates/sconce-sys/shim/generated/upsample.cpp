// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_bicubic2d(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  put(results, at::_ops::upsample_bicubic2d::call(
      self.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_bicubic2d_vec(
    TensorRef self, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_bicubic2d_vec::call(
      self.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_bicubic2d_out(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  Written written_out{"upsample_bicubic2d.out", out};
  Outputs outputs{"upsample_bicubic2d.out", {&out}, {self}};
  at::_ops::upsample_bicubic2d_out::call(
      self.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_bicubic2d_aa(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  check::scaled_size(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), 2);
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  put(results, at::_ops::_upsample_bicubic2d_aa::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_bicubic2d_aa_vec(
    TensorRef input, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_bicubic2d_aa_vec::call(
      input.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_bicubic2d_aa_out(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  check::scaled_size(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), 2);
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  at::_ops::_upsample_bicubic2d_aa_out::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_bicubic2d_aa_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_bicubic2d_aa_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// _upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_bicubic2d_aa_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::_upsample_bicubic2d_aa_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_bicubic2d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_bicubic2d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_bicubic2d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::upsample_bicubic2d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_bilinear2d(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  check::quantized_scaled_size(
      self.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get());
  put(results, at::_ops::upsample_bilinear2d::call(
      self.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_bilinear2d_vec(
    TensorRef self, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_bilinear2d_vec::call(
      self.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_bilinear2d_out(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  check::quantized_scaled_size(
      self.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get());
  Written written_out{"upsample_bilinear2d.out", out};
  Outputs outputs{"upsample_bilinear2d.out", {&out}, {self}};
  at::_ops::upsample_bilinear2d_out::call(
      self.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// upsample_bilinear2d.vec_out(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_bilinear2d_vec_out(
    TensorRef self, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    TensorMut out, Results<>*) try {
  Written written_out{"upsample_bilinear2d.vec_out", out};
  Outputs outputs{"upsample_bilinear2d.vec_out", {&out}, {self}};
  at::_ops::upsample_bilinear2d_vec_out::call(
      self.get(), symbolic(output_size), align_corners, scale_factors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_bilinear2d_aa(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  check::scaled_size(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), 1);
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  put(results, at::_ops::_upsample_bilinear2d_aa::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_bilinear2d_aa_vec(
    TensorRef input, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_bilinear2d_aa_vec::call(
      input.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_bilinear2d_aa_out(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  check::scaled_size(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), 1);
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  at::_ops::_upsample_bilinear2d_aa_out::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_bilinear2d_aa_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_bilinear2d_aa_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// _upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_bilinear2d_aa_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::_upsample_bilinear2d_aa_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_bilinear2d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_bilinear2d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_bilinear2d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::upsample_bilinear2d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

#if SCONCE_SINCE(2, 16)
// _upsample_inter_area2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_inter_area2d(
    TensorRef input, Ints output_size, Maybe<double> scales_h, Maybe<double> scales_w,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_inter_area2d::call(
      input.get(), symbolic(output_size), scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 16)
// _upsample_inter_area2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_inter_area2d_vec(
    TensorRef input, Maybe<Ints> output_size, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_inter_area2d_vec::call(
      input.get(), symbolic(output_size), scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 16)
// _upsample_inter_area2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_inter_area2d_out(
    TensorRef input, Ints output_size, Maybe<double> scales_h, Maybe<double> scales_w,
    TensorMut out, Results<>*) try {
  at::_ops::_upsample_inter_area2d_out::call(
      input.get(), symbolic(output_size), scales_h.get(), scales_w.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)
#endif

#if SCONCE_SINCE(2, 12)
// _upsample_lanczos2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_lanczos2d_aa(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_lanczos2d_aa::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 12)
// _upsample_lanczos2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_lanczos2d_aa_vec(
    TensorRef input, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_lanczos2d_aa_vec::call(
      input.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)
#endif

#if SCONCE_SINCE(2, 12)
// _upsample_lanczos2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_lanczos2d_aa_out(
    TensorRef input, Ints output_size, bool align_corners, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  at::_ops::_upsample_lanczos2d_aa_out::call(
      input.get(), symbolic(output_size), align_corners, scales_h.get(), scales_w.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)
#endif

#if SCONCE_SINCE(2, 12)
// _upsample_lanczos2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_lanczos2d_aa_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_lanczos2d_aa_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)
#endif

#if SCONCE_SINCE(2, 12)
// _upsample_lanczos2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_lanczos2d_aa_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::_upsample_lanczos2d_aa_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)
#endif

// upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_linear1d(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales,
    Results<at::Tensor>* results) try {
  check::scale(scales.get());
  put(results, at::_ops::upsample_linear1d::call(
      self.get(), symbolic(output_size), align_corners, scales.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_linear1d_vec(
    TensorRef self, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_linear1d_vec::call(
      self.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_linear1d_out(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales, TensorMut out,
    Results<>*) try {
  check::scale(scales.get());
  Written written_out{"upsample_linear1d.out", out};
  Outputs outputs{"upsample_linear1d.out", {&out}, {self}};
  at::_ops::upsample_linear1d_out::call(
      self.get(), symbolic(output_size), align_corners, scales.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_linear1d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales, Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_linear1d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_linear1d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales, TensorMut grad_input, Results<>*) try {
  at::_ops::upsample_linear1d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales.get(),
      grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_nearest1d(
    TensorRef self, Ints output_size, Maybe<double> scales, Results<at::Tensor>* results) try {
  check::scale(scales.get());
  put(results, at::_ops::upsample_nearest1d::call(
      self.get(), symbolic(output_size), scales.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_nearest1d_vec(
    TensorRef self, Maybe<Ints> output_size, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_nearest1d_vec::call(
      self.get(), symbolic(output_size), scale_factors.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest1d_out(
    TensorRef self, Ints output_size, Maybe<double> scales, TensorMut out, Results<>*) try {
  check::scale(scales.get());
  Written written_out{"upsample_nearest1d.out", out};
  Outputs outputs{"upsample_nearest1d.out", {&out}, {self}};
  at::_ops::upsample_nearest1d_out::call(
      self.get(), symbolic(output_size), scales.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest1d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_nearest1d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest1d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales,
    TensorMut grad_input, Results<>*) try {
  at::_ops::upsample_nearest1d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales.get(),
      grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_nearest2d(
    TensorRef self, Ints output_size, Maybe<double> scales_h, Maybe<double> scales_w,
    Results<at::Tensor>* results) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  put(results, at::_ops::upsample_nearest2d::call(
      self.get(), symbolic(output_size), scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_nearest2d_vec(
    TensorRef self, Maybe<Ints> output_size, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_nearest2d_vec::call(
      self.get(), symbolic(output_size), scale_factors.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest2d_out(
    TensorRef self, Ints output_size, Maybe<double> scales_h, Maybe<double> scales_w, TensorMut out,
    Results<>*) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  Written written_out{"upsample_nearest2d.out", out};
  Outputs outputs{"upsample_nearest2d.out", {&out}, {self}};
  at::_ops::upsample_nearest2d_out::call(
      self.get(), symbolic(output_size), scales_h.get(), scales_w.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// upsample_nearest2d.vec_out(Tensor input, SymInt[]? output_size, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest2d_vec_out(
    TensorRef self, Maybe<Ints> output_size, Maybe<Floats> scale_factors, TensorMut out,
    Results<>*) try {
  Written written_out{"upsample_nearest2d.vec_out", out};
  Outputs outputs{"upsample_nearest2d.vec_out", {&out}, {self}};
  at::_ops::upsample_nearest2d_vec_out::call(
      self.get(), symbolic(output_size), scale_factors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest2d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_nearest2d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest2d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::upsample_nearest2d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest3d(
    TensorRef self, Ints output_size, Maybe<double> scales_d, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  check::scale(scales_d.get());
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  check::quantized_volume(self.get(), symbolic(output_size));
  put(results, at::_ops::upsample_nearest3d::call(
      self.get(), symbolic(output_size), scales_d.get(), scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_nearest3d_vec(
    TensorRef self, Maybe<Ints> output_size, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  check::quantized_volume(self.get(), symbolic(output_size), scale_factors.get());
  put(results, at::_ops::upsample_nearest3d_vec::call(
      self.get(), symbolic(output_size), scale_factors.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest3d_out(
    TensorRef self, Ints output_size, Maybe<double> scales_d, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  check::scale(scales_d.get());
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  check::quantized_volume(self.get(), symbolic(output_size));
  Written written_out{"upsample_nearest3d.out", out};
  Outputs outputs{"upsample_nearest3d.out", {&out}, {self}};
  at::_ops::upsample_nearest3d_out::call(
      self.get(), symbolic(output_size), scales_d.get(), scales_h.get(), scales_w.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest3d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales_d,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_nearest3d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales_d.get(),
      scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_nearest3d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales_d,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::upsample_nearest3d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales_d.get(),
      scales_h.get(), scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// _upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact1d(
    TensorRef input, Ints output_size, Maybe<double> scales, Results<at::Tensor>* results) try {
  check::scale(scales.get());
  put(results, at::_ops::_upsample_nearest_exact1d::call(
      input.get(), symbolic(output_size), scales.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact1d_vec(
    TensorRef input, Maybe<Ints> output_size, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_nearest_exact1d_vec::call(
      input.get(), symbolic(output_size), scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact1d_out(
    TensorRef input, Ints output_size, Maybe<double> scales, TensorMut out, Results<>*) try {
  check::scale(scales.get());
  at::_ops::_upsample_nearest_exact1d_out::call(
      input.get(), symbolic(output_size), scales.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact1d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_nearest_exact1d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// _upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact1d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales,
    TensorMut grad_input, Results<>*) try {
  at::_ops::_upsample_nearest_exact1d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales.get(),
      grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// _upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact2d(
    TensorRef input, Ints output_size, Maybe<double> scales_h, Maybe<double> scales_w,
    Results<at::Tensor>* results) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  put(results, at::_ops::_upsample_nearest_exact2d::call(
      input.get(), symbolic(output_size), scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact2d_vec(
    TensorRef input, Maybe<Ints> output_size, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_nearest_exact2d_vec::call(
      input.get(), symbolic(output_size), scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact2d_out(
    TensorRef input, Ints output_size, Maybe<double> scales_h, Maybe<double> scales_w,
    TensorMut out, Results<>*) try {
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  at::_ops::_upsample_nearest_exact2d_out::call(
      input.get(), symbolic(output_size), scales_h.get(), scales_w.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact2d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_nearest_exact2d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// _upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact2d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::_upsample_nearest_exact2d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales_h.get(),
      scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// _upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact3d(
    TensorRef input, Ints output_size, Maybe<double> scales_d, Maybe<double> scales_h,
    Maybe<double> scales_w, Results<at::Tensor>* results) try {
  check::scale(scales_d.get());
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  check::quantized_volume(input.get(), symbolic(output_size));
  put(results, at::_ops::_upsample_nearest_exact3d::call(
      input.get(), symbolic(output_size), scales_d.get(), scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact3d_vec(
    TensorRef input, Maybe<Ints> output_size, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  check::quantized_volume(input.get(), symbolic(output_size), scale_factors.get());
  put(results, at::_ops::_upsample_nearest_exact3d_vec::call(
      input.get(), symbolic(output_size), scale_factors.get()));
  return ok;
}
SCONCE_CATCH(input)

// _upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact3d_out(
    TensorRef input, Ints output_size, Maybe<double> scales_d, Maybe<double> scales_h,
    Maybe<double> scales_w, TensorMut out, Results<>*) try {
  check::scale(scales_d.get());
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  check::quantized_volume(input.get(), symbolic(output_size));
  at::_ops::_upsample_nearest_exact3d_out::call(
      input.get(), symbolic(output_size), scales_d.get(), scales_h.get(), scales_w.get(),
      out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact3d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales_d,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  put(results, at::_ops::_upsample_nearest_exact3d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales_d.get(),
      scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// _upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__upsample_nearest_exact3d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, Maybe<double> scales_d,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input, Results<>*) try {
  at::_ops::_upsample_nearest_exact3d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), scales_d.get(),
      scales_h.get(), scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

// upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_trilinear3d(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales_d,
    Maybe<double> scales_h, Maybe<double> scales_w, Results<at::Tensor>* results) try {
  check::scale(scales_d.get());
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  put(results, at::_ops::upsample_trilinear3d::call(
      self.get(), symbolic(output_size), align_corners, scales_d.get(), scales_h.get(),
      scales_w.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
SCONCE_EXPORT Status sconce_op_upsample_trilinear3d_vec(
    TensorRef self, Maybe<Ints> output_size, bool align_corners, Maybe<Floats> scale_factors,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_trilinear3d_vec::call(
      self.get(), symbolic(output_size), align_corners, scale_factors.get()));
  return ok;
}
SCONCE_CATCH(self)

// upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_trilinear3d_out(
    TensorRef self, Ints output_size, bool align_corners, Maybe<double> scales_d,
    Maybe<double> scales_h, Maybe<double> scales_w, TensorMut out, Results<>*) try {
  check::scale(scales_d.get());
  check::scale(scales_h.get());
  check::scale(scales_w.get());
  Written written_out{"upsample_trilinear3d.out", out};
  Outputs outputs{"upsample_trilinear3d.out", {&out}, {self}};
  at::_ops::upsample_trilinear3d_out::call(
      self.get(), symbolic(output_size), align_corners, scales_d.get(), scales_h.get(),
      scales_w.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_trilinear3d_backward(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_d, Maybe<double> scales_h, Maybe<double> scales_w,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::upsample_trilinear3d_backward::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_d.get(),
      scales_h.get(), scales_w.get()));
  return ok;
}
SCONCE_CATCH(grad_output)

// upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_upsample_trilinear3d_backward_grad_input(
    TensorRef grad_output, Ints output_size, Ints input_size, bool align_corners,
    Maybe<double> scales_d, Maybe<double> scales_h, Maybe<double> scales_w, TensorMut grad_input,
    Results<>*) try {
  at::_ops::upsample_trilinear3d_backward_grad_input::call(
      grad_output.get(), symbolic(output_size), symbolic(input_size), align_corners, scales_d.get(),
      scales_h.get(), scales_w.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, grad_input)

}  // namespace sconce
