// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_as_strided(
    TensorRef self, Ints size, Ints stride, Maybe<int64_t> storage_offset,
    Results<at::Tensor>* results) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  put(results, at::_ops::as_strided::call(
      self.get(), symbolic(size), symbolic(stride), storage_offset.get()));
  return ok;
}
SCONCE_CATCH(self)

// as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_as_strided_(
    TensorMut self, Ints size, Ints stride, Maybe<int64_t> storage_offset, Results<>*) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  Written written_self{"as_strided_", self};
  at::_ops::as_strided_::call(self.get(), symbolic(size), symbolic(stride), storage_offset.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
SCONCE_EXPORT Status sconce_op_as_strided_copy(
    TensorRef self, Ints size, Ints stride, Maybe<int64_t> storage_offset,
    Results<at::Tensor>* results) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  put(results, at::_ops::as_strided_copy::call(
      self.get(), symbolic(size), symbolic(stride), storage_offset.get()));
  return ok;
}
SCONCE_CATCH(self)

// as_strided_copy.out(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_as_strided_copy_out(
    TensorRef self, Ints size, Ints stride, Maybe<int64_t> storage_offset, TensorMut out,
    Results<>*) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  Written written_out{"as_strided_copy.out", out};
  Outputs outputs{"as_strided_copy.out", {&out}, {self}};
  at::_ops::as_strided_copy_out::call(
      self.get(), symbolic(size), symbolic(stride), storage_offset.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_as_strided_scatter(
    TensorRef self, TensorRef src, Ints size, Ints stride, Maybe<int64_t> storage_offset,
    Results<at::Tensor>* results) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  put(results, at::_ops::as_strided_scatter::call(
      self.get(), src.get(), symbolic(size), symbolic(stride), storage_offset.get()));
  return ok;
}
SCONCE_CATCH(self, src)

// as_strided_scatter.out(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_as_strided_scatter_out(
    TensorRef self, TensorRef src, Ints size, Ints stride, Maybe<int64_t> storage_offset,
    TensorMut out, Results<>*) try {
  check::view(symbolic(size), symbolic(stride), storage_offset.get());
  Written written_out{"as_strided_scatter.out", out};
  Outputs outputs{"as_strided_scatter.out", {&out}, {self, src}};
  at::_ops::as_strided_scatter_out::call(
      self.get(), src.get(), symbolic(size), symbolic(stride), storage_offset.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, src, out)

}  // namespace sconce
