// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// nuclear_norm(Tensor self, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_nuclear_norm(
    TensorRef self, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::nuclear_norm::call(self.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_nuclear_norm_dim(
    TensorRef self, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::nuclear_norm_dim::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nuclear_norm_dim_out(
    TensorRef self, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"nuclear_norm.dim_out", out};
  Outputs outputs{"nuclear_norm.dim_out", {&out}, {self}};
  at::_ops::nuclear_norm_dim_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_nuclear_norm_out(
    TensorRef self, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"nuclear_norm.out", out};
  Outputs outputs{"nuclear_norm.out", {&out}, {self}};
  at::_ops::nuclear_norm_out::call(self.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
