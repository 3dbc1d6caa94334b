// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unsafe_chunk(
    TensorRef input, int64_t chunks, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unsafe_chunk::call(input.get(), chunks, dim));
  return ok;
}
SCONCE_CATCH(input)

// _unsafe_index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unsafe_index_Tensor(
    TensorRef input, OptionalTensors indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::_unsafe_index_Tensor::call(input.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(input, indices)

// _unsafe_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unsafe_index_put(
    TensorRef input, OptionalTensors indices, TensorRef values, bool accumulate,
    Results<at::Tensor>* results) try {
  check::quantized_put(input.get(), values.get());
  put(results, at::_ops::_unsafe_index_put::call(
      input.get(), indices.get(), values.get(), accumulate));
  return ok;
}
SCONCE_CATCH(input, indices, values)

// _unsafe_masked_index(Tensor self, Tensor mask, Tensor?[] indices, Scalar fill) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unsafe_masked_index(
    TensorRef input, TensorRef mask, OptionalTensors indices, Scalar fill,
    Results<at::Tensor>* results) try {
  check::index_count(input.get(), indices.get());
  put(results, at::_ops::_unsafe_masked_index::call(
      input.get(), mask.get(), indices.get(), fill.get()));
  return ok;
}
SCONCE_CATCH(input, mask, indices)

// _unsafe_masked_index_put_accumulate(Tensor self, Tensor mask, Tensor?[] indices, Tensor values) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unsafe_masked_index_put_accumulate(
    TensorRef input, TensorRef mask, OptionalTensors indices, TensorRef values,
    Results<at::Tensor>* results) try {
  check::quantized_put(input.get(), values.get());
  check::index_count(input.get(), indices.get());
  put(results, at::_ops::_unsafe_masked_index_put_accumulate::call(
      input.get(), mask.get(), indices.get(), values.get()));
  return ok;
}
SCONCE_CATCH(input, mask, indices, values)

// unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unsafe_split_Tensor(
    TensorRef input, int64_t split_size, int64_t dim,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unsafe_split_Tensor::call(input.get(), split_size, dim));
  return ok;
}
SCONCE_CATCH(input)

// unsafe_split.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unsafe_split_Tensor_out(
    TensorRef input, int64_t split_size, int64_t dim, Tensors out, Results<>*) try {
  at::_ops::unsafe_split_Tensor_out::call(input.get(), split_size, dim, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unsafe_split_with_sizes(
    TensorRef input, Ints split_sizes, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::unsafe_split_with_sizes::call(input.get(), symbolic(split_sizes), dim));
  return ok;
}
SCONCE_CATCH(input)

// unsafe_split_with_sizes.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unsafe_split_with_sizes_out(
    TensorRef input, Ints split_sizes, int64_t dim, Tensors out, Results<>*) try {
  at::_ops::unsafe_split_with_sizes_out::call(input.get(), symbolic(split_sizes), dim, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _unsafe_view(Tensor self, SymInt[] size) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unsafe_view(
    TensorRef input, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::_unsafe_view::call(input.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(input)

// _unsafe_view.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__unsafe_view_out(
    TensorRef input, Ints size, TensorMut out, Results<>*) try {
  at::_ops::_unsafe_view_out::call(input.get(), symbolic(size), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
