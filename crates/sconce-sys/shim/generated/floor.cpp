// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// floor(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_floor(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::floor::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// floor_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_floor_(TensorMut self, Results<>*) try {
  Written written_self{"floor_", self};
  at::_ops::floor_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_floor_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"floor.out", out};
  Outputs outputs{"floor.out", {&out}, {self}};
  at::_ops::floor_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// floor_divide(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_floor_divide(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::floor_divide::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// floor_divide.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_floor_divide_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::floor_divide_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_floor_divide__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"floor_divide_.Scalar", self};
  at::_ops::floor_divide__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_floor_divide__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"floor_divide_.Tensor", self};
  at::_ops::floor_divide__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// floor_divide.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_floor_divide_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"floor_divide.Scalar_out", out};
  Outputs outputs{"floor_divide.Scalar_out", {&out}, {self}};
  at::_ops::floor_divide_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_floor_divide_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"floor_divide.out", out};
  Outputs outputs{"floor_divide.out", {&out}, {self, other}};
  at::_ops::floor_divide_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
