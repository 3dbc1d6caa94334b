// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
SCONCE_EXPORT Status sconce_op_divide_Scalar_mode(
    TensorRef self, Scalar other, Maybe<Str> rounding_mode, Results<at::Tensor>* results) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  put(results, at::_ops::divide_Scalar_mode::call(self.get(), other.get(), rounding_mode.get()));
  return ok;
}
SCONCE_CATCH(self)

// divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
SCONCE_EXPORT Status sconce_op_divide_Tensor_mode(
    TensorRef self, TensorRef other, Maybe<Str> rounding_mode, Results<at::Tensor>* results) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  put(results, at::_ops::divide_Tensor_mode::call(self.get(), other.get(), rounding_mode.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_divide__Scalar_mode(
    TensorMut self, Scalar other, Maybe<Str> rounding_mode, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_self{"divide_.Scalar_mode", self};
  at::_ops::divide__Scalar_mode::call(self.get(), other.get(), rounding_mode.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_divide__Tensor_mode(
    TensorMut self, TensorRef other, Maybe<Str> rounding_mode, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_self{"divide_.Tensor_mode", self};
  at::_ops::divide__Tensor_mode::call(self.get(), other.get(), rounding_mode.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_divide_out_mode(
    TensorRef self, TensorRef other, Maybe<Str> rounding_mode, TensorMut out, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_out{"divide.out_mode", out};
  Outputs outputs{"divide.out_mode", {&out}, {self, other}};
  at::_ops::divide_out_mode::call(self.get(), other.get(), rounding_mode.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
