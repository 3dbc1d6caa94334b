// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_embedding(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_embedding_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_embedding_backward(
    TensorRef grad, TensorRef indices, int64_t num_weights, int64_t padding_idx,
    bool scale_grad_by_freq, bool sparse, Results<at::Tensor>* results) try {
  put(results, at::_ops::embedding_backward::call(
      grad.get(), indices.get(), num_weights, padding_idx, scale_grad_by_freq, sparse));
  return ok;
}
SCONCE_CATCH(grad, indices)

// _embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__embedding_bag(
    TensorRef weight, TensorRef indices, TensorRef offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, bool include_last_offset, int64_t padding_idx,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::bags(
      weight.get(), indices.get(), offsets.get(), mode, per_sample_weights.get(),
      include_last_offset);
  guard::packed guard_0{indices};
  guard::packed guard_1{offsets};
  guard::own_indices guard_2{indices, sparse};
  guard::cleared guard_3{};
  put(results, at::_ops::_embedding_bag::call(
      weight.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset, padding_idx));
  guard_3.finish();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(weight, indices, offsets, per_sample_weights)

// _embedding_bag.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__embedding_bag_out(
    TensorRef weight, TensorRef indices, TensorRef offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, bool include_last_offset, int64_t padding_idx,
    TensorMut out0, TensorMut out1, TensorMut out2, TensorMut out3, Results<>*) try {
  check::bags(
      weight.get(), indices.get(), offsets.get(), mode, per_sample_weights.get(),
      include_last_offset);
  guard::packed guard_0{indices};
  guard::packed guard_1{offsets};
  guard::own_indices guard_2{indices, sparse};
  guard::cleared guard_3{};
  at::_ops::_embedding_bag_out::call(
      weight.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset, padding_idx, out0.get(), out1.get(),
      out2.get(), out3.get());
  guard_3.finish();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(weight, indices, offsets, per_sample_weights, out0, out1, out2, out3)

// embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_embedding_bag(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_embedding_bag_padding_idx(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__embedding_bag_backward(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__embedding_bag_dense_backward(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__embedding_bag_dense_backward_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__embedding_bag_forward_only(
    TensorRef weight, TensorRef indices, TensorRef offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, bool include_last_offset, int64_t padding_idx,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::bags(
      weight.get(), indices.get(), offsets.get(), mode, per_sample_weights.get(),
      include_last_offset);
  guard::packed guard_0{indices};
  guard::packed guard_1{offsets};
  guard::own_indices guard_2{indices, sparse};
  guard::cleared guard_3{};
  put(results, at::_ops::_embedding_bag_forward_only::call(
      weight.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset, padding_idx));
  guard_3.finish();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(weight, indices, offsets, per_sample_weights)

// _embedding_bag_forward_only.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__embedding_bag_forward_only_out(
    TensorRef weight, TensorRef indices, TensorRef offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Maybe<TensorRef> per_sample_weights, bool include_last_offset, int64_t padding_idx,
    TensorMut out0, TensorMut out1, TensorMut out2, TensorMut out3, Results<>*) try {
  check::bags(
      weight.get(), indices.get(), offsets.get(), mode, per_sample_weights.get(),
      include_last_offset);
  guard::packed guard_0{indices};
  guard::packed guard_1{offsets};
  guard::own_indices guard_2{indices, sparse};
  guard::cleared guard_3{};
  at::_ops::_embedding_bag_forward_only_out::call(
      weight.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset, padding_idx, out0.get(), out1.get(),
      out2.get(), out3.get());
  guard_3.finish();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(weight, indices, offsets, per_sample_weights, out0, out1, out2, out3)

// _embedding_bag_per_sample_weights_backward(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__embedding_bag_per_sample_weights_backward(
    TensorRef grad, TensorRef weight, TensorRef indices, TensorRef offsets, TensorRef offset2bag,
    int64_t mode, int64_t padding_idx, Results<at::Tensor>* results) try {
  put(results, at::_ops::_embedding_bag_per_sample_weights_backward::call(
      grad.get(), weight.get(), indices.get(), offsets.get(), offset2bag.get(), mode, padding_idx));
  return ok;
}
SCONCE_CATCH(grad, weight, indices, offsets, offset2bag)

// _embedding_bag_per_sample_weights_backward.out(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__embedding_bag_per_sample_weights_backward_out(
    TensorRef grad, TensorRef weight, TensorRef indices, TensorRef offsets, TensorRef offset2bag,
    int64_t mode, int64_t padding_idx, TensorMut out, Results<>*) try {
  at::_ops::_embedding_bag_per_sample_weights_backward_out::call(
      grad.get(), weight.get(), indices.get(), offsets.get(), offset2bag.get(), mode, padding_idx,
      out.get());
  return ok;
}
SCONCE_CATCH(grad, weight, indices, offsets, offset2bag, out)

// _embedding_bag_sparse_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__embedding_bag_sparse_backward(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_embedding_dense_backward(
    TensorRef grad_output, TensorRef indices, int64_t num_weights, int64_t padding_idx,
    bool scale_grad_by_freq, Results<at::Tensor>* results) try {
  put(results, at::_ops::embedding_dense_backward::call(
      grad_output.get(), indices.get(), num_weights, padding_idx, scale_grad_by_freq));
  return ok;
}
SCONCE_CATCH(grad_output, indices)

// embedding_dense_backward.out(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_embedding_dense_backward_out(
    TensorRef grad_output, TensorRef indices, int64_t num_weights, int64_t padding_idx,
    bool scale_grad_by_freq, TensorMut out, Results<>*) try {
  at::_ops::embedding_dense_backward_out::call(
      grad_output.get(), indices.get(), num_weights, padding_idx, scale_grad_by_freq, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, indices, out)

// embedding_renorm(Tensor self, Tensor indices, float max_norm, float norm_type) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_embedding_renorm(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_embedding_renorm_out(
    TensorRef input, TensorRef indices, double max_norm, double norm_type, TensorMut out,
    Results<>*) try {
  at::_ops::embedding_renorm_out::call(input.get(), indices.get(), max_norm, norm_type, out.get());
  return ok;
}
SCONCE_CATCH(input, indices, out)

// embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_embedding_sparse_backward(
    TensorRef grad, TensorRef indices, int64_t num_weights, int64_t padding_idx,
    bool scale_grad_by_freq, Results<at::Tensor>* results) try {
  put(results, at::_ops::embedding_sparse_backward::call(
      grad.get(), indices.get(), num_weights, padding_idx, scale_grad_by_freq));
  return ok;
}
SCONCE_CATCH(grad, indices)

}  // namespace sconce
