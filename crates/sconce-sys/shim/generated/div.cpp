// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
SCONCE_EXPORT Status sconce_op_div_Scalar_mode(
    TensorRef self, Scalar other, Maybe<Str> rounding_mode, Results<at::Tensor>* results) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  put(results, at::_ops::div_Scalar_mode::call(self.get(), other.get(), rounding_mode.get()));
  return ok;
}
SCONCE_CATCH(self)

// div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
SCONCE_EXPORT Status sconce_op_div_Tensor_mode(
    TensorRef self, TensorRef other, Maybe<Str> rounding_mode, Results<at::Tensor>* results) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  put(results, at::_ops::div_Tensor_mode::call(self.get(), other.get(), rounding_mode.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_div__Scalar_mode(
    TensorMut self, Scalar other, Maybe<Str> rounding_mode, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_self{"div_.Scalar_mode", self};
  at::_ops::div__Scalar_mode::call(self.get(), other.get(), rounding_mode.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_div__Tensor_mode(
    TensorMut self, TensorRef other, Maybe<Str> rounding_mode, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_self{"div_.Tensor_mode", self};
  at::_ops::div__Tensor_mode::call(self.get(), other.get(), rounding_mode.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// div.Scalar_mode_out(Tensor self, Scalar other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_div_Scalar_mode_out(
    TensorRef self, Scalar other, Maybe<Str> rounding_mode, TensorMut out, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_out{"div.Scalar_mode_out", out};
  Outputs outputs{"div.Scalar_mode_out", {&out}, {self}};
  at::_ops::div_Scalar_mode_out::call(self.get(), other.get(), rounding_mode.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_div_out_mode(
    TensorRef self, TensorRef other, Maybe<Str> rounding_mode, TensorMut out, Results<>*) try {
  check::quotient(self.get(), other.get(), rounding_mode.get());
  Written written_out{"div.out_mode", out};
  Outputs outputs{"div.out_mode", {&out}, {self, other}};
  at::_ops::div_out_mode::call(self.get(), other.get(), rounding_mode.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
