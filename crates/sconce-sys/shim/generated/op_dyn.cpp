// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _dyn_quant_matmul_4bit(Tensor inp, Tensor packed_weights, int block_size, int in_features, int out_features) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__dyn_quant_matmul_4bit(
    TensorRef inp, TensorRef packed_weights, int64_t block_size, int64_t in_features,
    int64_t out_features, Results<at::Tensor>* results) try {
  put(results, at::_ops::_dyn_quant_matmul_4bit::call(
      inp.get(), packed_weights.get(), block_size, in_features, out_features));
  return ok;
}
SCONCE_CATCH(inp, packed_weights)

// _dyn_quant_pack_4bit_weight(Tensor weights, Tensor scales_zeros, Tensor? bias, int block_size, int in_features, int out_features) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__dyn_quant_pack_4bit_weight(
    TensorRef weights, TensorRef scales_zeros, Maybe<TensorRef> bias, int64_t block_size,
    int64_t in_features, int64_t out_features, Results<at::Tensor>* results) try {
  put(results, at::_ops::_dyn_quant_pack_4bit_weight::call(
      weights.get(), scales_zeros.get(), bias.get(), block_size, in_features, out_features));
  return ok;
}
SCONCE_CATCH(weights, scales_zeros, bias)

}  // namespace sconce
