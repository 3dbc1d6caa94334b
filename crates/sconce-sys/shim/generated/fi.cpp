// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// fill.Scalar(Tensor self, Scalar value) -> Tensor
SCONCE_EXPORT Status sconce_op_fill_Scalar(
    TensorRef self, Scalar value, Results<at::Tensor>* results) try {
  put(results, at::_ops::fill_Scalar::call(self.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self)

// fill.Tensor(Tensor self, Tensor value) -> Tensor
SCONCE_EXPORT Status sconce_op_fill_Tensor(
    TensorRef self, TensorRef value, Results<at::Tensor>* results) try {
  guard::cleared guard_0{};
  put(results, at::_ops::fill_Tensor::call(self.get(), value.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, value)

// fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fill__Scalar(TensorMut self, Scalar value, Results<>*) try {
  Written written_self{"fill_.Scalar", self};
  at::_ops::fill__Scalar::call(self.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fill__Tensor(TensorMut self, TensorRef value, Results<>*) try {
  Written written_self{"fill_.Tensor", self};
  guard::cleared guard_0{};
  at::_ops::fill__Tensor::call(self.get(), value.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, value)

// fill.Scalar_out(Tensor self, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fill_Scalar_out(
    TensorRef self, Scalar value, TensorMut out, Results<>*) try {
  Written written_out{"fill.Scalar_out", out};
  Outputs outputs{"fill.Scalar_out", {&out}, {self}};
  at::_ops::fill_Scalar_out::call(self.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fill.Tensor_out(Tensor self, Tensor value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fill_Tensor_out(
    TensorRef self, TensorRef value, TensorMut out, Results<>*) try {
  Written written_out{"fill.Tensor_out", out};
  guard::cleared guard_0{};
  Outputs outputs{"fill.Tensor_out", {&out}, {self, value}};
  at::_ops::fill_Tensor_out::call(self.get(), value.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, value, out)

// fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fill_diagonal_(
    TensorMut self, Scalar fill_value, bool wrap, Results<>*) try {
  Written written_self{"fill_diagonal_", self};
  at::_ops::fill_diagonal_::call(self.get(), fill_value.get(), wrap);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// _fill_mem_eff_dropout_mask_(Tensor(a!) self, float dropout_p, int seed, int offset) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__fill_mem_eff_dropout_mask_(
    TensorMut input, double dropout_p, int64_t seed, int64_t offset, Results<>*) try {
  at::_ops::_fill_mem_eff_dropout_mask_::call(input.get(), dropout_p, seed, offset);
  return ok;
}
SCONCE_CATCH(input)

// fix(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_fix(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::fix::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// fix_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fix_(TensorMut self, Results<>*) try {
  Written written_self{"fix_", self};
  at::_ops::fix_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fix_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"fix.out", out};
  Outputs outputs{"fix.out", {&out}, {self}};
  at::_ops::fix_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor rng_state, Tensor unused, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? grad_logsumexp=None) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__flash_attention_backward(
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
SCONCE_EXPORT Status sconce_op__flash_attention_forward(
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
SCONCE_EXPORT Status sconce_op__flash_attention_forward_quantized(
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
SCONCE_EXPORT Status sconce_op__flash_attention_forward_no_dropout_inplace(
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

// flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_flatten_using_ints(
    TensorRef self, int64_t start_dim, int64_t end_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::flatten_using_ints::call(self.get(), start_dim, end_dim));
  return ok;
}
SCONCE_CATCH(self)

// flatten_dense_tensors(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_flatten_dense_tensors(
    Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::flatten_dense_tensors::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// flip(Tensor self, int[] dims) -> Tensor
SCONCE_EXPORT Status sconce_op_flip(TensorRef self, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::flip::call(self.get(), dims.get()));
  return ok;
}
SCONCE_CATCH(self)

// flip.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_flip_out(TensorRef self, Ints dims, TensorMut out, Results<>*) try {
  Written written_out{"flip.out", out};
  Outputs outputs{"flip.out", {&out}, {self}};
  at::_ops::flip_out::call(self.get(), dims.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fliplr(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_fliplr(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::fliplr::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// flipud(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_flipud(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::flipud::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// float_power.Scalar(Scalar self, Tensor exponent) -> Tensor
SCONCE_EXPORT Status sconce_op_float_power_Scalar(
    Scalar input, TensorRef exponent, Results<at::Tensor>* results) try {
  put(results, at::_ops::float_power_Scalar::call(input.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(exponent)

// float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
SCONCE_EXPORT Status sconce_op_float_power_Tensor_Scalar(
    TensorRef self, Scalar exponent, Results<at::Tensor>* results) try {
  put(results, at::_ops::float_power_Tensor_Scalar::call(self.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(self)

// float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
SCONCE_EXPORT Status sconce_op_float_power_Tensor_Tensor(
    TensorRef self, TensorRef exponent, Results<at::Tensor>* results) try {
  put(results, at::_ops::float_power_Tensor_Tensor::call(self.get(), exponent.get()));
  return ok;
}
SCONCE_CATCH(self, exponent)

// float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_float_power__Scalar(
    TensorMut self, Scalar exponent, Results<>*) try {
  Written written_self{"float_power_.Scalar", self};
  at::_ops::float_power__Scalar::call(self.get(), exponent.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_float_power__Tensor(
    TensorMut self, TensorRef exponent, Results<>*) try {
  Written written_self{"float_power_.Tensor", self};
  at::_ops::float_power__Tensor::call(self.get(), exponent.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, exponent)

// float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_float_power_Scalar_out(
    Scalar input, TensorRef exponent, TensorMut out, Results<>*) try {
  Written written_out{"float_power.Scalar_out", out};
  Outputs outputs{"float_power.Scalar_out", {&out}, {exponent}};
  at::_ops::float_power_Scalar_out::call(input.get(), exponent.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(exponent, out)

// float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_float_power_Tensor_Scalar_out(
    TensorRef self, Scalar exponent, TensorMut out, Results<>*) try {
  Written written_out{"float_power.Tensor_Scalar_out", out};
  Outputs outputs{"float_power.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::float_power_Tensor_Scalar_out::call(self.get(), exponent.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_float_power_Tensor_Tensor_out(
    TensorRef self, TensorRef exponent, TensorMut out, Results<>*) try {
  Written written_out{"float_power.Tensor_Tensor_out", out};
  Outputs outputs{"float_power.Tensor_Tensor_out", {&out}, {self, exponent}};
  at::_ops::float_power_Tensor_Tensor_out::call(self.get(), exponent.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, exponent, out)

// floor(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_floor(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::floor::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// floor_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_floor_(TensorMut self, Results<>*) try {
  Written written_self{"floor_", self};
  at::_ops::floor_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_floor_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"floor.out", out};
  Outputs outputs{"floor.out", {&out}, {self}};
  at::_ops::floor_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// floor_divide(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_floor_divide(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::floor_divide::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// floor_divide.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_floor_divide_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::floor_divide_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_floor_divide__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"floor_divide_.Scalar", self};
  at::_ops::floor_divide__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_floor_divide__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"floor_divide_.Tensor", self};
  at::_ops::floor_divide__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// floor_divide.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_floor_divide_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"floor_divide.Scalar_out", out};
  Outputs outputs{"floor_divide.Scalar_out", {&out}, {self}};
  at::_ops::floor_divide_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_floor_divide_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"floor_divide.out", out};
  Outputs outputs{"floor_divide.out", {&out}, {self, other}};
  at::_ops::floor_divide_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// fmax(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_fmax(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::fmax::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fmax_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"fmax.out", out};
  Outputs outputs{"fmax.out", {&out}, {self, other}};
  at::_ops::fmax_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// fmin(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_fmin(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::fmin::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fmin_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"fmin.out", out};
  Outputs outputs{"fmin.out", {&out}, {self, other}};
  at::_ops::fmin_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// fmod.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_fmod_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::fmod_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// fmod.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_fmod_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::fmod_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fmod__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"fmod_.Scalar", self};
  at::_ops::fmod__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fmod__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"fmod_.Tensor", self};
  at::_ops::fmod__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fmod_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"fmod.Scalar_out", out};
  Outputs outputs{"fmod.Scalar_out", {&out}, {self}};
  at::_ops::fmod_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_fmod_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"fmod.Tensor_out", out};
  Outputs outputs{"fmod.Tensor_out", {&out}, {self, other}};
  at::_ops::fmod_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// _foobar(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True) -> Tensor
SCONCE_EXPORT Status sconce_op__foobar(
    TensorRef input, bool arg1, bool arg2, bool arg3, Results<at::Tensor>* results) try {
  put(results, at::_ops::_foobar::call(input.get(), arg1, arg2, arg3));
  return ok;
}
SCONCE_CATCH(input)

// _foobar.out(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__foobar_out(
    TensorRef input, bool arg1, bool arg2, bool arg3, TensorMut out, Results<>*) try {
  at::_ops::_foobar_out::call(input.get(), arg1, arg2, arg3, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
