// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// not_equal.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_not_equal_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::not_equal_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// not_equal.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_not_equal_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::not_equal_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_not_equal__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"not_equal_.Scalar", self};
  at::_ops::not_equal__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_not_equal__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"not_equal_.Tensor", self};
  at::_ops::not_equal__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_not_equal_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"not_equal.Scalar_out", out};
  Outputs outputs{"not_equal.Scalar_out", {&out}, {self}};
  at::_ops::not_equal_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_not_equal_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"not_equal.Tensor_out", out};
  Outputs outputs{"not_equal.Tensor_out", {&out}, {self, other}};
  at::_ops::not_equal_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
