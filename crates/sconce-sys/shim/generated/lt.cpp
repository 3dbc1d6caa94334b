// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// lt.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_lt_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::lt_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// lt.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_lt_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::lt_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lt__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"lt_.Scalar", self};
  at::_ops::lt__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lt__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"lt_.Tensor", self};
  at::_ops::lt__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lt_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"lt.Scalar_out", out};
  Outputs outputs{"lt.Scalar_out", {&out}, {self}};
  at::_ops::lt_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lt_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"lt.Tensor_out", out};
  Outputs outputs{"lt.Tensor_out", {&out}, {self, other}};
  at::_ops::lt_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
