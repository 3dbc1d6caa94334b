// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// unsqueeze(Tensor(a) self, int dim) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_unsqueeze(
    TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::unsqueeze::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_unsqueeze_(TensorMut self, int64_t dim, Results<>*) try {
  Written written_self{"unsqueeze_", self};
  at::_ops::unsqueeze_::call(self.get(), dim);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// unsqueeze_copy(Tensor self, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op_unsqueeze_copy(
    TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::unsqueeze_copy::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// unsqueeze_copy.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_unsqueeze_copy_out(
    TensorRef self, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"unsqueeze_copy.out", out};
  Outputs outputs{"unsqueeze_copy.out", {&out}, {self}};
  at::_ops::unsqueeze_copy_out::call(self.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
