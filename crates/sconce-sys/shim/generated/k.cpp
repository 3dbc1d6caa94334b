// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_kaiser_window(
    int64_t window_length, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::kaiser_window::call(
      window_length, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_kaiser_window_beta(
    int64_t window_length, bool periodic, double beta, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::kaiser_window_beta::call(
      window_length, periodic, beta, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_kaiser_window_periodic(
    int64_t window_length, bool periodic, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::kaiser_window_periodic::call(
      window_length, periodic, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// kaiser_window.beta_out(int window_length, bool periodic, float beta, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_kaiser_window_beta_out(
    int64_t window_length, bool periodic, double beta, TensorMut out, Results<>*) try {
  Written written_out{"kaiser_window.beta_out", out};
  Outputs outputs{"kaiser_window.beta_out", {&out}, {}};
  at::_ops::kaiser_window_beta_out::call(window_length, periodic, beta, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// kaiser_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_kaiser_window_out(
    int64_t window_length, TensorMut out, Results<>*) try {
  Written written_out{"kaiser_window.out", out};
  Outputs outputs{"kaiser_window.out", {&out}, {}};
  at::_ops::kaiser_window_out::call(window_length, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// kaiser_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_kaiser_window_periodic_out(
    int64_t window_length, bool periodic, TensorMut out, Results<>*) try {
  Written written_out{"kaiser_window.periodic_out", out};
  Outputs outputs{"kaiser_window.periodic_out", {&out}, {}};
  at::_ops::kaiser_window_periodic_out::call(window_length, periodic, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor
SCONCE_EXPORT Status sconce_op_kl_div(
    TensorRef self, TensorRef target, int64_t reduction, bool log_target,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  check::sparse_product(self.get(), target.get());
  put(results, at::_ops::kl_div::call(self.get(), target.get(), reduction, log_target));
  return ok;
}
SCONCE_CATCH(self, target)

// kron(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_kron(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::kron::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_kron_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"kron.out", out};
  Outputs outputs{"kron.out", {&out}, {self, other}};
  at::_ops::kron_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_kthvalue(
    TensorRef self, int64_t k, int64_t dim, bool keepdim,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::kthvalue::call(self.get(), k, dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT Status sconce_op_kthvalue_values(
    TensorRef self, int64_t k, int64_t dim, bool keepdim, TensorMut values, TensorMut indices,
    Results<>*) try {
  check::apart(values.get(), self.get());
  Written written_values{"kthvalue.values", values};
  Written written_indices{"kthvalue.values", indices};
  Outputs outputs{"kthvalue.values", {&values, &indices}, {self}};
  at::_ops::kthvalue_values::call(self.get(), k, dim, keepdim, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

// l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_l1_loss(
    TensorRef self, TensorRef target, int64_t reduction, Results<at::Tensor>* results) try {
  check::loss(self.get(), target.get());
  put(results, at::_ops::l1_loss::call(self.get(), target.get(), reduction));
  return ok;
}
SCONCE_CATCH(self, target)

// layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor
SCONCE_EXPORT Status sconce_op_layer_norm(
    TensorRef self, Ints normalized_shape, Maybe<TensorRef> weight, Maybe<TensorRef> bias,
    double eps, bool cudnn_enable, Results<at::Tensor>* results) try {
  put(results, at::_ops::layer_norm::call(
      self.get(), symbolic(normalized_shape), weight.get(), bias.get(), eps, cudnn_enable));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// _lazy_clone(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op__lazy_clone(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::_lazy_clone::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// lcm(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_lcm(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  check::lcm(self.get(), other.get());
  put(results, at::_ops::lcm::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lcm_(TensorMut self, TensorRef other, Results<>*) try {
  check::lcm(self.get(), other.get());
  Written written_self{"lcm_", self};
  at::_ops::lcm_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lcm_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  check::lcm(self.get(), other.get());
  Written written_out{"lcm.out", out};
  Outputs outputs{"lcm.out", {&out}, {self, other}};
  at::_ops::lcm_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// ldexp.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_ldexp_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::ldexp_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ldexp_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"ldexp_", self};
  at::_ops::ldexp_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_ldexp_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"ldexp.out", out};
  Outputs outputs{"ldexp.out", {&out}, {self, other}};
  at::_ops::ldexp_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// le.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_le_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::le_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// le.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_le_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::le_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_le__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"le_.Scalar", self};
  at::_ops::le__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_le__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"le_.Tensor", self};
  at::_ops::le__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_le_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"le.Scalar_out", out};
  Outputs outputs{"le.Scalar_out", {&out}, {self}};
  at::_ops::le_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_le_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"le.Tensor_out", out};
  Outputs outputs{"le.Tensor_out", {&out}, {self, other}};
  at::_ops::le_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
SCONCE_EXPORT Status sconce_op_leaky_relu(
    TensorRef self, Scalar negative_slope, Results<at::Tensor>* results) try {
  put(results, at::_ops::leaky_relu::call(self.get(), negative_slope.get()));
  return ok;
}
SCONCE_CATCH(self)

// leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_leaky_relu_(TensorMut self, Scalar negative_slope, Results<>*) try {
  Written written_self{"leaky_relu_", self};
  at::_ops::leaky_relu_::call(self.get(), negative_slope.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_leaky_relu_out(
    TensorRef self, Scalar negative_slope, TensorMut out, Results<>*) try {
  Written written_out{"leaky_relu.out", out};
  Outputs outputs{"leaky_relu.out", {&out}, {self}};
  at::_ops::leaky_relu_out::call(self.get(), negative_slope.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor
SCONCE_EXPORT Status sconce_op_leaky_relu_backward(
    TensorRef grad_output, TensorRef input, Scalar negative_slope, bool self_is_result,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::leaky_relu_backward::call(
      grad_output.get(), input.get(), negative_slope.get(), self_is_result));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_leaky_relu_backward_grad_input(
    TensorRef grad_output, TensorRef input, Scalar negative_slope, bool self_is_result,
    TensorMut grad_input, Results<>*) try {
  at::_ops::leaky_relu_backward_grad_input::call(
      grad_output.get(), input.get(), negative_slope.get(), self_is_result, grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor
SCONCE_EXPORT Status sconce_op_lerp_Scalar(
    TensorRef self, TensorRef end, Scalar weight, Results<at::Tensor>* results) try {
  put(results, at::_ops::lerp_Scalar::call(self.get(), end.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(self, end)

// lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor
SCONCE_EXPORT Status sconce_op_lerp_Tensor(
    TensorRef self, TensorRef end, TensorRef weight, Results<at::Tensor>* results) try {
  put(results, at::_ops::lerp_Tensor::call(self.get(), end.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(self, end, weight)

// lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lerp__Scalar(
    TensorMut self, TensorRef end, Scalar weight, Results<>*) try {
  Written written_self{"lerp_.Scalar", self};
  at::_ops::lerp__Scalar::call(self.get(), end.get(), weight.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, end)

// lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lerp__Tensor(
    TensorMut self, TensorRef end, TensorRef weight, Results<>*) try {
  Written written_self{"lerp_.Tensor", self};
  at::_ops::lerp__Tensor::call(self.get(), end.get(), weight.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, end, weight)

// lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lerp_Scalar_out(
    TensorRef self, TensorRef end, Scalar weight, TensorMut out, Results<>*) try {
  Written written_out{"lerp.Scalar_out", out};
  Outputs outputs{"lerp.Scalar_out", {&out}, {self, end}};
  at::_ops::lerp_Scalar_out::call(self.get(), end.get(), weight.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, end, out)

// lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lerp_Tensor_out(
    TensorRef self, TensorRef end, TensorRef weight, TensorMut out, Results<>*) try {
  Written written_out{"lerp.Tensor_out", out};
  Outputs outputs{"lerp.Tensor_out", {&out}, {self, end, weight}};
  at::_ops::lerp_Tensor_out::call(self.get(), end.get(), weight.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, end, weight, out)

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
SCONCE_EXPORT Status sconce_op_less_Scalar_out(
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
SCONCE_EXPORT Status sconce_op_less_Tensor_out(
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
SCONCE_EXPORT Status sconce_op_less_equal_Scalar_out(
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
SCONCE_EXPORT Status sconce_op_less_equal_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"less_equal.Tensor_out", out};
  Outputs outputs{"less_equal.Tensor_out", {&out}, {self, other}};
  at::_ops::less_equal_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// lgamma(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_lgamma(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::lgamma::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// lgamma_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lgamma_(TensorMut self, Results<>*) try {
  Written written_self{"lgamma_", self};
  at::_ops::lgamma_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lgamma_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"lgamma.out", out};
  Outputs outputs{"lgamma.out", {&out}, {self}};
  at::_ops::lgamma_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// lift(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_lift(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::lift::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// lift.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lift_out(TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::lift_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// lift_fresh(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_lift_fresh(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::lift_fresh::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// lift_fresh_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_lift_fresh_copy(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::lift_fresh_copy::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// lift_fresh_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lift_fresh_copy_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::lift_fresh_copy_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
