// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// all(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_all(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::all::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_all_dim(
    TensorRef self, int64_t dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::all_dim::call(self.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_all_dims(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::all_dims::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_all_all_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"all.all_out", out};
  Outputs outputs{"all.all_out", {&out}, {self}};
  at::_ops::all_all_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_all_dims_out(
    TensorRef self, Maybe<Ints> dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"all.dims_out", out};
  Outputs outputs{"all.dims_out", {&out}, {self}};
  at::_ops::all_dims_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_all_out(
    TensorRef self, int64_t dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"all.out", out};
  Outputs outputs{"all.out", {&out}, {self}};
  at::_ops::all_out::call(self.get(), dim, keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
