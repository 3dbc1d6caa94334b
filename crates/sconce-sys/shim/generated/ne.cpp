// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// ne.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_ne_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::ne_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// ne.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_ne_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::ne_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ne__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"ne_.Scalar", self};
  at::_ops::ne__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ne__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"ne_.Tensor", self};
  at::_ops::ne__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_ne_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"ne.Scalar_out", out};
  Outputs outputs{"ne.Scalar_out", {&out}, {self}};
  at::_ops::ne_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_ne_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"ne.Tensor_out", out};
  Outputs outputs{"ne.Tensor_out", {&out}, {self, other}};
  at::_ops::ne_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
