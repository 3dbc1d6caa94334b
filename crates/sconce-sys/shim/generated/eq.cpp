// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// eq.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_eq_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::eq_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// eq.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_eq_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::eq_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_eq__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"eq_.Scalar", self};
  at::_ops::eq__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_eq__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"eq_.Tensor", self};
  at::_ops::eq__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_eq_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"eq.Scalar_out", out};
  Outputs outputs{"eq.Scalar_out", {&out}, {self}};
  at::_ops::eq_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_eq_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"eq.Tensor_out", out};
  Outputs outputs{"eq.Tensor_out", {&out}, {self, other}};
  at::_ops::eq_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
