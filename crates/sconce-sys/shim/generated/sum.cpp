// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_sum(
    TensorRef self, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::sum::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_sum_dim_IntList(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::sum_dim_IntList::call(self.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sum_IntList_out(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"sum.IntList_out", out};
  Outputs outputs{"sum.IntList_out", {&out}, {self}};
  at::_ops::sum_IntList_out::call(self.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sum.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sum_out(
    TensorRef self, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"sum.out", out};
  Outputs outputs{"sum.out", {&out}, {self}};
  at::_ops::sum_out::call(self.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sum_to_size(Tensor self, SymInt[] size) -> Tensor
SCONCE_EXPORT Status sconce_op_sum_to_size(
    TensorRef self, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::sum_to_size::call(self.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
