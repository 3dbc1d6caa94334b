// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _efficient_attention_backward(Tensor grad_out_, Tensor query, Tensor key, Tensor value, Tensor? bias, Tensor out, Tensor? cu_seqlens_q, Tensor? cu_seqlens_k, SymInt max_seqlen_q, SymInt max_seqlen_k, Tensor logsumexp, float dropout_p, Tensor philox_seed, Tensor philox_offset, int custom_mask_type, bool bias_requires_grad, *, float? scale=None, int? num_splits_key=None, int? window_size=None, bool shared_storage_dqdkdv=False) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__efficient_attention_backward(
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
SCONCE_EXPORT Status sconce_op__efficient_attention_forward(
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

// _efficientzerotensor(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op__efficientzerotensor(
    Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::_efficientzerotensor::call(
      symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// _efficientzerotensor.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__efficientzerotensor_out(Ints size, TensorMut out, Results<>*) try {
  at::_ops::_efficientzerotensor_out::call(symbolic(size), out.get());
  return ok;
}
SCONCE_CATCH(out)

// einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor
SCONCE_EXPORT Status sconce_op_einsum(
    Str equation, Tensors tensors, Maybe<Ints> path, Results<at::Tensor>* results) try {
  put(results, at::_ops::einsum::call(equation.get(), tensors.get(), path.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor
SCONCE_EXPORT Status sconce_op_elu(
    TensorRef self, Scalar alpha, Scalar scale, Scalar input_scale,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::elu::call(self.get(), alpha.get(), scale.get(), input_scale.get()));
  return ok;
}
SCONCE_CATCH(self)

// elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_elu_(
    TensorMut self, Scalar alpha, Scalar scale, Scalar input_scale, Results<>*) try {
  Written written_self{"elu_", self};
  at::_ops::elu_::call(self.get(), alpha.get(), scale.get(), input_scale.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_elu_out(
    TensorRef self, Scalar alpha, Scalar scale, Scalar input_scale, TensorMut out, Results<>*) try {
  Written written_out{"elu.out", out};
  Outputs outputs{"elu.out", {&out}, {self}};
  at::_ops::elu_out::call(self.get(), alpha.get(), scale.get(), input_scale.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor
SCONCE_EXPORT Status sconce_op_elu_backward(
    TensorRef grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result,
    TensorRef self_or_result, Results<at::Tensor>* results) try {
  put(results, at::_ops::elu_backward::call(
      grad_output.get(), alpha.get(), scale.get(), input_scale.get(), is_result,
      self_or_result.get()));
  return ok;
}
SCONCE_CATCH(grad_output, self_or_result)

// elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_elu_backward_grad_input(
    TensorRef grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result,
    TensorRef self_or_result, TensorMut grad_input, Results<>*) try {
  at::_ops::elu_backward_grad_input::call(
      grad_output.get(), alpha.get(), scale.get(), input_scale.get(), is_result,
      self_or_result.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, self_or_result, grad_input)

// embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
SCONCE_EXPORT Status sconce_op_embedding(
    TensorRef self, TensorRef indices, int64_t padding_idx, bool scale_grad_by_freq, bool sparse,
    Results<at::Tensor>* results) try {
  guard::own_indices guard_0{indices, sparse};
  guard::sparse_gradient guard_1{self, sparse, results};
  put(results, at::_ops::embedding::call(
      self.get(), indices.get(), padding_idx, scale_grad_by_freq, sparse));
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, indices)

// embedding.out(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_embedding_out(
    TensorRef self, TensorRef indices, int64_t padding_idx, bool scale_grad_by_freq, bool sparse,
    TensorMut out, Results<>*) try {
  Written written_out{"embedding.out", out};
  guard::own_indices guard_0{indices, sparse};
  guard::sparse_gradient guard_1{self, sparse, out};
  Outputs outputs{"embedding.out", {&out}, {self, indices}};
  at::_ops::embedding_out::call(
      self.get(), indices.get(), padding_idx, scale_grad_by_freq, sparse, out.get());
  outputs.finish();
  guard_1.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, indices, out)

// embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor
SCONCE_EXPORT Status sconce_op_embedding_backward(
    TensorRef grad, TensorRef indices, int64_t num_weights, int64_t padding_idx,
    bool scale_grad_by_freq, bool sparse, Results<at::Tensor>* results) try {
  put(results, at::_ops::embedding_backward::call(
      grad.get(), indices.get(), num_weights, padding_idx, scale_grad_by_freq, sparse));
  return ok;
}
SCONCE_CATCH(grad, indices)

// _embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__embedding_bag(
    TensorRef weight, TensorRef indices, TensorRef offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, bool include_last_offset, int64_t padding_idx,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_embedding_bag::call(
      weight.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset, padding_idx));
  return ok;
}
SCONCE_CATCH(weight, indices, offsets, per_sample_weights)

// _embedding_bag.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))
SCONCE_EXPORT Status sconce_op__embedding_bag_out(
    TensorRef weight, TensorRef indices, TensorRef offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, bool include_last_offset, int64_t padding_idx,
    TensorMut out0, TensorMut out1, TensorMut out2, TensorMut out3, Results<>*) try {
  at::_ops::_embedding_bag_out::call(
      weight.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset, padding_idx, out0.get(), out1.get(),
      out2.get(), out3.get());
  return ok;
}
SCONCE_CATCH(weight, indices, offsets, per_sample_weights, out0, out1, out2, out3)

// embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_embedding_bag(
    TensorRef self, TensorRef indices, TensorRef offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, bool include_last_offset,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::bags(
      self.get(), indices.get(), offsets.get(), mode, per_sample_weights.get(),
      include_last_offset);
  guard::own_indices guard_0{indices, sparse};
  guard::cleared guard_1{};
  put(results, at::_ops::embedding_bag::call(
      self.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset));
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, indices, offsets, per_sample_weights)

// embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_embedding_bag_padding_idx(
    TensorRef self, TensorRef indices, TensorRef offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, bool include_last_offset,
    Maybe<int64_t> padding_idx,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::bags(
      self.get(), indices.get(), offsets.get(), mode, per_sample_weights.get(),
      include_last_offset);
  guard::own_indices guard_0{indices, sparse};
  guard::cleared guard_1{};
  put(results, at::_ops::embedding_bag_padding_idx::call(
      self.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset, padding_idx.get()));
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self, indices, offsets, per_sample_weights)

// _embedding_bag_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor
SCONCE_EXPORT Status sconce_op__embedding_bag_backward(
    TensorRef grad, TensorRef indices, TensorRef offsets, TensorRef offset2bag, TensorRef bag_size,
    TensorRef maximum_indices, int64_t num_weights, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, int64_t padding_idx,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_embedding_bag_backward::call(
      grad.get(), indices.get(), offsets.get(), offset2bag.get(), bag_size.get(),
      maximum_indices.get(), num_weights, scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), padding_idx));
  return ok;
}
SCONCE_CATCH(grad, indices, offsets, offset2bag, bag_size, maximum_indices, per_sample_weights)

// _embedding_bag_dense_backward(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor
SCONCE_EXPORT Status sconce_op__embedding_bag_dense_backward(
    TensorRef grad, TensorRef indices, TensorRef offset2bag, TensorRef bag_size,
    TensorRef maximum_indices, int64_t num_weights, bool scale_grad_by_freq, int64_t mode,
    Maybe<TensorRef> per_sample_weights, int64_t padding_idx, Results<at::Tensor>* results) try {
  put(results, at::_ops::_embedding_bag_dense_backward::call(
      grad.get(), indices.get(), offset2bag.get(), bag_size.get(), maximum_indices.get(),
      num_weights, scale_grad_by_freq, mode, per_sample_weights.get(), padding_idx));
  return ok;
}
SCONCE_CATCH(grad, indices, offset2bag, bag_size, maximum_indices, per_sample_weights)

// _embedding_bag_dense_backward.out(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__embedding_bag_dense_backward_out(
    TensorRef grad, TensorRef indices, TensorRef offset2bag, TensorRef bag_size,
    TensorRef maximum_indices, int64_t num_weights, bool scale_grad_by_freq, int64_t mode,
    Maybe<TensorRef> per_sample_weights, int64_t padding_idx, TensorMut out, Results<>*) try {
  at::_ops::_embedding_bag_dense_backward_out::call(
      grad.get(), indices.get(), offset2bag.get(), bag_size.get(), maximum_indices.get(),
      num_weights, scale_grad_by_freq, mode, per_sample_weights.get(), padding_idx, out.get());
  return ok;
}
SCONCE_CATCH(grad, indices, offset2bag, bag_size, maximum_indices, per_sample_weights, out)

// _embedding_bag_forward_only(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__embedding_bag_forward_only(
    TensorRef weight, TensorRef indices, TensorRef offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, bool include_last_offset, int64_t padding_idx,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_embedding_bag_forward_only::call(
      weight.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset, padding_idx));
  return ok;
}
SCONCE_CATCH(weight, indices, offsets, per_sample_weights)

// _embedding_bag_forward_only.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))
SCONCE_EXPORT Status sconce_op__embedding_bag_forward_only_out(
    TensorRef weight, TensorRef indices, TensorRef offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, bool include_last_offset, int64_t padding_idx,
    TensorMut out0, TensorMut out1, TensorMut out2, TensorMut out3, Results<>*) try {
  at::_ops::_embedding_bag_forward_only_out::call(
      weight.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset, padding_idx, out0.get(), out1.get(),
      out2.get(), out3.get());
  return ok;
}
SCONCE_CATCH(weight, indices, offsets, per_sample_weights, out0, out1, out2, out3)

// _embedding_bag_per_sample_weights_backward(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1) -> Tensor
SCONCE_EXPORT Status sconce_op__embedding_bag_per_sample_weights_backward(
    TensorRef grad, TensorRef weight, TensorRef indices, TensorRef offsets, TensorRef offset2bag,
    int64_t mode, int64_t padding_idx, Results<at::Tensor>* results) try {
  put(results, at::_ops::_embedding_bag_per_sample_weights_backward::call(
      grad.get(), weight.get(), indices.get(), offsets.get(), offset2bag.get(), mode, padding_idx));
  return ok;
}
SCONCE_CATCH(grad, weight, indices, offsets, offset2bag)

// _embedding_bag_per_sample_weights_backward.out(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__embedding_bag_per_sample_weights_backward_out(
    TensorRef grad, TensorRef weight, TensorRef indices, TensorRef offsets, TensorRef offset2bag,
    int64_t mode, int64_t padding_idx, TensorMut out, Results<>*) try {
  at::_ops::_embedding_bag_per_sample_weights_backward_out::call(
      grad.get(), weight.get(), indices.get(), offsets.get(), offset2bag.get(), mode, padding_idx,
      out.get());
  return ok;
}
SCONCE_CATCH(grad, weight, indices, offsets, offset2bag, out)

// _embedding_bag_sparse_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor
SCONCE_EXPORT Status sconce_op__embedding_bag_sparse_backward(
    TensorRef grad, TensorRef indices, TensorRef offsets, TensorRef offset2bag, TensorRef bag_size,
    int64_t num_weights, bool scale_grad_by_freq, int64_t mode, Maybe<TensorRef> per_sample_weights,
    int64_t padding_idx, Results<at::Tensor>* results) try {
  put(results, at::_ops::_embedding_bag_sparse_backward::call(
      grad.get(), indices.get(), offsets.get(), offset2bag.get(), bag_size.get(), num_weights,
      scale_grad_by_freq, mode, per_sample_weights.get(), padding_idx));
  return ok;
}
SCONCE_CATCH(grad, indices, offsets, offset2bag, bag_size, per_sample_weights)

// embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor
SCONCE_EXPORT Status sconce_op_embedding_dense_backward(
    TensorRef grad_output, TensorRef indices, int64_t num_weights, int64_t padding_idx,
    bool scale_grad_by_freq, Results<at::Tensor>* results) try {
  put(results, at::_ops::embedding_dense_backward::call(
      grad_output.get(), indices.get(), num_weights, padding_idx, scale_grad_by_freq));
  return ok;
}
SCONCE_CATCH(grad_output, indices)

// embedding_dense_backward.out(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_embedding_dense_backward_out(
    TensorRef grad_output, TensorRef indices, int64_t num_weights, int64_t padding_idx,
    bool scale_grad_by_freq, TensorMut out, Results<>*) try {
  at::_ops::embedding_dense_backward_out::call(
      grad_output.get(), indices.get(), num_weights, padding_idx, scale_grad_by_freq, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, indices, out)

// embedding_renorm(Tensor self, Tensor indices, float max_norm, float norm_type) -> Tensor
SCONCE_EXPORT Status sconce_op_embedding_renorm(
    TensorRef input, TensorRef indices, double max_norm, double norm_type,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::embedding_renorm::call(input.get(), indices.get(), max_norm, norm_type));
  return ok;
}
SCONCE_CATCH(input, indices)

// embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_embedding_renorm_(
    TensorMut self, TensorRef indices, double max_norm, double norm_type, Results<>*) try {
  Written written_self{"embedding_renorm_", self};
  at::_ops::embedding_renorm_::call(self.get(), indices.get(), max_norm, norm_type);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, indices)

// embedding_renorm.out(Tensor self, Tensor indices, float max_norm, float norm_type, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_embedding_renorm_out(
    TensorRef input, TensorRef indices, double max_norm, double norm_type, TensorMut out,
    Results<>*) try {
  at::_ops::embedding_renorm_out::call(input.get(), indices.get(), max_norm, norm_type, out.get());
  return ok;
}
SCONCE_CATCH(input, indices, out)

// embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor
SCONCE_EXPORT Status sconce_op_embedding_sparse_backward(
    TensorRef grad, TensorRef indices, int64_t num_weights, int64_t padding_idx,
    bool scale_grad_by_freq, Results<at::Tensor>* results) try {
  put(results, at::_ops::embedding_sparse_backward::call(
      grad.get(), indices.get(), num_weights, padding_idx, scale_grad_by_freq));
  return ok;
}
SCONCE_CATCH(grad, indices)

// empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_empty_memory_format(
    Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::empty_memory_format::call(
      symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get(),
      memory_format.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH()

// empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_empty_out(
    Ints size, Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  check::sparse_resize(out.get(), symbolic(size));
  Written written_out{"empty.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"empty.out", {&out}, {}};
  at::_ops::empty_out::call(symbolic(size), memory_format.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// _empty_affine_quantized(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format) -> Tensor
SCONCE_EXPORT Status sconce_op__empty_affine_quantized(
    Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, double scale, int64_t zero_point, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_empty_affine_quantized::call(
      symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get(), scale, zero_point,
      memory_format.get()));
  return ok;
}
SCONCE_CATCH()

// _empty_affine_quantized.out(SymInt[] size, *, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__empty_affine_quantized_out(
    Ints size, double scale, int64_t zero_point, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  at::_ops::_empty_affine_quantized_out::call(
      symbolic(size), scale, zero_point, memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(out)

// empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_empty_like(
    TensorRef self, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::empty_like::call(
      self.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(), memory_format.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// empty_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_empty_like_out(
    TensorRef self, Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  Written written_out{"empty_like.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"empty_like.out", {&out}, {self}};
  at::_ops::empty_like_out::call(self.get(), memory_format.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _empty_per_channel_affine_quantized(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=contiguous_format) -> Tensor
SCONCE_EXPORT Status sconce_op__empty_per_channel_affine_quantized(
    Ints size, TensorRef scales, TensorRef zero_points, int64_t axis, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::_empty_per_channel_affine_quantized::call(
      symbolic(size), scales.get(), zero_points.get(), axis, dtype.get(), layout.get(),
      device.get(), pin_memory.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(scales, zero_points)

// _empty_per_channel_affine_quantized.out(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__empty_per_channel_affine_quantized_out(
    Ints size, TensorRef scales, TensorRef zero_points, int64_t axis,
    Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  at::_ops::_empty_per_channel_affine_quantized_out::call(
      symbolic(size), scales.get(), zero_points.get(), axis, memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(scales, zero_points, out)

// empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_empty_permuted(
    Ints size, Ints physical_layout, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::empty_permuted::call(
      symbolic(size), physical_layout.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH()

// empty_permuted.out(SymInt[] size, int[] physical_layout, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_empty_permuted_out(
    Ints size, Ints physical_layout, TensorMut out, Results<>*) try {
  Written written_out{"empty_permuted.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"empty_permuted.out", {&out}, {}};
  at::_ops::empty_permuted_out::call(symbolic(size), physical_layout.get(), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op_empty_quantized(
    Ints size, TensorRef qtensor, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::empty_quantized::call(
      size.get(), qtensor.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(),
      memory_format.get()));
  return ok;
}
SCONCE_CATCH(qtensor)

// empty_quantized.out(int[] size, Tensor qtensor, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_empty_quantized_out(
    Ints size, TensorRef qtensor, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  at::_ops::empty_quantized_out::call(size.get(), qtensor.get(), memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(qtensor, out)

// empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_empty_strided(
    Ints size, Ints stride, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::empty_strided::call(
      symbolic(size), symbolic(stride), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH()

// empty_strided.out(SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_empty_strided_out(
    Ints size, Ints stride, TensorMut out, Results<>*) try {
  Written written_out{"empty_strided.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"empty_strided.out", {&out}, {}};
  at::_ops::empty_strided_out::call(symbolic(size), symbolic(stride), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// eq.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_eq_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::eq_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// eq.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_eq_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::eq_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_eq__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"eq_.Scalar", self};
  at::_ops::eq__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_eq__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"eq_.Tensor", self};
  at::_ops::eq__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_eq_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"eq.Scalar_out", out};
  Outputs outputs{"eq.Scalar_out", {&out}, {self}};
  at::_ops::eq_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_eq_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"eq.Tensor_out", out};
  Outputs outputs{"eq.Tensor_out", {&out}, {self, other}};
  at::_ops::eq_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// equal(Tensor self, Tensor other) -> bool
SCONCE_EXPORT Status sconce_op_equal(TensorRef self, TensorRef other, Results<bool>* results) try {
  put(results, at::_ops::equal::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// erf(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_erf(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::erf::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// erf_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_erf_(TensorMut self, Results<>*) try {
  Written written_self{"erf_", self};
  at::_ops::erf_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_erf_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"erf.out", out};
  Outputs outputs{"erf.out", {&out}, {self}};
  at::_ops::erf_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// erfc(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_erfc(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::erfc::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// erfc_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_erfc_(TensorMut self, Results<>*) try {
  Written written_self{"erfc_", self};
  at::_ops::erfc_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_erfc_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"erfc.out", out};
  Outputs outputs{"erfc.out", {&out}, {self}};
  at::_ops::erfc_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// erfinv(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_erfinv(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::erfinv::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// erfinv_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_erfinv_(TensorMut self, Results<>*) try {
  Written written_self{"erfinv_", self};
  at::_ops::erfinv_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_erfinv_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"erfinv.out", out};
  Outputs outputs{"erfinv.out", {&out}, {self}};
  at::_ops::erfinv_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _euclidean_dist(Tensor x1, Tensor x2) -> Tensor
SCONCE_EXPORT Status sconce_op__euclidean_dist(
    TensorRef x1, TensorRef x2, Results<at::Tensor>* results) try {
  put(results, at::_ops::_euclidean_dist::call(x1.get(), x2.get()));
  return ok;
}
SCONCE_CATCH(x1, x2)

// _euclidean_dist.out(Tensor x1, Tensor x2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__euclidean_dist_out(
    TensorRef x1, TensorRef x2, TensorMut out, Results<>*) try {
  at::_ops::_euclidean_dist_out::call(x1.get(), x2.get(), out.get());
  return ok;
}
SCONCE_CATCH(x1, x2, out)

// exp(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_exp(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::exp::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// exp_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_exp_(TensorMut self, Results<>*) try {
  Written written_self{"exp_", self};
  at::_ops::exp_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_exp_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"exp.out", out};
  Outputs outputs{"exp.out", {&out}, {self}};
  at::_ops::exp_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// exp2(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_exp2(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::exp2::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// exp2_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_exp2_(TensorMut self, Results<>*) try {
  Written written_self{"exp2_", self};
  at::_ops::exp2_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_exp2_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"exp2.out", out};
  Outputs outputs{"exp2.out", {&out}, {self}};
  at::_ops::exp2_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_expand(
    TensorRef self, Ints size, bool implicit, Results<at::Tensor>* results) try {
  put(results, at::_ops::expand::call(self.get(), symbolic(size), implicit));
  return ok;
}
SCONCE_CATCH(self)

// expand_as(Tensor(a) self, Tensor other) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_expand_as(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::expand_as::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor
SCONCE_EXPORT Status sconce_op_expand_copy(
    TensorRef self, Ints size, bool implicit, Results<at::Tensor>* results) try {
  put(results, at::_ops::expand_copy::call(self.get(), symbolic(size), implicit));
  return ok;
}
SCONCE_CATCH(self)

// expand_copy.out(Tensor self, SymInt[] size, *, bool implicit=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_expand_copy_out(
    TensorRef self, Ints size, bool implicit, TensorMut out, Results<>*) try {
  Written written_out{"expand_copy.out", out};
  Outputs outputs{"expand_copy.out", {&out}, {self}};
  at::_ops::expand_copy_out::call(self.get(), symbolic(size), implicit, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// expm1(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_expm1(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::expm1::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// expm1_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_expm1_(TensorMut self, Results<>*) try {
  Written written_self{"expm1_", self};
  at::_ops::expm1_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_expm1_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"expm1.out", out};
  Outputs outputs{"expm1.out", {&out}, {self}};
  at::_ops::expm1_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// exponential(Tensor self, float lambd=1, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_exponential(
    TensorRef input, double lambd, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::exponential::call(input.get(), lambd, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_exponential_(
    TensorMut self, double lambd, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"exponential_", self};
  at::_ops::exponential_::call(self.get(), lambd, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// exponential.out(Tensor self, float lambd=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_exponential_out(
    TensorRef input, double lambd, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  at::_ops::exponential_out::call(input.get(), lambd, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_eye(
    int64_t n, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::eye::call(n, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_eye_m(
    int64_t n, int64_t m, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::eye_m::call(
      n, m, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_eye_m_out(int64_t n, int64_t m, TensorMut out, Results<>*) try {
  Written written_out{"eye.m_out", out};
  Outputs outputs{"eye.m_out", {&out}, {}};
  at::_ops::eye_m_out::call(n, m, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_eye_out(int64_t n, TensorMut out, Results<>*) try {
  Written written_out{"eye.out", out};
  Outputs outputs{"eye.out", {&out}, {}};
  at::_ops::eye_out::call(n, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

}  // namespace sconce
