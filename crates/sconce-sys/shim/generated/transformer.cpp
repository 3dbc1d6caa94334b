// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _transformer_encoder_layer_fwd(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__transformer_encoder_layer_fwd(
    TensorRef src, int64_t embed_dim, int64_t num_heads, TensorRef qkv_weight, TensorRef qkv_bias,
    TensorRef proj_weight, TensorRef proj_bias, bool use_gelu, bool norm_first, double eps,
    TensorRef norm_weight_1, TensorRef norm_bias_1, TensorRef norm_weight_2, TensorRef norm_bias_2,
    TensorRef ffn_weight_1, TensorRef ffn_bias_1, TensorRef ffn_weight_2, TensorRef ffn_bias_2,
    Maybe<TensorRef> mask, Maybe<int64_t> mask_type, Results<at::Tensor>* results) try {
  check::attention_heads(num_heads, qkv_weight.get(), qkv_bias.get());
  put(results, at::_ops::_transformer_encoder_layer_fwd::call(
      src.get(), embed_dim, num_heads, qkv_weight.get(), qkv_bias.get(), proj_weight.get(),
      proj_bias.get(), use_gelu, norm_first, eps, norm_weight_1.get(), norm_bias_1.get(),
      norm_weight_2.get(), norm_bias_2.get(), ffn_weight_1.get(), ffn_bias_1.get(),
      ffn_weight_2.get(), ffn_bias_2.get(), mask.get(), mask_type.get()));
  return ok;
}
SCONCE_CATCH(
    src, qkv_weight, qkv_bias, proj_weight, proj_bias, norm_weight_1, norm_bias_1, norm_weight_2,
    norm_bias_2, ffn_weight_1, ffn_bias_1, ffn_weight_2, ffn_bias_2, mask)

// _transformer_encoder_layer_fwd.out(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__transformer_encoder_layer_fwd_out(
    TensorRef src, int64_t embed_dim, int64_t num_heads, TensorRef qkv_weight, TensorRef qkv_bias,
    TensorRef proj_weight, TensorRef proj_bias, bool use_gelu, bool norm_first, double eps,
    TensorRef norm_weight_1, TensorRef norm_bias_1, TensorRef norm_weight_2, TensorRef norm_bias_2,
    TensorRef ffn_weight_1, TensorRef ffn_bias_1, TensorRef ffn_weight_2, TensorRef ffn_bias_2,
    Maybe<TensorRef> mask, Maybe<int64_t> mask_type, TensorMut out, Results<>*) try {
  check::attention_heads(num_heads, qkv_weight.get(), qkv_bias.get());
  at::_ops::_transformer_encoder_layer_fwd_out::call(
      src.get(), embed_dim, num_heads, qkv_weight.get(), qkv_bias.get(), proj_weight.get(),
      proj_bias.get(), use_gelu, norm_first, eps, norm_weight_1.get(), norm_bias_1.get(),
      norm_weight_2.get(), norm_bias_2.get(), ffn_weight_1.get(), ffn_bias_1.get(),
      ffn_weight_2.get(), ffn_bias_2.get(), mask.get(), mask_type.get(), out.get());
  return ok;
}
SCONCE_CATCH(
    src, qkv_weight, qkv_bias, proj_weight, proj_bias, norm_weight_1, norm_bias_1, norm_weight_2,
    norm_bias_2, ffn_weight_1, ffn_bias_1, ffn_weight_2, ffn_bias_2, mask, out)

}  // namespace sconce
