// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// ge.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_ge_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::ge_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// ge.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_ge_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::ge_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ge__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"ge_.Scalar", self};
  at::_ops::ge__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ge__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"ge_.Tensor", self};
  at::_ops::ge__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_ge_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"ge.Scalar_out", out};
  Outputs outputs{"ge.Scalar_out", {&out}, {self}};
  at::_ops::ge_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_ge_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"ge.Tensor_out", out};
  Outputs outputs{"ge.Tensor_out", {&out}, {self, other}};
  at::_ops::ge_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
