// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// true_divide.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_true_divide_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::true_divide_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// true_divide.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_true_divide_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::true_divide_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_true_divide__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"true_divide_.Scalar", self};
  at::_ops::true_divide__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_true_divide__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"true_divide_.Tensor", self};
  at::_ops::true_divide__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_true_divide_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"true_divide.out", out};
  Outputs outputs{"true_divide.out", {&out}, {self, other}};
  at::_ops::true_divide_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
