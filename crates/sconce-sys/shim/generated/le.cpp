// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// le.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_le_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::le_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// le.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_le_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::le_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_le__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"le_.Scalar", self};
  at::_ops::le__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_le__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"le_.Tensor", self};
  at::_ops::le__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_le_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"le.Scalar_out", out};
  Outputs outputs{"le.Scalar_out", {&out}, {self}};
  at::_ops::le_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_le_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"le.Tensor_out", out};
  Outputs outputs{"le.Tensor_out", {&out}, {self, other}};
  at::_ops::le_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
