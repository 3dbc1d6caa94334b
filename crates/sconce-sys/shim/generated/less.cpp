// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// less.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_less_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::less_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// less.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_less_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::less_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_less__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"less_.Scalar", self};
  at::_ops::less__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_less__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"less_.Tensor", self};
  at::_ops::less__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_less_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"less.Scalar_out", out};
  Outputs outputs{"less.Scalar_out", {&out}, {self}};
  at::_ops::less_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_less_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"less.Tensor_out", out};
  Outputs outputs{"less.Tensor_out", {&out}, {self, other}};
  at::_ops::less_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// less_equal.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_less_equal_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::less_equal_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// less_equal.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_less_equal_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::less_equal_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_less_equal__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"less_equal_.Scalar", self};
  at::_ops::less_equal__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_less_equal__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"less_equal_.Tensor", self};
  at::_ops::less_equal__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_less_equal_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"less_equal.Scalar_out", out};
  Outputs outputs{"less_equal.Scalar_out", {&out}, {self}};
  at::_ops::less_equal_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_less_equal_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"less_equal.Tensor_out", out};
  Outputs outputs{"less_equal.Tensor_out", {&out}, {self, other}};
  at::_ops::less_equal_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
