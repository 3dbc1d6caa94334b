// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// fbgemm_linear_fp16_weight(Tensor input, Tensor packed_weight, Tensor bias) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fbgemm_linear_fp16_weight(
    TensorRef input, TensorRef packed_weight, TensorRef bias, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_fp16_weight::call(
      input.get(), packed_weight.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(input, packed_weight, bias)

// fbgemm_linear_fp16_weight.out(Tensor input, Tensor packed_weight, Tensor bias, Tensor(a!) output) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fbgemm_linear_fp16_weight_out(
    TensorRef input, TensorRef packed_weight, TensorRef bias, TensorMut output,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_fp16_weight_out::call(
      input.get(), packed_weight.get(), bias.get(), output.get()));
  return ok;
}
SCONCE_CATCH(input, packed_weight, bias, output)

// fbgemm_linear_fp16_weight_fp32_activation(Tensor input, Tensor packed_weight, Tensor? bias) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fbgemm_linear_fp16_weight_fp32_activation(
    TensorRef input, TensorRef packed_weight, Maybe<TensorRef> bias,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_fp16_weight_fp32_activation::call(
      input.get(), packed_weight.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(input, packed_weight, bias)

// fbgemm_linear_fp16_weight_fp32_activation.out(Tensor input, Tensor packed_weight, Tensor? bias, Tensor(a!) output) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fbgemm_linear_fp16_weight_fp32_activation_out(
    TensorRef input, TensorRef packed_weight, Maybe<TensorRef> bias, TensorMut output,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_fp16_weight_fp32_activation_out::call(
      input.get(), packed_weight.get(), bias.get(), output.get()));
  return ok;
}
SCONCE_CATCH(input, packed_weight, bias, output)

// fbgemm_linear_int8_weight(Tensor input, Tensor weight, Tensor packed, Tensor col_offsets, Scalar weight_scale, Scalar weight_zero_point, Tensor bias) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fbgemm_linear_int8_weight(
    TensorRef input, TensorRef weight, TensorRef packed, TensorRef col_offsets, Scalar weight_scale,
    Scalar weight_zero_point, TensorRef bias, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_int8_weight::call(
      input.get(), weight.get(), packed.get(), col_offsets.get(), weight_scale.get(),
      weight_zero_point.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(input, weight, packed, col_offsets, bias)

// fbgemm_linear_int8_weight_fp32_activation(Tensor input, Tensor weight, Tensor packed, Tensor col_offsets, Scalar weight_scale, Scalar weight_zero_point, Tensor bias) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fbgemm_linear_int8_weight_fp32_activation(
    TensorRef input, TensorRef weight, TensorRef packed, TensorRef col_offsets, Scalar weight_scale,
    Scalar weight_zero_point, TensorRef bias, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_linear_int8_weight_fp32_activation::call(
      input.get(), weight.get(), packed.get(), col_offsets.get(), weight_scale.get(),
      weight_zero_point.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(input, weight, packed, col_offsets, bias)

// fbgemm_linear_quantize_weight(Tensor input) -> (Tensor, Tensor, float, int)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fbgemm_linear_quantize_weight(
    TensorRef input, Results<at::Tensor, at::Tensor, double, int64_t>* results) try {
  put(results, at::_ops::fbgemm_linear_quantize_weight::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// fbgemm_pack_gemm_matrix_fp16(Tensor input) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fbgemm_pack_gemm_matrix_fp16(
    TensorMut input, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_pack_gemm_matrix_fp16::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// fbgemm_pack_quantized_matrix(Tensor input) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fbgemm_pack_quantized_matrix(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_pack_quantized_matrix::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// fbgemm_pack_quantized_matrix.KN(Tensor input, int K, int N) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fbgemm_pack_quantized_matrix_KN(
    TensorRef input, int64_t k, int64_t n, Results<at::Tensor>* results) try {
  put(results, at::_ops::fbgemm_pack_quantized_matrix_KN::call(input.get(), k, n));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
