// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_and_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_and_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_and_Scalar_Tensor(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_and_Scalar_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_and_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_and_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_and__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"bitwise_and_.Scalar", self};
  at::_ops::bitwise_and__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_and__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"bitwise_and_.Tensor", self};
  at::_ops::bitwise_and__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// bitwise_and.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_and_Scalar_Tensor_out(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_and.Scalar_Tensor_out", out};
  Outputs outputs{"bitwise_and.Scalar_Tensor_out", {&out}, {other}};
  at::_ops::bitwise_and_Scalar_Tensor_out::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_and_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_and.Scalar_out", out};
  Outputs outputs{"bitwise_and.Scalar_out", {&out}, {self}};
  at::_ops::bitwise_and_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_and_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_and.Tensor_out", out};
  Outputs outputs{"bitwise_and.Tensor_out", {&out}, {self, other}};
  at::_ops::bitwise_and_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_left_shift_Scalar_Tensor(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_left_shift_Scalar_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_left_shift_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_left_shift_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_left_shift_Tensor_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_left_shift_Tensor_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_left_shift__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"bitwise_left_shift_.Tensor", self};
  at::_ops::bitwise_left_shift__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_left_shift__Tensor_Scalar(
    TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"bitwise_left_shift_.Tensor_Scalar", self};
  at::_ops::bitwise_left_shift__Tensor_Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// bitwise_left_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_left_shift_Scalar_Tensor_out(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_left_shift.Scalar_Tensor_out", out};
  Outputs outputs{"bitwise_left_shift.Scalar_Tensor_out", {&out}, {other}};
  at::_ops::bitwise_left_shift_Scalar_Tensor_out::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_left_shift_Tensor_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_left_shift.Tensor_Scalar_out", out};
  Outputs outputs{"bitwise_left_shift.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::bitwise_left_shift_Tensor_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_left_shift_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_left_shift.Tensor_out", out};
  Outputs outputs{"bitwise_left_shift.Tensor_out", {&out}, {self, other}};
  at::_ops::bitwise_left_shift_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// bitwise_not(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_not(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_not::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// bitwise_not_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_not_(TensorMut self, Results<>*) try {
  Written written_self{"bitwise_not_", self};
  at::_ops::bitwise_not_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_not_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_not.out", out};
  Outputs outputs{"bitwise_not.out", {&out}, {self}};
  at::_ops::bitwise_not_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_or_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_or_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_or_Scalar_Tensor(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_or_Scalar_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_or_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_or_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_or__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"bitwise_or_.Scalar", self};
  at::_ops::bitwise_or__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_or__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"bitwise_or_.Tensor", self};
  at::_ops::bitwise_or__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// bitwise_or.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_or_Scalar_Tensor_out(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_or.Scalar_Tensor_out", out};
  Outputs outputs{"bitwise_or.Scalar_Tensor_out", {&out}, {other}};
  at::_ops::bitwise_or_Scalar_Tensor_out::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_or_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_or.Scalar_out", out};
  Outputs outputs{"bitwise_or.Scalar_out", {&out}, {self}};
  at::_ops::bitwise_or_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_or_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_or.Tensor_out", out};
  Outputs outputs{"bitwise_or.Tensor_out", {&out}, {self, other}};
  at::_ops::bitwise_or_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_right_shift_Scalar_Tensor(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_right_shift_Scalar_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_right_shift_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_right_shift_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_right_shift_Tensor_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_right_shift_Tensor_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_right_shift__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"bitwise_right_shift_.Tensor", self};
  at::_ops::bitwise_right_shift__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_right_shift__Tensor_Scalar(
    TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"bitwise_right_shift_.Tensor_Scalar", self};
  at::_ops::bitwise_right_shift__Tensor_Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// bitwise_right_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_right_shift_Scalar_Tensor_out(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_right_shift.Scalar_Tensor_out", out};
  Outputs outputs{"bitwise_right_shift.Scalar_Tensor_out", {&out}, {other}};
  at::_ops::bitwise_right_shift_Scalar_Tensor_out::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_right_shift_Tensor_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_right_shift.Tensor_Scalar_out", out};
  Outputs outputs{"bitwise_right_shift.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::bitwise_right_shift_Tensor_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_right_shift_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_right_shift.Tensor_out", out};
  Outputs outputs{"bitwise_right_shift.Tensor_out", {&out}, {self, other}};
  at::_ops::bitwise_right_shift_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_xor_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_xor_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_xor_Scalar_Tensor(
    Scalar input, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_xor_Scalar_Tensor::call(input.get(), other.get()));
  return ok;
}
SCONCE_CATCH(other)

// bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_bitwise_xor_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::bitwise_xor_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_xor__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"bitwise_xor_.Scalar", self};
  at::_ops::bitwise_xor__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bitwise_xor__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"bitwise_xor_.Tensor", self};
  at::_ops::bitwise_xor__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// bitwise_xor.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_xor_Scalar_Tensor_out(
    Scalar input, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_xor.Scalar_Tensor_out", out};
  Outputs outputs{"bitwise_xor.Scalar_Tensor_out", {&out}, {other}};
  at::_ops::bitwise_xor_Scalar_Tensor_out::call(input.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(other, out)

// bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_xor_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_xor.Scalar_out", out};
  Outputs outputs{"bitwise_xor.Scalar_out", {&out}, {self}};
  at::_ops::bitwise_xor_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_bitwise_xor_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_xor.Tensor_out", out};
  Outputs outputs{"bitwise_xor.Tensor_out", {&out}, {self, other}};
  at::_ops::bitwise_xor_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

}  // namespace sconce
