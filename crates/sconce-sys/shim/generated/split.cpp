// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_split_Tensor(
    TensorRef self, int64_t split_size, int64_t dim,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::split_Tensor::call(self.get(), split_size, dim));
  return ok;
}
SCONCE_CATCH(self)

// split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_split_sizes(
    TensorRef self, Ints split_size, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::split_sizes::call(self.get(), symbolic(split_size), dim));
  return ok;
}
SCONCE_CATCH(self)

// split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
SCONCE_EXPORT Status sconce_op_split_copy_Tensor(
    TensorRef self, int64_t split_size, int64_t dim,
    Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::split_copy_Tensor::call(self.get(), split_size, dim));
  return ok;
}
SCONCE_CATCH(self)

// split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_split_copy_Tensor_out(
    TensorRef self, int64_t split_size, int64_t dim, Tensors out, Results<>*) try {
  WrittenList written_out{"split_copy.Tensor_out", out};
  at::_ops::split_copy_Tensor_out::call(self.get(), split_size, dim, out.get());
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]
SCONCE_EXPORT Status sconce_op_split_with_sizes(
    TensorRef self, Ints split_sizes, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::split_with_sizes::call(self.get(), symbolic(split_sizes), dim));
  return ok;
}
SCONCE_CATCH(self)

// split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
SCONCE_EXPORT Status sconce_op_split_with_sizes_copy(
    TensorRef self, Ints split_sizes, int64_t dim, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::split_with_sizes_copy::call(self.get(), symbolic(split_sizes), dim));
  return ok;
}
SCONCE_CATCH(self)

// split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_split_with_sizes_copy_out(
    TensorRef self, Ints split_sizes, int64_t dim, Tensors out, Results<>*) try {
  WrittenList written_out{"split_with_sizes_copy.out", out};
  at::_ops::split_with_sizes_copy_out::call(self.get(), symbolic(split_sizes), dim, out.get());
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
