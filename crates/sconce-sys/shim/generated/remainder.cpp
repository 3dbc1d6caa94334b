// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// remainder.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_remainder_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::remainder_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_remainder_Scalar_Tensor(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::remainder_Scalar_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// remainder.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_remainder_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::remainder_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_remainder__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"remainder_.Scalar", self};
  at::_ops::remainder__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_remainder__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"remainder_.Tensor", self};
  at::_ops::remainder__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// remainder.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_remainder_Scalar_Tensor_out(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"remainder.Scalar_Tensor_out", out};
  Outputs outputs{"remainder.Scalar_Tensor_out", {&out}, {other}};
  at::_ops::remainder_Scalar_Tensor_out::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_remainder_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"remainder.Scalar_out", out};
  Outputs outputs{"remainder.Scalar_out", {&out}, {self}};
  at::_ops::remainder_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_remainder_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"remainder.Tensor_out", out};
  Outputs outputs{"remainder.Tensor_out", {&out}, {self, other}};
  at::_ops::remainder_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
