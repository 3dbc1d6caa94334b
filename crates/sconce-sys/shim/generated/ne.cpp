// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// ne.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_ne_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::ne_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// ne.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_ne_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::ne_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ne__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"ne_.Scalar", self};
  at::_ops::ne__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ne__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"ne_.Tensor", self};
  at::_ops::ne__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ne_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"ne.Scalar_out", out};
  Outputs outputs{"ne.Scalar_out", {&out}, {self}};
  at::_ops::ne_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ne_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"ne.Tensor_out", out};
  Outputs outputs{"ne.Tensor_out", {&out}, {self, other}};
  at::_ops::ne_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// neg(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_neg(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::neg::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// neg_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_neg_(TensorMut self, Results<>*) try {
  Written written_self{"neg_", self};
  at::_ops::neg_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_neg_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"neg.out", out};
  Outputs outputs{"neg.out", {&out}, {self}};
  at::_ops::neg_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _neg_view(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__neg_view(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_neg_view::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _neg_view_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__neg_view_copy(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_neg_view_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _neg_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__neg_view_copy_out(TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_neg_view_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// negative(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_negative(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::negative::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// negative_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_negative_(TensorMut self, Results<>*) try {
  Written written_self{"negative_", self};
  at::_ops::negative_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_negative_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"negative.out", out};
  Outputs outputs{"negative.out", {&out}, {self}};
  at::_ops::negative_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _nested_compute_contiguous_strides_offsets(Tensor nested_size) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__nested_compute_contiguous_strides_offsets(
    TensorRef nested_size, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_nested_compute_contiguous_strides_offsets::call(nested_size.get()));
  return ok;
}
SCONCE_CATCH(nested_size)

// _nested_from_padded(Tensor padded, Tensor cpu_nested_shape_example, bool fuse_transform_0213=False) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_from_padded(
    TensorRef padded, TensorRef cpu_nested_shape_example, bool fuse_transform_0213,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_from_padded::call(
      padded.get(), cpu_nested_shape_example.get(), fuse_transform_0213));
  return ok;
}
SCONCE_CATCH(padded, cpu_nested_shape_example)

// _nested_from_padded.out(Tensor padded, Tensor cpu_nested_shape_example, bool fuse_transform_0213=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__nested_from_padded_out(
    TensorRef padded, TensorRef cpu_nested_shape_example, bool fuse_transform_0213, TensorMut out,
    Results<>*) try {
  at::_ops::_nested_from_padded_out::call(
      padded.get(), cpu_nested_shape_example.get(), fuse_transform_0213, out.get());
  return ok;
}
SCONCE_CATCH(padded, cpu_nested_shape_example, out)

// _nested_from_padded_and_nested_example(Tensor padded, Tensor nt_example) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_from_padded_and_nested_example(
    TensorRef padded, TensorRef nt_example, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_from_padded_and_nested_example::call(
      padded.get(), nt_example.get()));
  return ok;
}
SCONCE_CATCH(padded, nt_example)

// _nested_from_padded_and_nested_example.out(Tensor padded, Tensor nt_example, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__nested_from_padded_and_nested_example_out(
    TensorRef padded, TensorRef nt_example, TensorMut out, Results<>*) try {
  at::_ops::_nested_from_padded_and_nested_example_out::call(
      padded.get(), nt_example.get(), out.get());
  return ok;
}
SCONCE_CATCH(padded, nt_example, out)

// _nested_from_padded_tensor(Tensor padded, Tensor offsets, Tensor dummy, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None, SymInt? sum_S=None) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_from_padded_tensor(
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
SCONCE_EXPORT Status sconce_op__nested_get_jagged_dummy(
    TensorRef any, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_jagged_dummy::call(any.get()));
  return ok;
}
SCONCE_CATCH(any)

// _nested_get_lengths(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_get_lengths(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_lengths::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_max_seqlen(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_get_max_seqlen(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_max_seqlen::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_min_seqlen(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_get_min_seqlen(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_min_seqlen::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_offsets(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_get_offsets(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_offsets::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_ragged_idx(Tensor self) -> int
SCONCE_EXPORT Status sconce_op__nested_get_ragged_idx(
    TensorRef input, Results<int64_t>* results) try {
  put(results, at::_ops::_nested_get_ragged_idx::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_values(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__nested_get_values(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_values::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_values_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_get_values_copy(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_get_values_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_get_values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__nested_get_values_copy_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_nested_get_values_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _nested_select_backward(Tensor grad_output, Tensor self, int dim, SymInt index) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_select_backward(
    TensorRef grad_output, TensorRef input, int64_t dim, int64_t index,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_select_backward::call(
      grad_output.get(), input.get(), dim, index));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// _nested_sum_backward(Tensor grad, Tensor self, int[1]? dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_sum_backward(
    TensorRef grad, TensorRef input, Maybe<Ints> dim, bool keepdim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_sum_backward::call(grad.get(), input.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(grad, input)

// _nested_tensor_from_mask(Tensor t, Tensor mask, bool mask_check=True) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_tensor_from_mask(
    TensorRef t, TensorRef mask, bool mask_check, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_from_mask::call(t.get(), mask.get(), mask_check));
  return ok;
}
SCONCE_CATCH(t, mask)

// _nested_tensor_from_mask.out(Tensor t, Tensor mask, bool mask_check=True, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__nested_tensor_from_mask_out(
    TensorRef t, TensorRef mask, bool mask_check, TensorMut out, Results<>*) try {
  at::_ops::_nested_tensor_from_mask_out::call(t.get(), mask.get(), mask_check, out.get());
  return ok;
}
SCONCE_CATCH(t, mask, out)

// _nested_tensor_from_mask_left_aligned(Tensor t, Tensor mask) -> bool
SCONCE_EXPORT Status sconce_op__nested_tensor_from_mask_left_aligned(
    TensorRef t, TensorRef mask, Results<bool>* results) try {
  put(results, at::_ops::_nested_tensor_from_mask_left_aligned::call(t.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(t, mask)

// _nested_tensor_from_tensor_list(Tensor[] list, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_tensor_from_tensor_list(
    Tensors list, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_from_tensor_list::call(
      list.get(), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(list)

// _nested_tensor_from_tensor_list.out(Tensor[] list, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__nested_tensor_from_tensor_list_out(
    Tensors list, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, TensorMut out, Results<>*) try {
  at::_ops::_nested_tensor_from_tensor_list_out::call(
      list.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(), out.get());
  return ok;
}
SCONCE_CATCH(list, out)

// _nested_tensor_size(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_tensor_size(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_size::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_tensor_size.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__nested_tensor_size_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_nested_tensor_size_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _nested_tensor_softmax_with_shape(Tensor self, Tensor query) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_tensor_softmax_with_shape(
    TensorRef input, TensorRef query, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_softmax_with_shape::call(input.get(), query.get()));
  return ok;
}
SCONCE_CATCH(input, query)

// _nested_tensor_storage_offsets(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_tensor_storage_offsets(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_storage_offsets::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_tensor_storage_offsets.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__nested_tensor_storage_offsets_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::_nested_tensor_storage_offsets_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _nested_tensor_strides(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_tensor_strides(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_tensor_strides::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// _nested_tensor_strides.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__nested_tensor_strides_out(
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
SCONCE_EXPORT Status sconce_op__nested_view_from_buffer(
    TensorRef input, TensorRef nested_size, TensorRef nested_strides, TensorRef offsets,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_view_from_buffer::call(
      input.get(), nested_size.get(), nested_strides.get(), offsets.get()));
  return ok;
}
SCONCE_CATCH(input, nested_size, nested_strides, offsets)

// _nested_view_from_buffer_copy(Tensor self, Tensor nested_size, Tensor nested_strides, Tensor offsets) -> Tensor
SCONCE_EXPORT Status sconce_op__nested_view_from_buffer_copy(
    TensorRef input, TensorRef nested_size, TensorRef nested_strides, TensorRef offsets,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nested_view_from_buffer_copy::call(
      input.get(), nested_size.get(), nested_strides.get(), offsets.get()));
  return ok;
}
SCONCE_CATCH(input, nested_size, nested_strides, offsets)

// _nested_view_from_buffer_copy.out(Tensor self, Tensor nested_size, Tensor nested_strides, Tensor offsets, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__nested_view_from_buffer_copy_out(
    TensorRef input, TensorRef nested_size, TensorRef nested_strides, TensorRef offsets,
    TensorMut out, Results<>*) try {
  at::_ops::_nested_view_from_buffer_copy_out::call(
      input.get(), nested_size.get(), nested_strides.get(), offsets.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, nested_size, nested_strides, offsets, out)

// _nested_view_from_jagged(Tensor(a) self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__nested_view_from_jagged(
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
SCONCE_EXPORT Status sconce_op__nested_view_from_jagged_copy(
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
SCONCE_EXPORT Status sconce_op__nested_view_from_jagged_copy_out(
    TensorRef input, TensorRef offsets, TensorRef dummy, Maybe<TensorRef> lengths,
    int64_t ragged_idx, Maybe<TensorRef> min_seqlen, Maybe<TensorRef> max_seqlen, TensorMut out,
    Results<>*) try {
  at::_ops::_nested_view_from_jagged_copy_out::call(
      input.get(), offsets.get(), dummy.get(), lengths.get(), ragged_idx, min_seqlen.get(),
      max_seqlen.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, offsets, dummy, lengths, min_seqlen, max_seqlen, out)

// new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_new_empty(
    TensorRef self, Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::new_empty::call(
      self.get(), symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// new_empty.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_new_empty_out(
    TensorRef self, Ints size, TensorMut out, Results<>*) try {
  Written written_out{"new_empty.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"new_empty.out", {&out}, {self}};
  at::_ops::new_empty_out::call(self.get(), symbolic(size), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_new_empty_strided(
    TensorRef self, Ints size, Ints stride, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  guard::zeroed guard_0{results};
  put(results, at::_ops::new_empty_strided::call(
      self.get(), symbolic(size), symbolic(stride), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(self)

// new_empty_strided.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_new_empty_strided_out(
    TensorRef self, Ints size, Ints stride, TensorMut out, Results<>*) try {
  Written written_out{"new_empty_strided.out", out};
  guard::zeroed guard_0{out};
  Outputs outputs{"new_empty_strided.out", {&out}, {self}};
  at::_ops::new_empty_strided_out::call(self.get(), symbolic(size), symbolic(stride), out.get());
  outputs.finish();
  guard_0.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_new_full(
    TensorRef self, Ints size, Scalar fill_value, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::new_full::call(
      self.get(), symbolic(size), fill_value.get(), dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self)

// new_full.out(Tensor self, SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_new_full_out(
    TensorRef self, Ints size, Scalar fill_value, TensorMut out, Results<>*) try {
  Written written_out{"new_full.out", out};
  Outputs outputs{"new_full.out", {&out}, {self}};
  at::_ops::new_full_out::call(self.get(), symbolic(size), fill_value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_new_ones(
    TensorRef self, Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::new_ones::call(
      self.get(), symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self)

// new_ones.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_new_ones_out(
    TensorRef self, Ints size, TensorMut out, Results<>*) try {
  Written written_out{"new_ones.out", out};
  Outputs outputs{"new_ones.out", {&out}, {self}};
  at::_ops::new_ones_out::call(self.get(), symbolic(size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_new_zeros(
    TensorRef self, Ints size, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::new_zeros::call(
      self.get(), symbolic(size), dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self)

// new_zeros.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_new_zeros_out(
    TensorRef self, Ints size, TensorMut out, Results<>*) try {
  Written written_out{"new_zeros.out", out};
  Outputs outputs{"new_zeros.out", {&out}, {self}};
  at::_ops::new_zeros_out::call(self.get(), symbolic(size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _new_zeros_with_same_feature_meta(Tensor self, Tensor other, *, int self_num_batch_dims=0) -> Tensor
SCONCE_EXPORT Status sconce_op__new_zeros_with_same_feature_meta(
    TensorRef input, TensorRef other, int64_t self_num_batch_dims,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_new_zeros_with_same_feature_meta::call(
      input.get(), other.get(), self_num_batch_dims));
  return ok;
}
SCONCE_CATCH(input, other)

// _new_zeros_with_same_feature_meta.out(Tensor self, Tensor other, *, int self_num_batch_dims=0, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__new_zeros_with_same_feature_meta_out(
    TensorRef input, TensorRef other, int64_t self_num_batch_dims, TensorMut out, Results<>*) try {
  at::_ops::_new_zeros_with_same_feature_meta_out::call(
      input.get(), other.get(), self_num_batch_dims, out.get());
  return ok;
}
SCONCE_CATCH(input, other, out)

// nextafter(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_nextafter(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::nextafter::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nextafter_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"nextafter_", self};
  at::_ops::nextafter_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nextafter_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"nextafter.out", out};
  Outputs outputs{"nextafter.out", {&out}, {self, other}};
  at::_ops::nextafter_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
SCONCE_EXPORT Status sconce_op_nll_loss(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, Results<at::Tensor>* results) try {
  put(results, at::_ops::nll_loss::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index));
  return ok;
}
SCONCE_CATCH(self, target, weight)

// nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nll_loss_out(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, TensorMut out, Results<>*) try {
  Written written_out{"nll_loss.out", out};
  Outputs outputs{"nll_loss.out", {&out}, {self, target, weight}};
  at::_ops::nll_loss_out::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight, out)

// nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
SCONCE_EXPORT Status sconce_op_nll_loss2d(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, Results<at::Tensor>* results) try {
  put(results, at::_ops::nll_loss2d::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index));
  return ok;
}
SCONCE_CATCH(self, target, weight)

// nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nll_loss2d_out(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, TensorMut out, Results<>*) try {
  Written written_out{"nll_loss2d.out", out};
  Outputs outputs{"nll_loss2d.out", {&out}, {self, target, weight}};
  at::_ops::nll_loss2d_out::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight, out)

// nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor
SCONCE_EXPORT Status sconce_op_nll_loss2d_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, int64_t ignore_index, TensorRef total_weight,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::nll_loss2d_backward::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction, ignore_index,
      total_weight.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, total_weight)

// nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nll_loss2d_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, int64_t ignore_index, TensorRef total_weight, TensorMut grad_input,
    Results<>*) try {
  at::_ops::nll_loss2d_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction, ignore_index,
      total_weight.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, total_weight, grad_input)

// nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
SCONCE_EXPORT Status sconce_op_nll_loss2d_forward(
    TensorRef input, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::nll_loss2d_forward::call(
      input.get(), target.get(), weight.get(), reduction, ignore_index));
  return ok;
}
SCONCE_CATCH(input, target, weight)

// nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_nll_loss2d_forward_output(
    TensorRef input, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, TensorMut output, TensorMut total_weight, Results<>*) try {
  at::_ops::nll_loss2d_forward_output::call(
      input.get(), target.get(), weight.get(), reduction, ignore_index, output.get(),
      total_weight.get());
  return ok;
}
SCONCE_CATCH(input, target, weight, output, total_weight)

// nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor
SCONCE_EXPORT Status sconce_op_nll_loss_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, int64_t ignore_index, TensorRef total_weight,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::nll_loss_backward::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction, ignore_index,
      total_weight.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, total_weight)

// nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_nll_loss_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, int64_t ignore_index, TensorRef total_weight, TensorMut grad_input,
    Results<>*) try {
  at::_ops::nll_loss_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction, ignore_index,
      total_weight.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, total_weight, grad_input)

// nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
SCONCE_EXPORT Status sconce_op_nll_loss_forward(
    TensorRef input, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::nll_loss_forward::call(
      input.get(), target.get(), weight.get(), reduction, ignore_index));
  return ok;
}
SCONCE_CATCH(input, target, weight)

// nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_nll_loss_forward_output(
    TensorRef input, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, TensorMut output, TensorMut total_weight, Results<>*) try {
  at::_ops::nll_loss_forward_output::call(
      input.get(), target.get(), weight.get(), reduction, ignore_index, output.get(),
      total_weight.get());
  return ok;
}
SCONCE_CATCH(input, target, weight, output, total_weight)

// nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
SCONCE_EXPORT Status sconce_op_nll_loss_nd(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    int64_t ignore_index, Results<at::Tensor>* results) try {
  put(results, at::_ops::nll_loss_nd::call(
      self.get(), target.get(), weight.get(), reduction, ignore_index));
  return ok;
}
SCONCE_CATCH(self, target, weight)

// _nnpack_available() -> bool
SCONCE_EXPORT Status sconce_op__nnpack_available(Results<bool>* results) try {
  put(results, at::_ops::_nnpack_available::call());
  return ok;
}
SCONCE_CATCH()

// _nnpack_spatial_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1) -> Tensor
SCONCE_EXPORT Status sconce_op__nnpack_spatial_convolution(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_nnpack_spatial_convolution::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// _nnpack_spatial_convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__nnpack_spatial_convolution_out(
    TensorRef input, TensorRef weight, Maybe<TensorRef> bias, Ints padding, Ints stride,
    TensorMut out, Results<>*) try {
  at::_ops::_nnpack_spatial_convolution_out::call(
      input.get(), weight.get(), bias.get(), symbolic(padding), symbolic(stride), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// _nnz(Tensor self) -> int
SCONCE_EXPORT Status sconce_op__nnz(TensorRef input, Results<int64_t>* results) try {
  put(results, at::_ops::_nnz::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
