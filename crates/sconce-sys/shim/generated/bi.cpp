// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
SCONCE_EXPORT Status sconce_op_bilinear(
    TensorRef self, TensorRef input2, TensorRef weight, Maybe<TensorRef> bias,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::bilinear::call(self.get(), input2.get(), weight.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(self, input2, weight, bias)

// binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_binary_cross_entropy(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::binary_cross_entropy::call(
      self.get(), target.get(), weight.get(), reduction));
  return ok;
}
SCONCE_CATCH(self, target, weight)

// binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_binary_cross_entropy_out(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, int64_t reduction, TensorMut out,
    Results<>*) try {
  Written written_out{"binary_cross_entropy.out", out};
  Outputs outputs{"binary_cross_entropy.out", {&out}, {self, target, weight}};
  at::_ops::binary_cross_entropy_out::call(
      self.get(), target.get(), weight.get(), reduction, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight, out)

// binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_binary_cross_entropy_backward(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, Results<at::Tensor>* results) try {
  put(results, at::_ops::binary_cross_entropy_backward::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction));
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight)

// binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_binary_cross_entropy_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef target, Maybe<TensorRef> weight,
    int64_t reduction, TensorMut grad_input, Results<>*) try {
  at::_ops::binary_cross_entropy_backward_grad_input::call(
      grad_output.get(), input.get(), target.get(), weight.get(), reduction, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, target, weight, grad_input)

// binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_binary_cross_entropy_with_logits(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, Maybe<TensorRef> pos_weight,
    int64_t reduction, Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::binary_cross_entropy_with_logits::call(
      self.get(), target.get(), weight.get(), pos_weight.get(), reduction));
  return ok;
}
SCONCE_CATCH(self, target, weight, pos_weight)

// binary_cross_entropy_with_logits.out(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_binary_cross_entropy_with_logits_out(
    TensorRef self, TensorRef target, Maybe<TensorRef> weight, Maybe<TensorRef> pos_weight,
    int64_t reduction, TensorMut out, Results<>*) try {
  check::loss(self.get(), target.get());
  Written written_out{"binary_cross_entropy_with_logits.out", out};
  Outputs outputs{
      "binary_cross_entropy_with_logits.out", {&out}, {self, target, weight, pos_weight}};
  at::_ops::binary_cross_entropy_with_logits_out::call(
      self.get(), target.get(), weight.get(), pos_weight.get(), reduction, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, target, weight, pos_weight, out)

// bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
SCONCE_EXPORT Status sconce_op_bincount(
    TensorRef self, Maybe<TensorRef> weights, int64_t minlength, Results<at::Tensor>* results) try {
  put(results, at::_ops::bincount::call(self.get(), weights.get(), minlength));
  return ok;
}
SCONCE_CATCH(self, weights)

// bincount.out(Tensor self, Tensor? weights=None, SymInt minlength=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bincount_out(
    TensorRef self, Maybe<TensorRef> weights, int64_t minlength, TensorMut out, Results<>*) try {
  Written written_out{"bincount.out", out};
  Outputs outputs{"bincount.out", {&out}, {self, weights}};
  at::_ops::bincount_out::call(self.get(), weights.get(), minlength, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weights, out)

// binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_binomial(
    TensorRef self, TensorRef prob, Maybe<Generator> generator, Results<at::Tensor>* results) try {
  put(results, at::_ops::binomial::call(self.get(), prob.get(), generator.get()));
  return ok;
}
SCONCE_CATCH(self, prob)

// binomial.out(Tensor count, Tensor prob, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_binomial_out(
    TensorRef self, TensorRef prob, Maybe<Generator> generator, TensorMut out, Results<>*) try {
  Written written_out{"binomial.out", out};
  Outputs outputs{"binomial.out", {&out}, {self, prob}};
  at::_ops::binomial_out::call(self.get(), prob.get(), generator.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, prob, out)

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
SCONCE_EXPORT Status sconce_op_bitwise_and_Scalar_Tensor_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_and_Scalar_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_and_Tensor_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_left_shift_Scalar_Tensor_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_left_shift_Tensor_Scalar_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_left_shift_Tensor_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_not_out(TensorRef self, TensorMut out, Results<>*) try {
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
SCONCE_EXPORT Status sconce_op_bitwise_or_Scalar_Tensor_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_or_Scalar_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_or_Tensor_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_right_shift_Scalar_Tensor_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_right_shift_Tensor_Scalar_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_right_shift_Tensor_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_xor_Scalar_Tensor_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_xor_Scalar_out(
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
SCONCE_EXPORT Status sconce_op_bitwise_xor_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"bitwise_xor.Tensor_out", out};
  Outputs outputs{"bitwise_xor.Tensor_out", {&out}, {self, other}};
  at::_ops::bitwise_xor_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_blackman_window(
    int64_t window_length, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::blackman_window::call(
      window_length, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_blackman_window_periodic(
    int64_t window_length, bool periodic, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::blackman_window_periodic::call(
      window_length, periodic, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// blackman_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_blackman_window_out(
    int64_t window_length, TensorMut out, Results<>*) try {
  Written written_out{"blackman_window.out", out};
  Outputs outputs{"blackman_window.out", {&out}, {}};
  at::_ops::blackman_window_out::call(window_length, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// blackman_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_blackman_window_periodic_out(
    int64_t window_length, bool periodic, TensorMut out, Results<>*) try {
  Written written_out{"blackman_window.periodic_out", out};
  Outputs outputs{"blackman_window.periodic_out", {&out}, {}};
  at::_ops::blackman_window_periodic_out::call(window_length, periodic, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// block_diag(Tensor[] tensors) -> Tensor
SCONCE_EXPORT Status sconce_op_block_diag(Tensors tensors, Results<at::Tensor>* results) try {
  put(results, at::_ops::block_diag::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// block_diag.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_block_diag_out(Tensors tensors, TensorMut out, Results<>*) try {
  Written written_out{"block_diag.out", out};
  Outputs outputs{"block_diag.out", {&out}, {tensors}};
  at::_ops::block_diag_out::call(tensors.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(tensors, out)

// bmm(Tensor self, Tensor mat2) -> Tensor
SCONCE_EXPORT Status sconce_op_bmm(
    TensorRef self, TensorRef mat2, Results<at::Tensor>* results) try {
  put(results, at::_ops::bmm::call(self.get(), mat2.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor
SCONCE_EXPORT Status sconce_op_bmm_dtype(
    TensorRef self, TensorRef mat2, DType out_dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::bmm_dtype::call(self.get(), mat2.get(), out_dtype.get()));
  return ok;
}
SCONCE_CATCH(self, mat2)

// bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bmm_dtype_out(
    TensorRef self, TensorRef mat2, DType out_dtype, TensorMut out, Results<>*) try {
  Written written_out{"bmm.dtype_out", out};
  Outputs outputs{"bmm.dtype_out", {&out}, {self, mat2}};
  at::_ops::bmm_dtype_out::call(self.get(), mat2.get(), out_dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat2, out)

// bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bmm_out(
    TensorRef self, TensorRef mat2, TensorMut out, Results<>*) try {
  Written written_out{"bmm.out", out};
  Outputs outputs{"bmm.out", {&out}, {self, mat2}};
  at::_ops::bmm_out::call(self.get(), mat2.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mat2, out)

// broadcast_tensors(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_broadcast_tensors(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::broadcast_tensors::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_broadcast_to(
    TensorRef self, Ints size, Results<at::Tensor>* results) try {
  put(results, at::_ops::broadcast_to::call(self.get(), symbolic(size)));
  return ok;
}
SCONCE_CATCH(self)

// bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
SCONCE_EXPORT Status sconce_op_bucketize_Scalar(
    Scalar input, TensorRef boundaries, bool out_int32, bool right,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::bucketize_Scalar::call(input.get(), boundaries.get(), out_int32, right));
  return ok;
}
SCONCE_CATCH(boundaries)

// bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
SCONCE_EXPORT Status sconce_op_bucketize_Tensor(
    TensorRef self, TensorRef boundaries, bool out_int32, bool right,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::bucketize_Tensor::call(self.get(), boundaries.get(), out_int32, right));
  return ok;
}
SCONCE_CATCH(self, boundaries)

// bucketize.Scalar_out(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bucketize_Scalar_out(
    Scalar input, TensorRef boundaries, bool out_int32, bool right, TensorMut out, Results<>*) try {
  Written written_out{"bucketize.Scalar_out", out};
  Outputs outputs{"bucketize.Scalar_out", {&out}, {boundaries}};
  at::_ops::bucketize_Scalar_out::call(input.get(), boundaries.get(), out_int32, right, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(boundaries, out)

// bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_bucketize_Tensor_out(
    TensorRef self, TensorRef boundaries, bool out_int32, bool right, TensorMut out,
    Results<>*) try {
  Written written_out{"bucketize.Tensor_out", out};
  Outputs outputs{"bucketize.Tensor_out", {&out}, {self, boundaries}};
  at::_ops::bucketize_Tensor_out::call(self.get(), boundaries.get(), out_int32, right, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, boundaries, out)

}  // namespace sconce
