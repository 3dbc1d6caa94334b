// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_subtract_Scalar(
    TensorRef self, Scalar other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::subtract_Scalar::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self)

// subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_subtract_Tensor(
    TensorRef self, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::subtract_Tensor::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_subtract__Scalar(
    TensorMut self, Scalar other, Scalar alpha, Results<>*) try {
  Written written_self{"subtract_.Scalar", self};
  at::_ops::subtract__Scalar::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_subtract__Tensor(
    TensorMut self, TensorRef other, Scalar alpha, Results<>*) try {
  check::sparse_offset(self.get(), other.get());
  Written written_self{"subtract_.Tensor", self};
  at::_ops::subtract__Tensor::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_subtract_out(
    TensorRef self, TensorRef other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"subtract.out", out};
  Outputs outputs{"subtract.out", {&out}, {self, other}};
  at::_ops::subtract_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
