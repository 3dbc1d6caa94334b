// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
SCONCE_EXPORT Status sconce_op_searchsorted_Scalar(
    TensorRef self, Scalar input, bool out_int32, bool right, Maybe<Str> side,
    Maybe<TensorRef> sorter, Results<at::Tensor>* results) try {
  put(results, at::_ops::searchsorted_Scalar::call(
      self.get(), input.get(), out_int32, right, side.get(), sorter.get()));
  return ok;
}
SCONCE_CATCH(self, sorter)

// searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
SCONCE_EXPORT Status sconce_op_searchsorted_Tensor(
    TensorRef self, TensorRef input, bool out_int32, bool right, Maybe<Str> side,
    Maybe<TensorRef> sorter, Results<at::Tensor>* results) try {
  put(results, at::_ops::searchsorted_Tensor::call(
      self.get(), input.get(), out_int32, right, side.get(), sorter.get()));
  return ok;
}
SCONCE_CATCH(self, input, sorter)

// searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_searchsorted_Scalar_out(
    TensorRef self, Scalar input, bool out_int32, bool right, Maybe<Str> side,
    Maybe<TensorRef> sorter, TensorMut out, Results<>*) try {
  Written written_out{"searchsorted.Scalar_out", out};
  Outputs outputs{"searchsorted.Scalar_out", {&out}, {self, sorter}};
  at::_ops::searchsorted_Scalar_out::call(
      self.get(), input.get(), out_int32, right, side.get(), sorter.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, sorter, out)

// searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_searchsorted_Tensor_out(
    TensorRef self, TensorRef input, bool out_int32, bool right, Maybe<Str> side,
    Maybe<TensorRef> sorter, TensorMut out, Results<>*) try {
  Written written_out{"searchsorted.Tensor_out", out};
  Outputs outputs{"searchsorted.Tensor_out", {&out}, {self, input, sorter}};
  at::_ops::searchsorted_Tensor_out::call(
      self.get(), input.get(), out_int32, right, side.get(), sorter.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, input, sorter, out)

// segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor
SCONCE_EXPORT Status sconce_op_segment_reduce(
    TensorRef self, Str reduce, Maybe<TensorRef> lengths, Maybe<TensorRef> indices,
    Maybe<TensorRef> offsets, int64_t axis, bool unsafe_, Maybe<Scalar> initial,
    Results<at::Tensor>* results) try {
  check::segments(self.get(), lengths.get(), offsets.get(), axis);
  put(results, at::_ops::segment_reduce::call(
      self.get(), reduce.get(), lengths.get(), indices.get(), offsets.get(), axis, unsafe_,
      initial.get()));
  return ok;
}
SCONCE_CATCH(self, lengths, indices, offsets)

// segment_reduce.out(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_segment_reduce_out(
    TensorRef self, Str reduce, Maybe<TensorRef> lengths, Maybe<TensorRef> indices,
    Maybe<TensorRef> offsets, int64_t axis, bool unsafe_, Maybe<Scalar> initial, TensorMut out,
    Results<>*) try {
  check::segments(self.get(), lengths.get(), offsets.get(), axis);
  Written written_out{"segment_reduce.out", out};
  Outputs outputs{"segment_reduce.out", {&out}, {self, lengths, indices, offsets}};
  at::_ops::segment_reduce_out::call(
      self.get(), reduce.get(), lengths.get(), indices.get(), offsets.get(), axis, unsafe_,
      initial.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, lengths, indices, offsets, out)

// _segment_reduce_backward(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None) -> Tensor
SCONCE_EXPORT Status sconce_op__segment_reduce_backward(
    TensorRef grad, TensorRef output, TensorRef data, Str reduce, Maybe<TensorRef> lengths,
    Maybe<TensorRef> offsets, int64_t axis, Maybe<Scalar> initial,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_segment_reduce_backward::call(
      grad.get(), output.get(), data.get(), reduce.get(), lengths.get(), offsets.get(), axis,
      initial.get()));
  return ok;
}
SCONCE_CATCH(grad, output, data, lengths, offsets)

// _segment_reduce_backward.out(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__segment_reduce_backward_out(
    TensorRef grad, TensorRef output, TensorRef data, Str reduce, Maybe<TensorRef> lengths,
    Maybe<TensorRef> offsets, int64_t axis, Maybe<Scalar> initial, TensorMut out, Results<>*) try {
  at::_ops::_segment_reduce_backward_out::call(
      grad.get(), output.get(), data.get(), reduce.get(), lengths.get(), offsets.get(), axis,
      initial.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad, output, data, lengths, offsets, out)

// select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_select_int(
    TensorRef self, int64_t dim, int64_t index, Results<at::Tensor>* results) try {
  put(results, at::_ops::select_int::call(self.get(), dim, index));
  return ok;
}
SCONCE_CATCH(self)

// select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor
SCONCE_EXPORT Status sconce_op_select_backward(
    TensorRef grad_output, Ints input_sizes, int64_t dim, int64_t index,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::select_backward::call(
      grad_output.get(), symbolic(input_sizes), dim, index));
  return ok;
}
SCONCE_CATCH(grad_output)

// select_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_select_backward_out(
    TensorRef grad_output, Ints input_sizes, int64_t dim, int64_t index, TensorMut out,
    Results<>*) try {
  at::_ops::select_backward_out::call(
      grad_output.get(), symbolic(input_sizes), dim, index, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, out)

// select_copy.int(Tensor self, int dim, SymInt index) -> Tensor
SCONCE_EXPORT Status sconce_op_select_copy_int(
    TensorRef self, int64_t dim, int64_t index, Results<at::Tensor>* results) try {
  put(results, at::_ops::select_copy_int::call(self.get(), dim, index));
  return ok;
}
SCONCE_CATCH(self)

// select_copy.int_out(Tensor self, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_select_copy_int_out(
    TensorRef self, int64_t dim, int64_t index, TensorMut out, Results<>*) try {
  Written written_out{"select_copy.int_out", out};
  Outputs outputs{"select_copy.int_out", {&out}, {self}};
  at::_ops::select_copy_int_out::call(self.get(), dim, index, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor
SCONCE_EXPORT Status sconce_op_select_scatter(
    TensorRef self, TensorRef src, int64_t dim, int64_t index, Results<at::Tensor>* results) try {
  put(results, at::_ops::select_scatter::call(self.get(), src.get(), dim, index));
  return ok;
}
SCONCE_CATCH(self, src)

// select_scatter.out(Tensor self, Tensor src, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_select_scatter_out(
    TensorRef self, TensorRef src, int64_t dim, int64_t index, TensorMut out, Results<>*) try {
  Written written_out{"select_scatter.out", out};
  Outputs outputs{"select_scatter.out", {&out}, {self, src}};
  at::_ops::select_scatter_out::call(self.get(), src.get(), dim, index, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, src, out)

// selu(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_selu(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::selu::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// selu_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_selu_(TensorMut self, Results<>*) try {
  Written written_self{"selu_", self};
  at::_ops::selu_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// set(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_set(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::set::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// set.source_Storage(Tensor self, Storage source) -> Tensor
SCONCE_EXPORT Status sconce_op_set_source_Storage(
    TensorRef input, Storage source, Results<at::Tensor>* results) try {
  put(results, at::_ops::set_source_Storage::call(input.get(), source.get()));
  return ok;
}
SCONCE_CATCH(input)

// set.source_Storage_storage_offset(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor
SCONCE_EXPORT Status sconce_op_set_source_Storage_storage_offset(
    TensorRef input, Storage source, int64_t storage_offset, Ints size, Ints stride,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::set_source_Storage_storage_offset::call(
      input.get(), source.get(), storage_offset, symbolic(size), symbolic(stride)));
  return ok;
}
SCONCE_CATCH(input)

// set.source_Tensor(Tensor self, Tensor source) -> Tensor
SCONCE_EXPORT Status sconce_op_set_source_Tensor(
    TensorRef input, TensorRef source, Results<at::Tensor>* results) try {
  put(results, at::_ops::set_source_Tensor::call(input.get(), source.get()));
  return ok;
}
SCONCE_CATCH(input, source)

// set_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set_(TensorMut self, Results<>*) try {
  Written written_self{"set_", self};
  at::_ops::set_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// set_.source_Storage(Tensor(a!) self, Storage source) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set__source_Storage(
    TensorMut self, Storage source, Results<>*) try {
  check::new_storage(self.get(), source.get());
  Written written_self{"set_.source_Storage", self};
  guard::versioned guard_0{self, source};
  at::_ops::set__source_Storage::call(self.get(), source.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// set_.source_Storage_storage_offset(Tensor(a!) self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set__source_Storage_storage_offset(
    TensorMut self, Storage source, int64_t storage_offset, Ints size, Ints stride,
    Results<>*) try {
  check::new_storage(self.get(), source.get(), storage_offset, symbolic(size), symbolic(stride));
  Written written_self{"set_.source_Storage_storage_offset", self};
  guard::extended guard_0{source};
  guard::versioned guard_1{self, source};
  at::_ops::set__source_Storage_storage_offset::call(
      self.get(), source.get(), storage_offset, symbolic(size), symbolic(stride));
  guard_1.finish();
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set__source_Tensor(
    TensorMut self, TensorRef source, Results<>*) try {
  Written written_self{"set_.source_Tensor", self};
  guard::extended guard_0{source};
  guard::versioned guard_1{self, source};
  at::_ops::set__source_Tensor::call(self.get(), source.get());
  guard_1.finish();
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, source)

// set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set__source_Tensor_storage_offset(
    TensorMut self, TensorRef source, int64_t storage_offset, Ints size, Ints stride,
    Results<>*) try {
  check::new_storage(self.get(), source.get(), storage_offset, symbolic(size), symbolic(stride));
  Written written_self{"set_.source_Tensor_storage_offset", self};
  guard::extended guard_0{source};
  guard::versioned guard_1{self, source};
  at::_ops::set__source_Tensor_storage_offset::call(
      self.get(), source.get(), storage_offset, symbolic(size), symbolic(stride));
  guard_1.finish();
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, source)

// set.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set_out(TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::set_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// set.source_Storage_out(Tensor self, Storage source, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set_source_Storage_out(
    TensorRef input, Storage source, TensorMut out, Results<>*) try {
  at::_ops::set_source_Storage_out::call(input.get(), source.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// set.source_Storage_storage_offset_out(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[], *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set_source_Storage_storage_offset_out(
    TensorRef input, Storage source, int64_t storage_offset, Ints size, Ints stride, TensorMut out,
    Results<>*) try {
  at::_ops::set_source_Storage_storage_offset_out::call(
      input.get(), source.get(), storage_offset, symbolic(size), symbolic(stride), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// set.source_Tensor_out(Tensor self, Tensor source, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set_source_Tensor_out(
    TensorRef input, TensorRef source, TensorMut out, Results<>*) try {
  at::_ops::set_source_Tensor_out::call(input.get(), source.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, source, out)

// set_data(Tensor(a!) self, Tensor new_data) -> ()
SCONCE_EXPORT Status sconce_op_set_data(TensorMut self, TensorRef new_data, Results<>*) try {
  Written written_self{"set_data", self};
  guard::versioned guard_0{self, new_data};
  guard::replaced guard_1{self, new_data};
  at::_ops::set_data::call(self.get(), new_data.get());
  guard_1.finish();
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, new_data)

// sgn(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sgn(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sgn::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sgn_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sgn_(TensorMut self, Results<>*) try {
  Written written_self{"sgn_", self};
  at::_ops::sgn_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sgn_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sgn.out", out};
  Outputs outputs{"sgn.out", {&out}, {self}};
  at::_ops::sgn_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _shape_as_tensor(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__shape_as_tensor(
    TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_shape_as_tensor::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// sigmoid(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sigmoid(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sigmoid::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sigmoid_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sigmoid_(TensorMut self, Results<>*) try {
  Written written_self{"sigmoid_", self};
  at::_ops::sigmoid_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sigmoid_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sigmoid.out", out};
  Outputs outputs{"sigmoid.out", {&out}, {self}};
  at::_ops::sigmoid_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor
SCONCE_EXPORT Status sconce_op_sigmoid_backward(
    TensorRef grad_output, TensorRef output, Results<at::Tensor>* results) try {
  put(results, at::_ops::sigmoid_backward::call(grad_output.get(), output.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output)

// sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sigmoid_backward_grad_input(
    TensorRef grad_output, TensorRef output, TensorMut grad_input, Results<>*) try {
  at::_ops::sigmoid_backward_grad_input::call(grad_output.get(), output.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, grad_input)

// sign(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sign(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sign::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sign_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sign_(TensorMut self, Results<>*) try {
  Written written_self{"sign_", self};
  at::_ops::sign_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sign_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sign.out", out};
  Outputs outputs{"sign.out", {&out}, {self}};
  at::_ops::sign_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// signbit(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_signbit(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::signbit::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_signbit_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"signbit.out", out};
  Outputs outputs{"signbit.out", {&out}, {self}};
  at::_ops::signbit_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// silu(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_silu(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::silu::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// silu_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_silu_(TensorMut self, Results<>*) try {
  Written written_self{"silu_", self};
  at::_ops::silu_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_silu_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"silu.out", out};
  Outputs outputs{"silu.out", {&out}, {self}};
  at::_ops::silu_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// silu_backward(Tensor grad_output, Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_silu_backward(
    TensorRef grad_output, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::silu_backward::call(grad_output.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_silu_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorMut grad_input, Results<>*) try {
  at::_ops::silu_backward_grad_input::call(grad_output.get(), input.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// sin(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sin(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sin::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sin_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sin_(TensorMut self, Results<>*) try {
  Written written_self{"sin_", self};
  at::_ops::sin_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sin_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sin.out", out};
  Outputs outputs{"sin.out", {&out}, {self}};
  at::_ops::sin_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sinc(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sinc(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sinc::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sinc_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sinc_(TensorMut self, Results<>*) try {
  Written written_self{"sinc_", self};
  at::_ops::sinc_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sinc_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sinc.out", out};
  Outputs outputs{"sinc.out", {&out}, {self}};
  at::_ops::sinc_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sinh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_sinh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::sinh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// sinh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sinh_(TensorMut self, Results<>*) try {
  Written written_self{"sinh_", self};
  at::_ops::sinh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sinh_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"sinh.out", out};
  Outputs outputs{"sinh.out", {&out}, {self}};
  at::_ops::sinh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// size.int(Tensor self, int dim) -> int
SCONCE_EXPORT Status sconce_op_size_int(
    TensorRef self, int64_t dim, Results<int64_t>* results) try {
  put(results, at::_ops::size_int::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_slice_Tensor(
    TensorRef self, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::slice_Tensor::call(self.get(), dim, start.get(), end.get(), step));
  return ok;
}
SCONCE_CATCH(self)

// slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor
SCONCE_EXPORT Status sconce_op_slice_backward(
    TensorRef grad_output, Ints input_sizes, int64_t dim, int64_t start, int64_t end, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::slice_backward::call(
      grad_output.get(), symbolic(input_sizes), dim, start, end, step));
  return ok;
}
SCONCE_CATCH(grad_output)

// slice_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_slice_backward_out(
    TensorRef grad_output, Ints input_sizes, int64_t dim, int64_t start, int64_t end, int64_t step,
    TensorMut out, Results<>*) try {
  at::_ops::slice_backward_out::call(
      grad_output.get(), symbolic(input_sizes), dim, start, end, step, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, out)

// slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
SCONCE_EXPORT Status sconce_op_slice_copy_Tensor(
    TensorRef self, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end, int64_t step,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::slice_copy_Tensor::call(self.get(), dim, start.get(), end.get(), step));
  return ok;
}
SCONCE_CATCH(self)

// slice_copy.Tensor_out(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_slice_copy_Tensor_out(
    TensorRef self, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end, int64_t step,
    TensorMut out, Results<>*) try {
  Written written_out{"slice_copy.Tensor_out", out};
  Outputs outputs{"slice_copy.Tensor_out", {&out}, {self}};
  at::_ops::slice_copy_Tensor_out::call(self.get(), dim, start.get(), end.get(), step, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_slice_inverse(
    TensorRef input, TensorRef src, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end,
    int64_t step, Results<at::Tensor>* results) try {
  put(results, at::_ops::slice_inverse::call(
      input.get(), src.get(), dim, start.get(), end.get(), step));
  return ok;
}
SCONCE_CATCH(input, src)

// slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
SCONCE_EXPORT Status sconce_op_slice_scatter(
    TensorRef self, TensorRef src, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end,
    int64_t step, Results<at::Tensor>* results) try {
  put(results, at::_ops::slice_scatter::call(
      self.get(), src.get(), dim, start.get(), end.get(), step));
  return ok;
}
SCONCE_CATCH(self, src)

// slice_scatter.out(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_slice_scatter_out(
    TensorRef self, TensorRef src, int64_t dim, Maybe<int64_t> start, Maybe<int64_t> end,
    int64_t step, TensorMut out, Results<>*) try {
  Written written_out{"slice_scatter.out", out};
  Outputs outputs{"slice_scatter.out", {&out}, {self, src}};
  at::_ops::slice_scatter_out::call(
      self.get(), src.get(), dim, start.get(), end.get(), step, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, src, out)

// slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)
SCONCE_EXPORT Status sconce_op_slogdet(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::slogdet::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)
SCONCE_EXPORT Status sconce_op_slogdet_out(
    TensorRef self, TensorMut sign, TensorMut logabsdet, Results<>*) try {
  Written written_sign{"slogdet.out", sign};
  Written written_logabsdet{"slogdet.out", logabsdet};
  Outputs outputs{"slogdet.out", {&sign, &logabsdet}, {self}};
  at::_ops::slogdet_out::call(self.get(), sign.get(), logabsdet.get());
  outputs.finish();
  written_logabsdet.finish();
  written_sign.finish();
  return ok;
}
SCONCE_CATCH(self, sign, logabsdet)

}  // namespace sconce
