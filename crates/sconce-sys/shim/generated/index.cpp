// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
SCONCE_EXPORT Status sconce_op_index_Tensor(
    TensorRef self, OptionalTensors indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::index_Tensor::call(self.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(self, indices)

// index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_Tensor_out(
    TensorRef self, OptionalTensors indices, TensorMut out, Results<>*) try {
  Written written_out{"index.Tensor_out", out};
  Outputs outputs{"index.Tensor_out", {&out}, {self, indices}};
  at::_ops::index_Tensor_out::call(self.get(), indices.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, indices, out)

// index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_add(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source, Scalar alpha,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  put(results, at::_ops::index_add::call(self.get(), dim, index.get(), source.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_add_(
    TensorMut self, int64_t dim, TensorRef index, TensorRef source, Scalar alpha, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_self{"index_add_", self};
  at::_ops::index_add_::call(self.get(), dim, index.get(), source.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_add_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source, Scalar alpha, TensorMut out,
    Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_out{"index_add.out", out};
  Outputs outputs{"index_add.out", {&out}, {self, index, source}};
  at::_ops::index_add_out::call(
      self.get(), dim, index.get(), source.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, source, out)

// index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor
SCONCE_EXPORT Status sconce_op_index_copy(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  put(results, at::_ops::index_copy::call(self.get(), dim, index.get(), source.get()));
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_copy_(
    TensorMut self, int64_t dim, TensorRef index, TensorRef source, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_self{"index_copy_", self};
  at::_ops::index_copy_::call(self.get(), dim, index.get(), source.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_copy_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source, TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_out{"index_copy.out", out};
  Outputs outputs{"index_copy.out", {&out}, {self, index, source}};
  at::_ops::index_copy_out::call(self.get(), dim, index.get(), source.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, source, out)

// index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
SCONCE_EXPORT Status sconce_op_index_fill_int_Scalar(
    TensorRef self, int64_t dim, TensorRef index, Scalar value, Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  put(results, at::_ops::index_fill_int_Scalar::call(self.get(), dim, index.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, index)

// index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor
SCONCE_EXPORT Status sconce_op_index_fill_int_Tensor(
    TensorRef self, int64_t dim, TensorRef index, TensorRef value,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  put(results, at::_ops::index_fill_int_Tensor::call(self.get(), dim, index.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, index, value)

// index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_fill__int_Scalar(
    TensorMut self, int64_t dim, TensorRef index, Scalar value, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_self{"index_fill_.int_Scalar", self};
  at::_ops::index_fill__int_Scalar::call(self.get(), dim, index.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index)

// index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_fill__int_Tensor(
    TensorMut self, int64_t dim, TensorRef index, TensorRef value, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_self{"index_fill_.int_Tensor", self};
  at::_ops::index_fill__int_Tensor::call(self.get(), dim, index.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, value)

// index_fill.int_Scalar_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_fill_int_Scalar_out(
    TensorRef self, int64_t dim, TensorRef index, Scalar value, TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_out{"index_fill.int_Scalar_out", out};
  Outputs outputs{"index_fill.int_Scalar_out", {&out}, {self, index}};
  at::_ops::index_fill_int_Scalar_out::call(self.get(), dim, index.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, out)

// index_fill.int_Tensor_out(Tensor self, int dim, Tensor index, Tensor value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_fill_int_Tensor_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef value, TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  Written written_out{"index_fill.int_Tensor_out", out};
  Outputs outputs{"index_fill.int_Tensor_out", {&out}, {self, index, value}};
  at::_ops::index_fill_int_Tensor_out::call(self.get(), dim, index.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, value, out)

// index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
SCONCE_EXPORT Status sconce_op_index_put(
    TensorRef self, OptionalTensors indices, TensorRef values, bool accumulate,
    Results<at::Tensor>* results) try {
  check::quantized_put(self.get(), values.get());
  put(results, at::_ops::index_put::call(self.get(), indices.get(), values.get(), accumulate));
  return ok;
}
SCONCE_CATCH(self, indices, values)

// index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_index_put_(
    TensorMut self, OptionalTensors indices, TensorRef values, bool accumulate, Results<>*) try {
  check::quantized_put(self.get(), values.get());
  Written written_self{"index_put_", self};
  at::_ops::index_put_::call(self.get(), indices.get(), values.get(), accumulate);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, indices, values)

// index_put.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_put_out(
    TensorRef self, OptionalTensors indices, TensorRef values, bool accumulate, TensorMut out,
    Results<>*) try {
  check::quantized_put(self.get(), values.get());
  Written written_out{"index_put.out", out};
  Outputs outputs{"index_put.out", {&out}, {self, indices, values}};
  at::_ops::index_put_out::call(self.get(), indices.get(), values.get(), accumulate, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, indices, values, out)

// _index_put_impl(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__index_put_impl(
    TensorRef input, OptionalTensors indices, TensorRef values, bool accumulate, bool unsafe_,
    Results<at::Tensor>* results) try {
  check::quantized_put(input.get(), values.get());
  put(results, at::_ops::_index_put_impl::call(
      input.get(), indices.get(), values.get(), accumulate, unsafe_));
  return ok;
}
SCONCE_CATCH(input, indices, values)

// _index_put_impl_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__index_put_impl_(
    TensorMut input, OptionalTensors indices, TensorRef values, bool accumulate, bool unsafe_,
    Results<>*) try {
  check::quantized_put(input.get(), values.get());
  at::_ops::_index_put_impl_::call(input.get(), indices.get(), values.get(), accumulate, unsafe_);
  return ok;
}
SCONCE_CATCH(input, indices, values)

// _index_put_impl.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__index_put_impl_out(
    TensorRef input, OptionalTensors indices, TensorRef values, bool accumulate, bool unsafe_,
    TensorMut out, Results<>*) try {
  check::quantized_put(input.get(), values.get());
  at::_ops::_index_put_impl_out::call(
      input.get(), indices.get(), values.get(), accumulate, unsafe_, out.get());
  return ok;
}
SCONCE_CATCH(input, indices, values, out)

// index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_reduce(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source, Str reduce, bool include_self,
    Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  put(results, at::_ops::index_reduce::call(
      self.get(), dim, index.get(), source.get(), reduce.get(), include_self));
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_reduce_(
    TensorMut self, int64_t dim, TensorRef index, TensorRef source, Str reduce, bool include_self,
    Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_self{"index_reduce_", self};
  at::_ops::index_reduce_::call(
      self.get(), dim, index.get(), source.get(), reduce.get(), include_self);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, index, source)

// index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_reduce_out(
    TensorRef self, int64_t dim, TensorRef index, TensorRef source, Str reduce, bool include_self,
    TensorMut out, Results<>*) try {
  check::not_mkldnn(index.get());
  check::not_mkldnn(source.get());
  Written written_out{"index_reduce.out", out};
  Outputs outputs{"index_reduce.out", {&out}, {self, index, source}};
  at::_ops::index_reduce_out::call(
      self.get(), dim, index.get(), source.get(), reduce.get(), include_self, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, source, out)

// index_select(Tensor self, int dim, Tensor index) -> Tensor
SCONCE_EXPORT Status sconce_op_index_select(
    TensorRef self, int64_t dim, TensorRef index, Results<at::Tensor>* results) try {
  check::not_mkldnn(index.get());
  put(results, at::_ops::index_select::call(self.get(), dim, index.get()));
  return ok;
}
SCONCE_CATCH(self, index)

// index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_select_out(
    TensorRef self, int64_t dim, TensorRef index, TensorMut out, Results<>*) try {
  check::apart(out.get(), self.get());
  check::apart(out.get(), index.get());
  check::not_self_overlapping(out.get());
  Written written_out{"index_select.out", out};
  Outputs outputs{"index_select.out", {&out}, {self, index}};
  at::_ops::index_select_out::call(self.get(), dim, index.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, index, out)

// index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_index_select_backward(
    TensorRef grad, Ints self_sizes, int64_t dim, TensorRef index,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::index_select_backward::call(
      grad.get(), symbolic(self_sizes), dim, index.get()));
  return ok;
}
SCONCE_CATCH(grad, index)

}  // namespace sconce
