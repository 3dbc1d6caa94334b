// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// copysign.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_copysign_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::copysign_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// copysign.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_copysign_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::copysign_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copysign__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"copysign_.Scalar", self};
  at::_ops::copysign__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_copysign__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"copysign_.Tensor", self};
  at::_ops::copysign__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_copysign_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"copysign.Scalar_out", out};
  Outputs outputs{"copysign.Scalar_out", {&out}, {self}};
  at::_ops::copysign_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_copysign_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"copysign.out", out};
  Outputs outputs{"copysign.out", {&out}, {self, other}};
  at::_ops::copysign_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
