// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_sub_Scalar(
    TensorRef self, Scalar other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::sub_Scalar::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self)

// sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
SCONCE_EXPORT Status sconce_op_sub_Tensor(
    TensorRef self, TensorRef other, Scalar alpha, Results<at::Tensor>* results) try {
  put(results, at::_ops::sub_Tensor::call(self.get(), other.get(), alpha.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sub__Scalar(
    TensorMut self, Scalar other, Scalar alpha, Results<>*) try {
  Written written_self{"sub_.Scalar", self};
  at::_ops::sub__Scalar::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_sub__Tensor(
    TensorMut self, TensorRef other, Scalar alpha, Results<>*) try {
  check::sparse_offset(self.get(), other.get());
  Written written_self{"sub_.Tensor", self};
  at::_ops::sub__Tensor::call(self.get(), other.get(), alpha.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// sub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sub_Scalar_out(
    TensorRef self, Scalar other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"sub.Scalar_out", out};
  Outputs outputs{"sub.Scalar_out", {&out}, {self}};
  at::_ops::sub_Scalar_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_sub_out(
    TensorRef self, TensorRef other, Scalar alpha, TensorMut out, Results<>*) try {
  Written written_out{"sub.out", out};
  Outputs outputs{"sub.out", {&out}, {self, other}};
  at::_ops::sub_out::call(self.get(), other.get(), alpha.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
