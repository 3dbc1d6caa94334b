// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _efficient_attention_backward(Tensor grad_out_, Tensor query, Tensor key, Tensor value, Tensor? bias, Tensor out, Tensor? cu_seqlens_q, Tensor? cu_seqlens_k, SymInt max_seqlen_q, SymInt max_seqlen_k, Tensor logsumexp, float dropout_p, Tensor philox_seed, Tensor philox_offset, int custom_mask_type, bool bias_requires_grad, *, float? scale=None, int? num_splits_key=None, int? window_size=None, bool shared_storage_dqdkdv=False) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__efficient_attention_backward(
    TensorRef grad_out, TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> bias,
    TensorRef out, Maybe<TensorRef> cu_seqlens_q, Maybe<TensorRef> cu_seqlens_k,
    int64_t max_seqlen_q, int64_t max_seqlen_k, TensorRef logsumexp, double dropout_p,
    TensorRef philox_seed, TensorRef philox_offset, int64_t custom_mask_type,
    bool bias_requires_grad, Maybe<double> scale, Maybe<int64_t> num_splits_key,
    Maybe<int64_t> window_size, bool shared_storage_dqdkdv,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_efficient_attention_backward::call(
      grad_out.get(), query.get(), key.get(), value.get(), bias.get(), out.get(),
      cu_seqlens_q.get(), cu_seqlens_k.get(), max_seqlen_q, max_seqlen_k, logsumexp.get(),
      dropout_p, philox_seed.get(), philox_offset.get(), custom_mask_type, bias_requires_grad,
      scale.get(), num_splits_key.get(), window_size.get(), shared_storage_dqdkdv));
  return ok;
}
SCONCE_CATCH(
    grad_out, query, key, value, bias, out, cu_seqlens_q, cu_seqlens_k, logsumexp, philox_seed,
    philox_offset)

// _efficient_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? bias, Tensor? cu_seqlens_q, Tensor? cu_seqlens_k, SymInt? max_seqlen_q, SymInt? max_seqlen_k, float dropout_p, int custom_mask_type, bool compute_log_sumexp=False, *, float? scale=None, Tensor? seqlen_k=None, int? window_size=None) -> (Tensor output, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, SymInt max_seqlen_batch_q, SymInt max_seqlen_batch_k)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__efficient_attention_forward(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> bias,
    Maybe<TensorRef> cu_seqlens_q, Maybe<TensorRef> cu_seqlens_k, Maybe<int64_t> max_seqlen_q,
    Maybe<int64_t> max_seqlen_k, double dropout_p, int64_t custom_mask_type,
    bool compute_log_sumexp, Maybe<double> scale, Maybe<TensorRef> seqlen_k,
    Maybe<int64_t> window_size,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, c10::SymInt, c10::SymInt>* results) try {
  put(results, at::_ops::_efficient_attention_forward::call(
      query.get(), key.get(), value.get(), bias.get(), cu_seqlens_q.get(), cu_seqlens_k.get(),
      max_seqlen_q.get(), max_seqlen_k.get(), dropout_p, custom_mask_type, compute_log_sumexp,
      scale.get(), seqlen_k.get(), window_size.get()));
  return ok;
}
SCONCE_CATCH(query, key, value, bias, cu_seqlens_q, cu_seqlens_k, seqlen_k)

}  // namespace sconce
