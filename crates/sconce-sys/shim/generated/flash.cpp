// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor rng_state, Tensor unused, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? grad_logsumexp=None) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__flash_attention_backward(
    TensorRef grad_out, TensorRef query, TensorRef key, TensorRef value, TensorRef out,
    TensorRef logsumexp, TensorRef cum_seq_q, TensorRef cum_seq_k, int64_t max_q, int64_t max_k,
    double dropout_p, bool is_causal, TensorRef rng_state, TensorRef unused, Maybe<double> scale,
    Maybe<int64_t> window_size_left, Maybe<int64_t> window_size_right,
    [[maybe_unused]] Maybe<TensorRef> grad_logsumexp,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
#if SCONCE_SINCE(2, 16)
  put(results, at::_ops::_flash_attention_backward::call(
      grad_out.get(), query.get(), key.get(), value.get(), out.get(), logsumexp.get(),
      cum_seq_q.get(), cum_seq_k.get(), max_q, max_k, dropout_p, is_causal, rng_state.get(),
      unused.get(), scale.get(), window_size_left.get(), window_size_right.get(),
      grad_logsumexp.get()));
#else
  put(results, at::_ops::_flash_attention_backward::call(
      grad_out.get(), query.get(), key.get(), value.get(), out.get(), logsumexp.get(),
      cum_seq_q.get(), cum_seq_k.get(), max_q, max_k, dropout_p, is_causal, rng_state.get(),
      unused.get(), scale.get(), window_size_left.get(), window_size_right.get()));
#endif
  return ok;
}
SCONCE_CATCH(
    grad_out, query, key, value, out, logsumexp, cum_seq_q, cum_seq_k, rng_state, unused,
    grad_logsumexp)

// _flash_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, int? num_splits=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__flash_attention_forward(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> cum_seq_q,
    Maybe<TensorRef> cum_seq_k, int64_t max_q, int64_t max_k, double dropout_p, bool is_causal,
    bool return_debug_mask, Maybe<double> scale, Maybe<int64_t> window_size_left,
    Maybe<int64_t> window_size_right, Maybe<TensorRef> seqused_k, Maybe<TensorRef> alibi_slopes,
    [[maybe_unused]] Maybe<TensorRef> block_table, [[maybe_unused]] Maybe<int64_t> num_splits,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
#if SCONCE_SINCE(2, 12)
  put(results, at::_ops::_flash_attention_forward::call(
      query.get(), key.get(), value.get(), cum_seq_q.get(), cum_seq_k.get(), max_q, max_k,
      dropout_p, is_causal, return_debug_mask, scale.get(), window_size_left.get(),
      window_size_right.get(), seqused_k.get(), alibi_slopes.get(), block_table.get(),
      num_splits.get()));
#else
  put(results, at::_ops::_flash_attention_forward::call(
      query.get(), key.get(), value.get(), cum_seq_q.get(), cum_seq_k.get(), max_q, max_k,
      dropout_p, is_causal, return_debug_mask, scale.get(), window_size_left.get(),
      window_size_right.get(), seqused_k.get(), alibi_slopes.get()));
#endif
  return ok;
}
SCONCE_CATCH(query, key, value, cum_seq_q, cum_seq_k, seqused_k, alibi_slopes, block_table)

// _flash_attention_forward.quantized(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, Tensor? q_descale, Tensor? k_descale, Tensor? v_descale, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__flash_attention_forward_quantized(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> cum_seq_q,
    Maybe<TensorRef> cum_seq_k, int64_t max_q, int64_t max_k, double dropout_p, bool is_causal,
    bool return_debug_mask, Maybe<TensorRef> q_descale, Maybe<TensorRef> k_descale,
    Maybe<TensorRef> v_descale, Maybe<double> scale, Maybe<int64_t> window_size_left,
    Maybe<int64_t> window_size_right, Maybe<TensorRef> seqused_k, Maybe<TensorRef> alibi_slopes,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_flash_attention_forward_quantized::call(
      query.get(), key.get(), value.get(), cum_seq_q.get(), cum_seq_k.get(), max_q, max_k,
      dropout_p, is_causal, return_debug_mask, q_descale.get(), k_descale.get(), v_descale.get(),
      scale.get(), window_size_left.get(), window_size_right.get(), seqused_k.get(),
      alibi_slopes.get()));
  return ok;
}
SCONCE_CATCH(
    query, key, value, cum_seq_q, cum_seq_k, q_descale, k_descale, v_descale, seqused_k,
    alibi_slopes)

#if SCONCE_SINCE(2, 12)
// _flash_attention_forward_no_dropout_inplace(Tensor(a!) out, Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, int? num_splits=None) -> Tensor softmax_logsumexp
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__flash_attention_forward_no_dropout_inplace(
    TensorMut out, TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> cum_seq_q,
    Maybe<TensorRef> cum_seq_k, int64_t max_q, int64_t max_k, double dropout_p, bool is_causal,
    bool return_debug_mask, Maybe<double> scale, Maybe<int64_t> window_size_left,
    Maybe<int64_t> window_size_right, Maybe<TensorRef> seqused_k, Maybe<TensorRef> alibi_slopes,
    Maybe<TensorRef> block_table, Maybe<int64_t> num_splits, Results<at::Tensor>* results) try {
  put(results, at::_ops::_flash_attention_forward_no_dropout_inplace::call(
      out.get(), query.get(), key.get(), value.get(), cum_seq_q.get(), cum_seq_k.get(), max_q,
      max_k, dropout_p, is_causal, return_debug_mask, scale.get(), window_size_left.get(),
      window_size_right.get(), seqused_k.get(), alibi_slopes.get(), block_table.get(),
      num_splits.get()));
  return ok;
}
SCONCE_CATCH(out, query, key, value, cum_seq_q, cum_seq_k, seqused_k, alibi_slopes, block_table)
#endif

}  // namespace sconce
