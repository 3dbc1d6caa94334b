// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _wrapped_linear_prepack(Tensor weight, Tensor weight_scale, Tensor weight_zero_point, Tensor bias) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__wrapped_linear_prepack(
    TensorRef weight, TensorRef weight_scale, TensorRef weight_zero_point, TensorRef bias,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_wrapped_linear_prepack::call(
      weight.get(), weight_scale.get(), weight_zero_point.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(weight, weight_scale, weight_zero_point, bias)

// _wrapped_quantized_linear_prepacked(Tensor input, Tensor input_scale, Tensor input_zero_point, Tensor packed_weight, Tensor output_scale, Tensor output_zero_point, int out_channel) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__wrapped_quantized_linear_prepacked(
    TensorRef input, TensorRef input_scale, TensorRef input_zero_point, TensorRef packed_weight,
    TensorRef output_scale, TensorRef output_zero_point, int64_t out_channel,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_wrapped_quantized_linear_prepacked::call(
      input.get(), input_scale.get(), input_zero_point.get(), packed_weight.get(),
      output_scale.get(), output_zero_point.get(), out_channel));
  return ok;
}
SCONCE_CATCH(input, input_scale, input_zero_point, packed_weight, output_scale, output_zero_point)

}  // namespace sconce
