// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_batch_norm(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorRef mean, TensorRef var,
    double eps, double output_scale, int64_t output_zero_point, Results<at::Tensor>* results) try {
  check::contiguous(weight.get());
  check::contiguous(bias.get());
  check::contiguous(mean.get());
  check::contiguous(var.get());
  put(results, at::_ops::quantized_batch_norm::call(
      self.get(), weight.get(), bias.get(), mean.get(), var.get(), eps, output_scale,
      output_zero_point));
  return ok;
}
SCONCE_CATCH(self, weight, bias, mean, var)

// quantized_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_batch_norm_out(
    TensorRef self, Maybe<TensorRef> weight, Maybe<TensorRef> bias, TensorRef mean, TensorRef var,
    double eps, double output_scale, int64_t output_zero_point, TensorMut out, Results<>*) try {
  check::contiguous(weight.get());
  check::contiguous(bias.get());
  check::contiguous(mean.get());
  check::contiguous(var.get());
  Written written_out{"quantized_batch_norm.out", out};
  Outputs outputs{"quantized_batch_norm.out", {&out}, {self, weight, bias, mean, var}};
  at::_ops::quantized_batch_norm_out::call(
      self.get(), weight.get(), bias.get(), mean.get(), var.get(), eps, output_scale,
      output_zero_point, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, mean, var, out)

// quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_gru_cell(
    TensorRef input, TensorRef hx, TensorRef w_ih, TensorRef w_hh, TensorRef b_ih, TensorRef b_hh,
    TensorRef packed_ih, TensorRef packed_hh, TensorRef col_offsets_ih, TensorRef col_offsets_hh,
    Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantized_gru_cell::call(
      input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get(), packed_ih.get(),
      packed_hh.get(), col_offsets_ih.get(), col_offsets_hh.get(), scale_ih.get(), scale_hh.get(),
      zero_point_ih.get(), zero_point_hh.get()));
  return ok;
}
SCONCE_CATCH(
    input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh, col_offsets_ih, col_offsets_hh)

// quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_lstm_cell(
    TensorRef input, Tensors hx, TensorRef w_ih, TensorRef w_hh, TensorRef b_ih, TensorRef b_hh,
    TensorRef packed_ih, TensorRef packed_hh, TensorRef col_offsets_ih, TensorRef col_offsets_hh,
    Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::quantized_lstm_cell::call(
      input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get(), packed_ih.get(),
      packed_hh.get(), col_offsets_ih.get(), col_offsets_hh.get(), scale_ih.get(), scale_hh.get(),
      zero_point_ih.get(), zero_point_hh.get()));
  return ok;
}
SCONCE_CATCH(
    input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh, col_offsets_ih, col_offsets_hh)

// quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_max_pool1d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  check::quantized_dilation(self.get(), dilation.get());
  put(results, at::_ops::quantized_max_pool1d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// quantized_max_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_max_pool1d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, Results<>*) try {
  check::quantized_dilation(self.get(), dilation.get());
  Written written_out{"quantized_max_pool1d.out", out};
  Outputs outputs{"quantized_max_pool1d.out", {&out}, {self}};
  at::_ops::quantized_max_pool1d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_max_pool2d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  check::quantized_dilation(self.get(), dilation.get());
  put(results, at::_ops::quantized_max_pool2d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// quantized_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_max_pool2d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, Results<>*) try {
  check::quantized_dilation(self.get(), dilation.get());
  Written written_out{"quantized_max_pool2d.out", out};
  Outputs outputs{"quantized_max_pool2d.out", {&out}, {self}};
  at::_ops::quantized_max_pool2d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_max_pool3d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  check::quantized_dilation(self.get(), dilation.get());
  put(results, at::_ops::quantized_max_pool3d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// quantized_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_max_pool3d_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, Results<>*) try {
  check::quantized_dilation(self.get(), dilation.get());
  Written written_out{"quantized_max_pool3d.out", out};
  Outputs outputs{"quantized_max_pool3d.out", {&out}, {self}};
  at::_ops::quantized_max_pool3d_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_rnn_relu_cell(
    TensorRef input, TensorRef hx, TensorRef w_ih, TensorRef w_hh, TensorRef b_ih, TensorRef b_hh,
    TensorRef packed_ih, TensorRef packed_hh, TensorRef col_offsets_ih, TensorRef col_offsets_hh,
    Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantized_rnn_relu_cell::call(
      input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get(), packed_ih.get(),
      packed_hh.get(), col_offsets_ih.get(), col_offsets_hh.get(), scale_ih.get(), scale_hh.get(),
      zero_point_ih.get(), zero_point_hh.get()));
  return ok;
}
SCONCE_CATCH(
    input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh, col_offsets_ih, col_offsets_hh)

// quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_quantized_rnn_tanh_cell(
    TensorRef input, TensorRef hx, TensorRef w_ih, TensorRef w_hh, TensorRef b_ih, TensorRef b_hh,
    TensorRef packed_ih, TensorRef packed_hh, TensorRef col_offsets_ih, TensorRef col_offsets_hh,
    Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::quantized_rnn_tanh_cell::call(
      input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get(), packed_ih.get(),
      packed_hh.get(), col_offsets_ih.get(), col_offsets_hh.get(), scale_ih.get(), scale_hh.get(),
      zero_point_ih.get(), zero_point_hh.get()));
  return ok;
}
SCONCE_CATCH(
    input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih, packed_hh, col_offsets_ih, col_offsets_hh)

}  // namespace sconce
