// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// any(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_any(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::any::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_any_dim(
    TensorRef self, int64_t dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::any_dim::call(self.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_any_dims(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::any_dims::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_any_all_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"any.all_out", out};
  Outputs outputs{"any.all_out", {&out}, {self}};
  at::_ops::any_all_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_any_dims_out(
    TensorRef self, Maybe<Ints> dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"any.dims_out", out};
  Outputs outputs{"any.dims_out", {&out}, {self}};
  at::_ops::any_dims_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_any_out(
    TensorRef self, int64_t dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"any.out", out};
  Outputs outputs{"any.out", {&out}, {self}};
  at::_ops::any_out::call(self.get(), dim, keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
