// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_rsub_Scalar(
    TensorRef self, Scalar other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::rsub_Scalar::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self)

// rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_rsub_Tensor(
    TensorRef self, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::rsub_Tensor::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// rsub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rsub_Scalar_out(
    TensorRef self, Scalar other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"rsub.Scalar_out", out};
  Outputs outputs{"rsub.Scalar_out", {&out}, {self}};
  at::_ops::rsub_Scalar_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// rsub.Tensor_out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rsub_Tensor_out(
    TensorRef self, TensorRef other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"rsub.Tensor_out", out};
  Outputs outputs{"rsub.Tensor_out", {&out}, {self, other}};
  at::_ops::rsub_Tensor_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
