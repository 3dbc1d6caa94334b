// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _fake_quantize_learnable_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor
SCONCE_EXPORT Status sconce_op__fake_quantize_learnable_per_channel_affine(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max, double grad_factor, Results<at::Tensor>* results) try {
  put(results, at::_ops::_fake_quantize_learnable_per_channel_affine::call(
      input.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max, grad_factor));
  return ok;
}
SCONCE_CATCH(input, scale, zero_point)

// _fake_quantize_learnable_per_channel_affine.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__fake_quantize_learnable_per_channel_affine_out(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max, double grad_factor, TensorMut out, Results<>*) try {
  at::_ops::_fake_quantize_learnable_per_channel_affine_out::call(
      input.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max, grad_factor,
      out.get());
  return ok;
}
SCONCE_CATCH(input, scale, zero_point, out)

// _fake_quantize_learnable_per_channel_affine_backward(Tensor grad, Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__fake_quantize_learnable_per_channel_affine_backward(
    TensorRef grad, TensorRef input, TensorRef scale, TensorRef zero_point, int64_t axis,
    int64_t quant_min, int64_t quant_max, double grad_factor,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_fake_quantize_learnable_per_channel_affine_backward::call(
      grad.get(), input.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max,
      grad_factor));
  return ok;
}
SCONCE_CATCH(grad, input, scale, zero_point)

// _fake_quantize_learnable_per_tensor_affine(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor
SCONCE_EXPORT Status sconce_op__fake_quantize_learnable_per_tensor_affine(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t quant_min, int64_t quant_max,
    double grad_factor, Results<at::Tensor>* results) try {
  put(results, at::_ops::_fake_quantize_learnable_per_tensor_affine::call(
      input.get(), scale.get(), zero_point.get(), quant_min, quant_max, grad_factor));
  return ok;
}
SCONCE_CATCH(input, scale, zero_point)

// _fake_quantize_learnable_per_tensor_affine.out(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__fake_quantize_learnable_per_tensor_affine_out(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t quant_min, int64_t quant_max,
    double grad_factor, TensorMut out, Results<>*) try {
  at::_ops::_fake_quantize_learnable_per_tensor_affine_out::call(
      input.get(), scale.get(), zero_point.get(), quant_min, quant_max, grad_factor, out.get());
  return ok;
}
SCONCE_CATCH(input, scale, zero_point, out)

// _fake_quantize_learnable_per_tensor_affine_backward(Tensor grad, Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__fake_quantize_learnable_per_tensor_affine_backward(
    TensorRef grad, TensorRef input, TensorRef scale, TensorRef zero_point, int64_t quant_min,
    int64_t quant_max, double grad_factor,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_fake_quantize_learnable_per_tensor_affine_backward::call(
      grad.get(), input.get(), scale.get(), zero_point.get(), quant_min, quant_max, grad_factor));
  return ok;
}
SCONCE_CATCH(grad, input, scale, zero_point)

// fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor
SCONCE_EXPORT Status sconce_op_fake_quantize_per_channel_affine(
    TensorRef self, TensorRef scale, TensorRef zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max, Results<at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_channel_affine::call(
      self.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(self, scale, zero_point)

// fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
SCONCE_EXPORT Status sconce_op_fake_quantize_per_channel_affine_cachemask(
    TensorRef self, TensorRef scale, TensorRef zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_channel_affine_cachemask::call(
      self.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(self, scale, zero_point)

// fake_quantize_per_channel_affine_cachemask.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_fake_quantize_per_channel_affine_cachemask_out(
    TensorRef self, TensorRef scale, TensorRef zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max, TensorMut out0, TensorMut out1, Results<>*) try {
  Written written_out0{"fake_quantize_per_channel_affine_cachemask.out", out0};
  Written written_out1{"fake_quantize_per_channel_affine_cachemask.out", out1};
  Outputs outputs{
      "fake_quantize_per_channel_affine_cachemask.out", {&out0, &out1}, {self, scale, zero_point}};
  at::_ops::fake_quantize_per_channel_affine_cachemask_out::call(
      self.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max, out0.get(),
      out1.get());
  outputs.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, scale, zero_point, out0, out1)

// fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor
SCONCE_EXPORT Status sconce_op_fake_quantize_per_channel_affine_cachemask_backward(
    TensorRef grad, TensorRef mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_channel_affine_cachemask_backward::call(
      grad.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(grad, mask)

// fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor
SCONCE_EXPORT Status sconce_op_fake_quantize_per_tensor_affine(
    TensorRef self, double scale, int64_t zero_point, int64_t quant_min, int64_t quant_max,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_tensor_affine::call(
      self.get(), scale, zero_point, quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(self)

// fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor
SCONCE_EXPORT Status sconce_op_fake_quantize_per_tensor_affine_tensor_qparams(
    TensorRef self, TensorRef scale, TensorRef zero_point, int64_t quant_min, int64_t quant_max,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_tensor_affine_tensor_qparams::call(
      self.get(), scale.get(), zero_point.get(), quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(self, scale, zero_point)

// fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
SCONCE_EXPORT Status sconce_op_fake_quantize_per_tensor_affine_cachemask(
    TensorRef self, double scale, int64_t zero_point, int64_t quant_min, int64_t quant_max,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_tensor_affine_cachemask::call(
      self.get(), scale, zero_point, quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(self)

// fake_quantize_per_tensor_affine_cachemask.out(Tensor self, float scale, int zero_point, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_fake_quantize_per_tensor_affine_cachemask_out(
    TensorRef self, double scale, int64_t zero_point, int64_t quant_min, int64_t quant_max,
    TensorMut out0, TensorMut out1, Results<>*) try {
  Written written_out0{"fake_quantize_per_tensor_affine_cachemask.out", out0};
  Written written_out1{"fake_quantize_per_tensor_affine_cachemask.out", out1};
  Outputs outputs{"fake_quantize_per_tensor_affine_cachemask.out", {&out0, &out1}, {self}};
  at::_ops::fake_quantize_per_tensor_affine_cachemask_out::call(
      self.get(), scale, zero_point, quant_min, quant_max, out0.get(), out1.get());
  outputs.finish();
  written_out1.finish();
  written_out0.finish();
  return ok;
}
SCONCE_CATCH(self, out0, out1)

// fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor
SCONCE_EXPORT Status sconce_op_fake_quantize_per_tensor_affine_cachemask_backward(
    TensorRef grad, TensorRef mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::fake_quantize_per_tensor_affine_cachemask_backward::call(
      grad.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(grad, mask)

// _fake_quantize_per_tensor_affine_cachemask_tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
SCONCE_EXPORT Status sconce_op__fake_quantize_per_tensor_affine_cachemask_tensor_qparams(
    TensorRef input, TensorRef scale, TensorRef zero_point, TensorRef fake_quant_enabled,
    int64_t quant_min, int64_t quant_max, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams::call(
      input.get(), scale.get(), zero_point.get(), fake_quant_enabled.get(), quant_min, quant_max));
  return ok;
}
SCONCE_CATCH(input, scale, zero_point, fake_quant_enabled)

// _fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op__fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out(
    TensorRef input, TensorRef scale, TensorRef zero_point, TensorRef fake_quant_enabled,
    int64_t quant_min, int64_t quant_max, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out::call(
      input.get(), scale.get(), zero_point.get(), fake_quant_enabled.get(), quant_min, quant_max,
      out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input, scale, zero_point, fake_quant_enabled, out0, out1)

// fbgemm_linear_fp16_weight(Tensor input, Tensor packed_weight, Tensor bias) -> Tensor
SCONCE_EXPORT Status sconce_op_fbgemm_linear_fp16_weight(
    TensorRef input, TensorRef packed_weight, TensorRef bias, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_fp16_weight::call(
      input.get(), packed_weight.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(input, packed_weight, bias)

// fbgemm_linear_fp16_weight.out(Tensor input, Tensor packed_weight, Tensor bias, Tensor(a!) output) -> Tensor
SCONCE_EXPORT Status sconce_op_fbgemm_linear_fp16_weight_out(
    TensorRef input, TensorRef packed_weight, TensorRef bias, TensorMut output,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_fp16_weight_out::call(
      input.get(), packed_weight.get(), bias.get(), output.get()));
  return ok;
}
SCONCE_CATCH(input, packed_weight, bias, output)

// fbgemm_linear_fp16_weight_fp32_activation(Tensor input, Tensor packed_weight, Tensor? bias) -> Tensor
SCONCE_EXPORT Status sconce_op_fbgemm_linear_fp16_weight_fp32_activation(
    TensorRef input, TensorRef packed_weight, Maybe<TensorRef> bias,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_fp16_weight_fp32_activation::call(
      input.get(), packed_weight.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(input, packed_weight, bias)

// fbgemm_linear_fp16_weight_fp32_activation.out(Tensor input, Tensor packed_weight, Tensor? bias, Tensor(a!) output) -> Tensor
SCONCE_EXPORT Status sconce_op_fbgemm_linear_fp16_weight_fp32_activation_out(
    TensorRef input, TensorRef packed_weight, Maybe<TensorRef> bias, TensorMut output,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_fp16_weight_fp32_activation_out::call(
      input.get(), packed_weight.get(), bias.get(), output.get()));
  return ok;
}
SCONCE_CATCH(input, packed_weight, bias, output)

// fbgemm_linear_int8_weight(Tensor input, Tensor weight, Tensor packed, Tensor col_offsets, Scalar weight_scale, Scalar weight_zero_point, Tensor bias) -> Tensor
SCONCE_EXPORT Status sconce_op_fbgemm_linear_int8_weight(
    TensorRef input, TensorRef weight, TensorRef packed, TensorRef col_offsets, Scalar weight_scale,
    Scalar weight_zero_point, TensorRef bias, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_int8_weight::call(
      input.get(), weight.get(), packed.get(), col_offsets.get(), weight_scale.get(),
      weight_zero_point.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(input, weight, packed, col_offsets, bias)

// fbgemm_linear_int8_weight_fp32_activation(Tensor input, Tensor weight, Tensor packed, Tensor col_offsets, Scalar weight_scale, Scalar weight_zero_point, Tensor bias) -> Tensor
SCONCE_EXPORT Status sconce_op_fbgemm_linear_int8_weight_fp32_activation(
    TensorRef input, TensorRef weight, TensorRef packed, TensorRef col_offsets, Scalar weight_scale,
    Scalar weight_zero_point, TensorRef bias, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_int8_weight_fp32_activation::call(
      input.get(), weight.get(), packed.get(), col_offsets.get(), weight_scale.get(),
      weight_zero_point.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(input, weight, packed, col_offsets, bias)

// fbgemm_linear_quantize_weight(Tensor input) -> (Tensor, Tensor, float, int)
SCONCE_EXPORT Status sconce_op_fbgemm_linear_quantize_weight(
    TensorRef input, Results<at::Tensor, at::Tensor, double, int64_t>* results) try {
  put(results, at::_ops::fbgemm_linear_quantize_weight::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// fbgemm_pack_gemm_matrix_fp16(Tensor input) -> Tensor
SCONCE_EXPORT Status sconce_op_fbgemm_pack_gemm_matrix_fp16(
    TensorMut input, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_pack_gemm_matrix_fp16::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// fbgemm_pack_quantized_matrix(Tensor input) -> Tensor
SCONCE_EXPORT Status sconce_op_fbgemm_pack_quantized_matrix(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_pack_quantized_matrix::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// fbgemm_pack_quantized_matrix.KN(Tensor input, int K, int N) -> Tensor
SCONCE_EXPORT Status sconce_op_fbgemm_pack_quantized_matrix_KN(
    TensorRef input, int64_t k, int64_t n, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_pack_quantized_matrix_KN::call(input.get(), k, n));
  return ok;
}
SCONCE_CATCH(input)

// feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor
SCONCE_EXPORT Status sconce_op_feature_alpha_dropout(
    TensorRef self, double p, bool train, Results<at::Tensor>* results) try {
  guard::cleared guard_0{self};
  put(results, at::_ops::feature_alpha_dropout::call(self.get(), p, train));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_feature_alpha_dropout_(
    TensorMut self, double p, bool train, Results<>*) try {
  Written written_self{"feature_alpha_dropout_", self};
  guard::cleared guard_0{self};
  at::_ops::feature_alpha_dropout_::call(self.get(), p, train);
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// feature_dropout(Tensor input, float p, bool train) -> Tensor
SCONCE_EXPORT Status sconce_op_feature_dropout(
    TensorRef self, double p, bool train, Results<at::Tensor>* results) try {
  guard::cleared guard_0{self};
  put(results, at::_ops::feature_dropout::call(self.get(), p, train));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_feature_dropout_(
    TensorMut self, double p, bool train, Results<>*) try {
  Written written_self{"feature_dropout_", self};
  guard::cleared guard_0{self};
  at::_ops::feature_dropout_::call(self.get(), p, train);
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
