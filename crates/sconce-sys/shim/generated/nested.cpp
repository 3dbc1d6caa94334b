// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _nested_compute_contiguous_strides_offsets(Tensor nested_size) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_compute_contiguous_strides_offsets(
    TensorRef nested_size, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_nested_compute_contiguous_strides_offsets::call(nested_size.get()));
  return ok;
}
SCONCE_CATCH(nested_size)

// _nested_from_padded(Tensor padded, Tensor cpu_nested_shape_example, bool fuse_transform_0213=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_from_padded(
    TensorRef padded, TensorRef cpu_nested_shape_example, bool fuse_transform_0213,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_from_padded::call(
      padded.get(), cpu_nested_shape_example.get(), fuse_transform_0213));
  return ok;
}
SCONCE_CATCH(padded, cpu_nested_shape_example)

// _nested_from_padded.out(Tensor padded, Tensor cpu_nested_shape_example, bool fuse_transform_0213=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_from_padded_out(
    TensorRef padded, TensorRef cpu_nested_shape_example, bool fuse_transform_0213, TensorMut out,
    Results<>*) try {
  at::_ops::_nested_from_padded_out::call(
      padded.get(), cpu_nested_shape_example.get(), fuse_transform_0213, out.get());
  return ok;
}
SCONCE_CATCH(padded, cpu_nested_shape_example, out)

// _nested_from_padded_and_nested_example(Tensor padded, Tensor nt_example) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_from_padded_and_nested_example(
    TensorRef padded, TensorRef nt_example, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_from_padded_and_nested_example::call(
      padded.get(), nt_example.get()));
  return ok;
}
SCONCE_CATCH(padded, nt_example)

// _nested_from_padded_and_nested_example.out(Tensor padded, Tensor nt_example, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_from_padded_and_nested_example_out(
    TensorRef padded, TensorRef nt_example, TensorMut out, Results<>*) try {
  at::_ops::_nested_from_padded_and_nested_example_out::call(
      padded.get(), nt_example.get(), out.get());
  return ok;
}
SCONCE_CATCH(padded, nt_example, out)

// _nested_from_padded_tensor(Tensor padded, Tensor offsets, Tensor dummy, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None, SymInt? sum_S=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_from_padded_tensor(
    TensorRef padded, TensorRef offsets, TensorRef dummy, int64_t ragged_idx,
    Maybe<TensorRef> min_seqlen, Maybe<TensorRef> max_seqlen, Maybe<int64_t> sum_s,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_from_padded_tensor::call(
      padded.get(), offsets.get(), dummy.get(), ragged_idx, min_seqlen.get(), max_seqlen.get(),
      sum_s.get()));
  return ok;
}
SCONCE_CATCH(padded, offsets, dummy, min_seqlen, max_seqlen)

// _nested_get_jagged_dummy(Tensor any) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_get_jagged_dummy(
    TensorRef any, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_jagged_dummy::call(any.get()));
  return ok;
}
SCONCE_CATCH(any)

// _nested_get_lengths(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_get_lengths(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_lengths::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_max_seqlen(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_get_max_seqlen(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_max_seqlen::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_min_seqlen(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_get_min_seqlen(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_min_seqlen::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_offsets(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_get_offsets(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_offsets::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_ragged_idx(Tensor self) -> int
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_get_ragged_idx(
    TensorRef input, Results<int64_t>* results) try {
  put(results, at::_ops::_nested_get_ragged_idx::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_values(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_get_values(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_values::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_values_copy(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_get_values_copy(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_values_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_get_values_copy_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_nested_get_values_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _nested_select_backward(Tensor grad_output, Tensor self, int dim, SymInt index) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_select_backward(
    TensorRef grad_output, TensorRef input, int64_t dim, int64_t index,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_select_backward::call(
      grad_output.get(), input.get(), dim, index));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// _nested_sum_backward(Tensor grad, Tensor self, int[1]? dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_sum_backward(
    TensorRef grad, TensorRef input, Maybe<Ints> dim, bool keepdim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_sum_backward::call(grad.get(), input.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(grad, input)

// _nested_tensor_from_mask(Tensor t, Tensor mask, bool mask_check=True) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_from_mask(
    TensorRef t, TensorRef mask, bool mask_check, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_from_mask::call(t.get(), mask.get(), mask_check));
  return ok;
}
SCONCE_CATCH(t, mask)

// _nested_tensor_from_mask.out(Tensor t, Tensor mask, bool mask_check=True, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_from_mask_out(
    TensorRef t, TensorRef mask, bool mask_check, TensorMut out, Results<>*) try {
  at::_ops::_nested_tensor_from_mask_out::call(t.get(), mask.get(), mask_check, out.get());
  return ok;
}
SCONCE_CATCH(t, mask, out)

// _nested_tensor_from_mask_left_aligned(Tensor t, Tensor mask) -> bool
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_from_mask_left_aligned(
    TensorRef t, TensorRef mask, Results<bool>* results) try {
  put(results, at::_ops::_nested_tensor_from_mask_left_aligned::call(t.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(t, mask)

// _nested_tensor_from_tensor_list(Tensor[] list, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_from_tensor_list(
    Tensors list, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_from_tensor_list::call(
      list.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(list)

// _nested_tensor_from_tensor_list.out(Tensor[] list, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_from_tensor_list_out(
    Tensors list, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, TensorMut out, Results<>*) try {
  at::_ops::_nested_tensor_from_tensor_list_out::call(
      list.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(), out.get());
  return ok;
}
SCONCE_CATCH(list, out)

// _nested_tensor_size(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_size(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_size::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_tensor_size.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_size_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_nested_tensor_size_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _nested_tensor_softmax_with_shape(Tensor self, Tensor query) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_softmax_with_shape(
    TensorRef input, TensorRef query, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_softmax_with_shape::call(input.get(), query.get()));
  return ok;
}
SCONCE_CATCH(input, query)

// _nested_tensor_storage_offsets(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_storage_offsets(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_storage_offsets::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_tensor_storage_offsets.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_storage_offsets_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_nested_tensor_storage_offsets_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _nested_tensor_strides(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_strides(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_strides::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_tensor_strides.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_tensor_strides_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_nested_tensor_strides_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_nested_to_padded_tensor(
    TensorRef self, double padding, Maybe<Ints> output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::nested_to_padded_tensor::call(self.get(), padding, output_size.get()));
  return ok;
}
SCONCE_CATCH(self)

// _nested_view_from_buffer(Tensor(a) self, Tensor nested_size, Tensor nested_strides, Tensor offsets) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_view_from_buffer(
    TensorRef input, TensorRef nested_size, TensorRef nested_strides, TensorRef offsets,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_view_from_buffer::call(
      input.get(), nested_size.get(), nested_strides.get(), offsets.get()));
  return ok;
}
SCONCE_CATCH(input, nested_size, nested_strides, offsets)

// _nested_view_from_buffer_copy(Tensor self, Tensor nested_size, Tensor nested_strides, Tensor offsets) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_view_from_buffer_copy(
    TensorRef input, TensorRef nested_size, TensorRef nested_strides, TensorRef offsets,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_view_from_buffer_copy::call(
      input.get(), nested_size.get(), nested_strides.get(), offsets.get()));
  return ok;
}
SCONCE_CATCH(input, nested_size, nested_strides, offsets)

// _nested_view_from_buffer_copy.out(Tensor self, Tensor nested_size, Tensor nested_strides, Tensor offsets, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_view_from_buffer_copy_out(
    TensorRef input, TensorRef nested_size, TensorRef nested_strides, TensorRef offsets,
    TensorMut out, Results<>*) try {
  at::_ops::_nested_view_from_buffer_copy_out::call(
      input.get(), nested_size.get(), nested_strides.get(), offsets.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, nested_size, nested_strides, offsets, out)

// _nested_view_from_jagged(Tensor(a) self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None) -> Tensor(a)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_view_from_jagged(
    TensorRef input, TensorRef offsets, TensorRef dummy, Maybe<TensorRef> lengths,
    int64_t ragged_idx, Maybe<TensorRef> min_seqlen, Maybe<TensorRef> max_seqlen,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_view_from_jagged::call(
      input.get(), offsets.get(), dummy.get(), lengths.get(), ragged_idx, min_seqlen.get(),
      max_seqlen.get()));
  return ok;
}
SCONCE_CATCH(input, offsets, dummy, lengths, min_seqlen, max_seqlen)

// _nested_view_from_jagged_copy(Tensor self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_view_from_jagged_copy(
    TensorRef input, TensorRef offsets, TensorRef dummy, Maybe<TensorRef> lengths,
    int64_t ragged_idx, Maybe<TensorRef> min_seqlen, Maybe<TensorRef> max_seqlen,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_view_from_jagged_copy::call(
      input.get(), offsets.get(), dummy.get(), lengths.get(), ragged_idx, min_seqlen.get(),
      max_seqlen.get()));
  return ok;
}
SCONCE_CATCH(input, offsets, dummy, lengths, min_seqlen, max_seqlen)

// _nested_view_from_jagged_copy.out(Tensor self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__nested_view_from_jagged_copy_out(
    TensorRef input, TensorRef offsets, TensorRef dummy, Maybe<TensorRef> lengths,
    int64_t ragged_idx, Maybe<TensorRef> min_seqlen, Maybe<TensorRef> max_seqlen, TensorMut out,
    Results<>*) try {
  at::_ops::_nested_view_from_jagged_copy_out::call(
      input.get(), offsets.get(), dummy.get(), lengths.get(), ragged_idx, min_seqlen.get(),
      max_seqlen.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, offsets, dummy, lengths, min_seqlen, max_seqlen, out)

}  // namespace sconce
