// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

#if SCONCE_SINCE(2, 15)
// _scaled_addmm(Tensor self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_addmm(
    TensorRef input, TensorRef mat1, TensorRef mat2, Tensors scale_a, Ints recipe_a, Ints swizzle_a,
    Tensors scale_b, Ints recipe_b, Ints swizzle_b, Ints contraction_dim, Scalar beta, Scalar alpha,
    bool use_fast_accum, Results<at::Tensor>* results) try {
  put(results, at::_ops::_scaled_addmm::call(
      input.get(), mat1.get(), mat2.get(), scale_a.get(), recipe_a.get(), swizzle_a.get(),
      scale_b.get(), recipe_b.get(), swizzle_b.get(), contraction_dim.get(), beta.get(),
      alpha.get(), use_fast_accum));
  return ok;
}
SCONCE_CATCH(input, mat1, mat2, scale_a, scale_b)
#endif

#if SCONCE_SINCE(2, 15)
// _scaled_addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_addmm_(
    TensorMut input, TensorRef mat1, TensorRef mat2, Tensors scale_a, Ints recipe_a, Ints swizzle_a,
    Tensors scale_b, Ints recipe_b, Ints swizzle_b, Ints contraction_dim, Scalar beta, Scalar alpha,
    bool use_fast_accum, Results<>*) try {
  at::_ops::_scaled_addmm_::call(
      input.get(), mat1.get(), mat2.get(), scale_a.get(), recipe_a.get(), swizzle_a.get(),
      scale_b.get(), recipe_b.get(), swizzle_b.get(), contraction_dim.get(), beta.get(),
      alpha.get(), use_fast_accum);
  return ok;
}
SCONCE_CATCH(input, mat1, mat2, scale_a, scale_b)
#endif

#if SCONCE_SINCE(2, 15)
// _scaled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_addmm_out(
    TensorRef input, TensorRef mat1, TensorRef mat2, Tensors scale_a, Ints recipe_a, Ints swizzle_a,
    Tensors scale_b, Ints recipe_b, Ints swizzle_b, Ints contraction_dim, Scalar beta, Scalar alpha,
    bool use_fast_accum, TensorMut out, Results<>*) try {
  at::_ops::_scaled_addmm_out::call(
      input.get(), mat1.get(), mat2.get(), scale_a.get(), recipe_a.get(), swizzle_a.get(),
      scale_b.get(), recipe_b.get(), swizzle_b.get(), contraction_dim.get(), beta.get(),
      alpha.get(), use_fast_accum, out.get());
  return ok;
}
SCONCE_CATCH(input, mat1, mat2, scale_a, scale_b, out)
#endif

// scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_scaled_dot_product_attention(
    TensorRef self, TensorRef key, TensorRef value, Maybe<TensorRef> attn_mask, double dropout_p,
    bool is_causal, Maybe<double> scale, bool enable_gqa, Results<at::Tensor>* results) try {
  check::attention(key.get(), value.get());
  guard::unfused guard_0{self};
  put(results, at::_ops::scaled_dot_product_attention::call(
      self.get(), key.get(), value.get(), attn_mask.get(), dropout_p, is_causal, scale.get(),
      enable_gqa));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, key, value, attn_mask)

// _scaled_dot_product_attention_math(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_attention_math(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> attn_mask, double dropout_p,
    bool is_causal, Maybe<TensorRef> dropout_mask, Maybe<double> scale, bool enable_gqa,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_attention_math::call(
      query.get(), key.get(), value.get(), attn_mask.get(), dropout_p, is_causal,
      dropout_mask.get(), scale.get(), enable_gqa));
  return ok;
}
SCONCE_CATCH(query, key, value, attn_mask, dropout_mask)

// _scaled_dot_product_attention_math_for_mps(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_attention_math_for_mps(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> attn_mask, double dropout_p,
    bool is_causal, Maybe<TensorRef> dropout_mask, Maybe<double> scale,
    [[maybe_unused]] bool enable_gqa, Results<at::Tensor, at::Tensor>* results) try {
#if SCONCE_SINCE(2, 12)
  put(results, at::_ops::_scaled_dot_product_attention_math_for_mps::call(
      query.get(), key.get(), value.get(), attn_mask.get(), dropout_p, is_causal,
      dropout_mask.get(), scale.get(), enable_gqa));
#else
  put(results, at::_ops::_scaled_dot_product_attention_math_for_mps::call(
      query.get(), key.get(), value.get(), attn_mask.get(), dropout_p, is_causal,
      dropout_mask.get(), scale.get()));
#endif
  return ok;
}
SCONCE_CATCH(query, key, value, attn_mask, dropout_mask)

// _scaled_dot_product_cudnn_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_cudnn_attention(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> attn_bias,
    bool compute_log_sumexp, double dropout_p, bool is_causal, bool return_debug_mask,
    Maybe<double> scale,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, c10::SymInt, c10::SymInt, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_cudnn_attention::call(
      query.get(), key.get(), value.get(), attn_bias.get(), compute_log_sumexp, dropout_p,
      is_causal, return_debug_mask, scale.get()));
  return ok;
}
SCONCE_CATCH(query, key, value, attn_bias)

// _scaled_dot_product_cudnn_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, Tensor attn_bias, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, *, float? scale=None) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_cudnn_attention_backward(
    TensorRef grad_out, TensorRef query, TensorRef key, TensorRef value, TensorRef out,
    TensorRef logsumexp, TensorRef philox_seed, TensorRef philox_offset, TensorRef attn_bias,
    TensorRef cum_seq_q, TensorRef cum_seq_k, int64_t max_q, int64_t max_k, double dropout_p,
    bool is_causal, Maybe<double> scale, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_cudnn_attention_backward::call(
      grad_out.get(), query.get(), key.get(), value.get(), out.get(), logsumexp.get(),
      philox_seed.get(), philox_offset.get(), attn_bias.get(), cum_seq_q.get(), cum_seq_k.get(),
      max_q, max_k, dropout_p, is_causal, scale.get()));
  return ok;
}
SCONCE_CATCH(
    grad_out, query, key, value, out, logsumexp, philox_seed, philox_offset, attn_bias, cum_seq_q,
    cum_seq_k)

// _scaled_dot_product_efficient_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, *, float? scale=None) -> (Tensor output, Tensor log_sumexp, Tensor philox_seed, Tensor philox_offset)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_efficient_attention(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> attn_bias,
    bool compute_log_sumexp, double dropout_p, bool is_causal, Maybe<double> scale,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_efficient_attention::call(
      query.get(), key.get(), value.get(), attn_bias.get(), compute_log_sumexp, dropout_p,
      is_causal, scale.get()));
  return ok;
}
SCONCE_CATCH(query, key, value, attn_bias)

// _scaled_dot_product_efficient_attention_backward(Tensor grad_out_, Tensor query, Tensor key, Tensor value, Tensor attn_bias, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, float dropout_p, bool[4] grad_input_mask, bool is_causal=False, *, float? scale=None) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_efficient_attention_backward(
    TensorRef grad_out, TensorRef query, TensorRef key, TensorRef value, TensorRef attn_bias,
    TensorRef out, TensorRef logsumexp, TensorRef philox_seed, TensorRef philox_offset,
    double dropout_p, Flags<4> grad_input_mask, bool is_causal, Maybe<double> scale,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_efficient_attention_backward::call(
      grad_out.get(), query.get(), key.get(), value.get(), attn_bias.get(), out.get(),
      logsumexp.get(), philox_seed.get(), philox_offset.get(), dropout_p, grad_input_mask.get(),
      is_causal, scale.get()));
  return ok;
}
SCONCE_CATCH(grad_out, query, key, value, attn_bias, out, logsumexp, philox_seed, philox_offset)

// _scaled_dot_product_flash_attention(Tensor query, Tensor key, Tensor value, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_flash_attention(
    TensorRef query, TensorRef key, TensorRef value, double dropout_p, bool is_causal,
    bool return_debug_mask, Maybe<double> scale,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, c10::SymInt, c10::SymInt, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_flash_attention::call(
      query.get(), key.get(), value.get(), dropout_p, is_causal, return_debug_mask, scale.get()));
  return ok;
}
SCONCE_CATCH(query, key, value)

// _scaled_dot_product_flash_attention.quantized(Tensor query, Tensor key, Tensor value, Tensor? q_descale, Tensor? k_descale, Tensor? v_descale, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_flash_attention_quantized(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> q_descale,
    Maybe<TensorRef> k_descale, Maybe<TensorRef> v_descale, double dropout_p, bool is_causal,
    bool return_debug_mask, Maybe<double> scale,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, c10::SymInt, c10::SymInt, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_flash_attention_quantized::call(
      query.get(), key.get(), value.get(), q_descale.get(), k_descale.get(), v_descale.get(),
      dropout_p, is_causal, return_debug_mask, scale.get()));
  return ok;
}
SCONCE_CATCH(query, key, value, q_descale, k_descale, v_descale)

// _scaled_dot_product_flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor philox_seed, Tensor philox_offset, *, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_flash_attention_backward(
    TensorRef grad_out, TensorRef query, TensorRef key, TensorRef value, TensorRef out,
    TensorRef logsumexp, TensorRef cum_seq_q, TensorRef cum_seq_k, int64_t max_q, int64_t max_k,
    double dropout_p, bool is_causal, TensorRef philox_seed, TensorRef philox_offset,
    Maybe<double> scale, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_flash_attention_backward::call(
      grad_out.get(), query.get(), key.get(), value.get(), out.get(), logsumexp.get(),
      cum_seq_q.get(), cum_seq_k.get(), max_q, max_k, dropout_p, is_causal, philox_seed.get(),
      philox_offset.get(), scale.get()));
  return ok;
}
SCONCE_CATCH(
    grad_out, query, key, value, out, logsumexp, cum_seq_q, cum_seq_k, philox_seed, philox_offset)

// _scaled_dot_product_flash_attention_for_cpu(Tensor query, Tensor key, Tensor value, float dropout_p=0.0, bool is_causal=False, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor output, Tensor logsumexp)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_flash_attention_for_cpu(
    TensorRef query, TensorRef key, TensorRef value, double dropout_p, bool is_causal,
    Maybe<TensorRef> attn_mask, Maybe<double> scale, Results<at::Tensor, at::Tensor>* results) try {
  check::flash_attention(query.get(), key.get(), value.get());
  guard::packed_rows guard_0{query};
  guard::packed_rows guard_1{key};
  guard::packed_rows guard_2{value};
  put(results, at::_ops::_scaled_dot_product_flash_attention_for_cpu::call(
      query.get(), key.get(), value.get(), dropout_p, is_causal, attn_mask.get(), scale.get()));
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(query, key, value, attn_mask)

// _scaled_dot_product_flash_attention_for_cpu_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, float dropout_p, bool is_causal, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_flash_attention_for_cpu_backward(
    TensorRef grad_out, TensorRef query, TensorRef key, TensorRef value, TensorRef out,
    TensorRef logsumexp, double dropout_p, bool is_causal, Maybe<TensorRef> attn_mask,
    Maybe<double> scale, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_flash_attention_for_cpu_backward::call(
      grad_out.get(), query.get(), key.get(), value.get(), out.get(), logsumexp.get(), dropout_p,
      is_causal, attn_mask.get(), scale.get()));
  return ok;
}
SCONCE_CATCH(grad_out, query, key, value, out, logsumexp, attn_mask)

// _scaled_dot_product_fused_attention_overrideable(Tensor query, Tensor key, Tensor value, Tensor? attn_bias=None, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_fused_attention_overrideable(
    TensorRef query, TensorRef key, TensorRef value, Maybe<TensorRef> attn_bias, double dropout_p,
    bool is_causal, bool return_debug_mask, Maybe<double> scale,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, c10::SymInt, c10::SymInt, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_fused_attention_overrideable::call(
      query.get(), key.get(), value.get(), attn_bias.get(), dropout_p, is_causal, return_debug_mask,
      scale.get()));
  return ok;
}
SCONCE_CATCH(query, key, value, attn_bias)

// _scaled_dot_product_fused_attention_overrideable_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor attn_bias, bool[4] grad_input_mask, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor philox_seed, Tensor philox_offset, *, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value, Tensor grad_attn_bias)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_dot_product_fused_attention_overrideable_backward(
    TensorRef grad_out, TensorRef query, TensorRef key, TensorRef value, TensorRef attn_bias,
    Flags<4> grad_input_mask, TensorRef out, TensorRef logsumexp, TensorRef cum_seq_q,
    TensorRef cum_seq_k, int64_t max_q, int64_t max_k, double dropout_p, bool is_causal,
    TensorRef philox_seed, TensorRef philox_offset, Maybe<double> scale,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_scaled_dot_product_fused_attention_overrideable_backward::call(
      grad_out.get(), query.get(), key.get(), value.get(), attn_bias.get(), grad_input_mask.get(),
      out.get(), logsumexp.get(), cum_seq_q.get(), cum_seq_k.get(), max_q, max_k, dropout_p,
      is_causal, philox_seed.get(), philox_offset.get(), scale.get()));
  return ok;
}
SCONCE_CATCH(
    grad_out, query, key, value, attn_bias, out, logsumexp, cum_seq_q, cum_seq_k, philox_seed,
    philox_offset)

// _scaled_grouped_mm(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? offs=None, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_grouped_mm(
    TensorRef input, TensorRef mat2, TensorRef scale_a, TensorRef scale_b, Maybe<TensorRef> offs,
    Maybe<TensorRef> bias, Maybe<TensorRef> scale_result, Maybe<DType> out_dtype,
    bool use_fast_accum, Results<at::Tensor>* results) try {
  put(results, at::_ops::_scaled_grouped_mm::call(
      input.get(), mat2.get(), scale_a.get(), scale_b.get(), offs.get(), bias.get(),
      scale_result.get(), out_dtype.get(), use_fast_accum));
  return ok;
}
SCONCE_CATCH(input, mat2, scale_a, scale_b, offs, bias, scale_result)

// _scaled_grouped_mm_v2(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, int[] contraction_dim=[], bool use_fast_accum=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_grouped_mm_v2(
    TensorRef input, TensorRef mat2, Tensors scale_a, Ints recipe_a, Ints swizzle_a,
    Tensors scale_b, Ints recipe_b, Ints swizzle_b, Maybe<TensorRef> offs, Maybe<TensorRef> bias,
    Maybe<DType> out_dtype, Ints contraction_dim, bool use_fast_accum,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_scaled_grouped_mm_v2::call(
      input.get(), mat2.get(), scale_a.get(), recipe_a.get(), swizzle_a.get(), scale_b.get(),
      recipe_b.get(), swizzle_b.get(), offs.get(), bias.get(), out_dtype.get(),
      contraction_dim.get(), use_fast_accum));
  return ok;
}
SCONCE_CATCH(input, mat2, scale_a, scale_b, offs, bias)

#if SCONCE_SINCE(2, 14)
// _scaled_grouped_mm_v2.out(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, int[] contraction_dim=[], bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_grouped_mm_v2_out(
    TensorRef input, TensorRef mat2, Tensors scale_a, Ints recipe_a, Ints swizzle_a,
    Tensors scale_b, Ints recipe_b, Ints swizzle_b, Maybe<TensorRef> offs, Maybe<TensorRef> bias,
    Maybe<DType> out_dtype, Ints contraction_dim, bool use_fast_accum, TensorMut out,
    Results<>*) try {
  at::_ops::_scaled_grouped_mm_v2_out::call(
      input.get(), mat2.get(), scale_a.get(), recipe_a.get(), swizzle_a.get(), scale_b.get(),
      recipe_b.get(), swizzle_b.get(), offs.get(), bias.get(), out_dtype.get(),
      contraction_dim.get(), use_fast_accum, out.get());
  return ok;
}
SCONCE_CATCH(input, mat2, scale_a, scale_b, offs, bias, out)
#endif

// _scaled_mm(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_mm(
    TensorRef input, TensorRef mat2, TensorRef scale_a, TensorRef scale_b, Maybe<TensorRef> bias,
    Maybe<TensorRef> scale_result, Maybe<DType> out_dtype, bool use_fast_accum,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_scaled_mm::call(
      input.get(), mat2.get(), scale_a.get(), scale_b.get(), bias.get(), scale_result.get(),
      out_dtype.get(), use_fast_accum));
  return ok;
}
SCONCE_CATCH(input, mat2, scale_a, scale_b, bias, scale_result)

// _scaled_mm.out(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_mm_out(
    TensorRef input, TensorRef mat2, TensorRef scale_a, TensorRef scale_b, Maybe<TensorRef> bias,
    Maybe<TensorRef> scale_result, Maybe<DType> out_dtype, bool use_fast_accum, TensorMut out,
    Results<>*) try {
  at::_ops::_scaled_mm_out::call(
      input.get(), mat2.get(), scale_a.get(), scale_b.get(), bias.get(), scale_result.get(),
      out_dtype.get(), use_fast_accum, out.get());
  return ok;
}
SCONCE_CATCH(input, mat2, scale_a, scale_b, bias, scale_result, out)

// _scaled_mm_v2(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? bias, ScalarType? out_dtype, int[] contraction_dim=[], bool use_fast_accum=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_mm_v2(
    TensorRef input, TensorRef mat2, Tensors scale_a, Ints recipe_a, Ints swizzle_a,
    Tensors scale_b, Ints recipe_b, Ints swizzle_b, Maybe<TensorRef> bias, Maybe<DType> out_dtype,
    Ints contraction_dim, bool use_fast_accum, Results<at::Tensor>* results) try {
  put(results, at::_ops::_scaled_mm_v2::call(
      input.get(), mat2.get(), scale_a.get(), recipe_a.get(), swizzle_a.get(), scale_b.get(),
      recipe_b.get(), swizzle_b.get(), bias.get(), out_dtype.get(), contraction_dim.get(),
      use_fast_accum));
  return ok;
}
SCONCE_CATCH(input, mat2, scale_a, scale_b, bias)

// _scaled_mm_v2.out(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? bias, ScalarType? out_dtype, int[] contraction_dim=[], bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__scaled_mm_v2_out(
    TensorRef input, TensorRef mat2, Tensors scale_a, Ints recipe_a, Ints swizzle_a,
    Tensors scale_b, Ints recipe_b, Ints swizzle_b, Maybe<TensorRef> bias, Maybe<DType> out_dtype,
    Ints contraction_dim, bool use_fast_accum, TensorMut out, Results<>*) try {
  at::_ops::_scaled_mm_v2_out::call(
      input.get(), mat2.get(), scale_a.get(), recipe_a.get(), swizzle_a.get(), scale_b.get(),
      recipe_b.get(), swizzle_b.get(), bias.get(), out_dtype.get(), contraction_dim.get(),
      use_fast_accum, out.get());
  return ok;
}
SCONCE_CATCH(input, mat2, scale_a, scale_b, bias, out)

}  // namespace sconce
