// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _triton_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__triton_multi_head_attention(
    TensorRef query, TensorRef key, TensorRef value, int64_t embed_dim, int64_t num_head,
    TensorRef qkv_weight, TensorRef qkv_bias, TensorRef proj_weight, TensorRef proj_bias,
    Maybe<TensorRef> mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::_triton_multi_head_attention::call(
      query.get(), key.get(), value.get(), embed_dim, num_head, qkv_weight.get(), qkv_bias.get(),
      proj_weight.get(), proj_bias.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(query, key, value, qkv_weight, qkv_bias, proj_weight, proj_bias, mask)

// _triton_multi_head_attention.out(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__triton_multi_head_attention_out(
    TensorRef query, TensorRef key, TensorRef value, int64_t embed_dim, int64_t num_head,
    TensorRef qkv_weight, TensorRef qkv_bias, TensorRef proj_weight, TensorRef proj_bias,
    Maybe<TensorRef> mask, TensorMut out, Results<>*) try {
  at::_ops::_triton_multi_head_attention_out::call(
      query.get(), key.get(), value.get(), embed_dim, num_head, qkv_weight.get(), qkv_bias.get(),
      proj_weight.get(), proj_bias.get(), mask.get(), out.get());
  return ok;
}
SCONCE_CATCH(query, key, value, qkv_weight, qkv_bias, proj_weight, proj_bias, mask, out)

// _triton_scaled_dot_attention(Tensor q, Tensor k, Tensor v, float dropout_p=0.0) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__triton_scaled_dot_attention(
    TensorRef q, TensorRef k, TensorRef v, double dropout_p, Results<at::Tensor>* results) try {
  put(results, at::_ops::_triton_scaled_dot_attention::call(q.get(), k.get(), v.get(), dropout_p));
  return ok;
}
SCONCE_CATCH(q, k, v)

// _triton_scaled_dot_attention.out(Tensor q, Tensor k, Tensor v, float dropout_p=0.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__triton_scaled_dot_attention_out(
    TensorRef q, TensorRef k, TensorRef v, double dropout_p, TensorMut out, Results<>*) try {
  at::_ops::_triton_scaled_dot_attention_out::call(
      q.get(), k.get(), v.get(), dropout_p, out.get());
  return ok;
}
SCONCE_CATCH(q, k, v, out)

}  // namespace sconce
