// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linear(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, Results<at::Tensor>* results) try {
  check::same_world(self.get(), weight.get());
  check::mkldnn_linear(self.get(), weight.get());
  check::mkldnn_transpose(weight.get());
  put(results, at::_ops::linear::call(self.get(), weight.get(), bias.get()));
  return ok;
}
SCONCE_CATCH(self, weight, bias)

// linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linear_out(
    TensorRef self, TensorRef weight, Maybe<TensorRef> bias, TensorMut out, Results<>*) try {
  check::same_world(self.get(), weight.get());
  check::mkldnn_linear(self.get(), weight.get());
  check::mkldnn_transpose(weight.get());
  Written written_out{"linear.out", out};
  Outputs outputs{"linear.out", {&out}, {self, weight, bias}};
  at::_ops::linear_out::call(self.get(), weight.get(), bias.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, weight, bias, out)

// linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_linear_backward(
    TensorRef input, TensorRef grad_output, TensorRef weight, Flags<3> output_mask,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::linear_backward::call(
      input.get(), grad_output.get(), weight.get(), output_mask.get()));
  return ok;
}
SCONCE_CATCH(input, grad_output, weight)

// linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op_linear_backward_out(
    TensorRef input, TensorRef grad_output, TensorRef weight, Flags<3> output_mask, TensorMut out0,
    TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::linear_backward_out::call(
      input.get(), grad_output.get(), weight.get(), output_mask.get(), out0.get(), out1.get(),
      out2.get());
  return ok;
}
SCONCE_CATCH(input, grad_output, weight, out0, out1, out2)

// linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linspace(
    Scalar start, Scalar end, int64_t steps, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::linspace::call(
      start.get(), end.get(), steps, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linspace_Scalar_Tensor(
    Scalar start, TensorRef end, int64_t steps, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::linspace_Scalar_Tensor::call(
      start.get(), end.get(), steps, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(end)

// linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linspace_Tensor_Scalar(
    TensorRef self, Scalar end, int64_t steps, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::linspace_Tensor_Scalar::call(
      self.get(), end.get(), steps, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self)

// linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_linspace_Tensor_Tensor(
    TensorRef self, TensorRef end, int64_t steps, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::linspace_Tensor_Tensor::call(
      self.get(), end.get(), steps, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self, end)

// linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linspace_Scalar_Tensor_out(
    Scalar start, TensorRef end, int64_t steps, TensorMut out, Results<>*) try {
  Written written_out{"linspace.Scalar_Tensor_out", out};
  Outputs outputs{"linspace.Scalar_Tensor_out", {&out}, {end}};
  at::_ops::linspace_Scalar_Tensor_out::call(start.get(), end.get(), steps, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(end, out)

// linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linspace_Tensor_Scalar_out(
    TensorRef self, Scalar end, int64_t steps, TensorMut out, Results<>*) try {
  Written written_out{"linspace.Tensor_Scalar_out", out};
  Outputs outputs{"linspace.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::linspace_Tensor_Scalar_out::call(self.get(), end.get(), steps, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linspace_Tensor_Tensor_out(
    TensorRef self, TensorRef end, int64_t steps, TensorMut out, Results<>*) try {
  Written written_out{"linspace.Tensor_Tensor_out", out};
  Outputs outputs{"linspace.Tensor_Tensor_out", {&out}, {self, end}};
  at::_ops::linspace_Tensor_Tensor_out::call(self.get(), end.get(), steps, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, end, out)

// linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_linspace_out(
    Scalar start, Scalar end, int64_t steps, TensorMut out, Results<>*) try {
  Written written_out{"linspace.out", out};
  Outputs outputs{"linspace.out", {&out}, {}};
  at::_ops::linspace_out::call(start.get(), end.get(), steps, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// _local_scalar_dense(Tensor self) -> Scalar
SCONCE_EXPORT Status sconce_op__local_scalar_dense(
    TensorRef input, Results<at::Scalar>* results) try {
  put(results, at::_ops::_local_scalar_dense::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// log(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_log(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::log::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// log_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log_(TensorMut self, Results<>*) try {
  Written written_self{"log_", self};
  at::_ops::log_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"log.out", out};
  Outputs outputs{"log.out", {&out}, {self}};
  at::_ops::log_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// log10(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_log10(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::log10::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// log10_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log10_(TensorMut self, Results<>*) try {
  Written written_self{"log10_", self};
  at::_ops::log10_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log10_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"log10.out", out};
  Outputs outputs{"log10.out", {&out}, {self}};
  at::_ops::log10_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// log1p(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_log1p(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::log1p::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// log1p_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log1p_(TensorMut self, Results<>*) try {
  Written written_self{"log1p_", self};
  at::_ops::log1p_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log1p_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"log1p.out", out};
  Outputs outputs{"log1p.out", {&out}, {self}};
  at::_ops::log1p_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// log2(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_log2(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::log2::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// log2_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log2_(TensorMut self, Results<>*) try {
  Written written_self{"log2_", self};
  at::_ops::log2_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log2_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"log2.out", out};
  Outputs outputs{"log2.out", {&out}, {self}};
  at::_ops::log2_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// log_normal(Tensor self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT Status sconce_op_log_normal(
    TensorRef input, double mean, double std, Maybe<Generator> generator,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::log_normal::call(input.get(), mean, std, generator.get()));
  return ok;
}
SCONCE_CATCH(input)

// log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log_normal_(
    TensorMut self, double mean, double std, Maybe<Generator> generator, Results<>*) try {
  Written written_self{"log_normal_", self};
  at::_ops::log_normal_::call(self.get(), mean, std, generator.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// log_normal.out(Tensor self, float mean=1, float std=2, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log_normal_out(
    TensorRef input, double mean, double std, Maybe<Generator> generator, TensorMut out,
    Results<>*) try {
  at::_ops::log_normal_out::call(input.get(), mean, std, generator.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// log_sigmoid(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_log_sigmoid(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::log_sigmoid::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log_sigmoid_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"log_sigmoid.out", out};
  Outputs outputs{"log_sigmoid.out", {&out}, {self}};
  at::_ops::log_sigmoid_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor
SCONCE_EXPORT Status sconce_op_log_sigmoid_backward(
    TensorRef grad_output, TensorRef input, TensorRef buffer, Results<at::Tensor>* results) try {
  put(results, at::_ops::log_sigmoid_backward::call(grad_output.get(), input.get(), buffer.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, buffer)

// log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log_sigmoid_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef buffer, TensorMut grad_input,
    Results<>*) try {
  at::_ops::log_sigmoid_backward_grad_input::call(
      grad_output.get(), input.get(), buffer.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, buffer, grad_input)

// log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)
SCONCE_EXPORT Status sconce_op_log_sigmoid_forward(
    TensorRef input, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::log_sigmoid_forward::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_log_sigmoid_forward_output(
    TensorRef input, TensorMut output, TensorMut buffer, Results<>*) try {
  at::_ops::log_sigmoid_forward_output::call(input.get(), output.get(), buffer.get());
  return ok;
}
SCONCE_CATCH(input, output, buffer)

// _log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor
SCONCE_EXPORT Status sconce_op__log_softmax(
    TensorRef input, int64_t dim, bool half_to_float, Results<at::Tensor>* results) try {
  put(results, at::_ops::_log_softmax::call(input.get(), dim, half_to_float));
  return ok;
}
SCONCE_CATCH(input)

// _log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__log_softmax_out(
    TensorRef input, int64_t dim, bool half_to_float, TensorMut out, Results<>*) try {
  at::_ops::_log_softmax_out::call(input.get(), dim, half_to_float, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_log_softmax_int(
    TensorRef self, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::log_softmax_int::call(self.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log_softmax_int_out(
    TensorRef self, int64_t dim, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"log_softmax.int_out", out};
  Outputs outputs{"log_softmax.int_out", {&out}, {self}};
  at::_ops::log_softmax_int_out::call(self.get(), dim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
SCONCE_EXPORT Status sconce_op__log_softmax_backward_data(
    TensorRef grad_output, TensorRef output, int64_t dim, DType input_dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_log_softmax_backward_data::call(
      grad_output.get(), output.get(), dim, input_dtype.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output)

// _log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__log_softmax_backward_data_out(
    TensorRef grad_output, TensorRef output, int64_t dim, DType input_dtype, TensorMut out,
    Results<>*) try {
  at::_ops::_log_softmax_backward_data_out::call(
      grad_output.get(), output.get(), dim, input_dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, out)

// logaddexp(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_logaddexp(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::logaddexp::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logaddexp_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"logaddexp.out", out};
  Outputs outputs{"logaddexp.out", {&out}, {self, other}};
  at::_ops::logaddexp_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// logaddexp2(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_logaddexp2(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::logaddexp2::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logaddexp2_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"logaddexp2.out", out};
  Outputs outputs{"logaddexp2.out", {&out}, {self, other}};
  at::_ops::logaddexp2_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// _logcumsumexp(Tensor self, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op__logcumsumexp(
    TensorRef input, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_logcumsumexp::call(input.get(), dim));
  return ok;
}
SCONCE_CATCH(input)

// _logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__logcumsumexp_out(
    TensorRef input, int64_t dim, TensorMut out, Results<>*) try {
  at::_ops::_logcumsumexp_out::call(input.get(), dim, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// logcumsumexp(Tensor self, int dim) -> Tensor
SCONCE_EXPORT Status sconce_op_logcumsumexp(
    TensorRef self, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::logcumsumexp::call(self.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logcumsumexp_out(
    TensorRef self, int64_t dim, TensorMut out, Results<>*) try {
  Written written_out{"logcumsumexp.out", out};
  Outputs outputs{"logcumsumexp.out", {&out}, {self}};
  at::_ops::logcumsumexp_out::call(self.get(), dim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// logdet(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_logdet(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::logdet::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// logical_and(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_logical_and(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::logical_and::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_and_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"logical_and_", self};
  at::_ops::logical_and_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_and_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"logical_and.out", out};
  Outputs outputs{"logical_and.out", {&out}, {self, other}};
  at::_ops::logical_and_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// logical_not(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_logical_not(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::logical_not::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// logical_not_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_not_(TensorMut self, Results<>*) try {
  Written written_self{"logical_not_", self};
  at::_ops::logical_not_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_not_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"logical_not.out", out};
  Outputs outputs{"logical_not.out", {&out}, {self}};
  at::_ops::logical_not_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// logical_or(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_logical_or(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::logical_or::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_or_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"logical_or_", self};
  at::_ops::logical_or_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_or_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"logical_or.out", out};
  Outputs outputs{"logical_or.out", {&out}, {self, other}};
  at::_ops::logical_or_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// logical_xor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_logical_xor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::logical_xor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_xor_(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"logical_xor_", self};
  at::_ops::logical_xor_::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logical_xor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"logical_xor.out", out};
  Outputs outputs{"logical_xor.out", {&out}, {self, other}};
  at::_ops::logical_xor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// logit(Tensor self, float? eps=None) -> Tensor
SCONCE_EXPORT Status sconce_op_logit(
    TensorRef self, Maybe<double> eps, Results<at::Tensor>* results) try {
  put(results, at::_ops::logit::call(self.get(), eps.get()));
  return ok;
}
SCONCE_CATCH(self)

// logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logit_(TensorMut self, Maybe<double> eps, Results<>*) try {
  Written written_self{"logit_", self};
  at::_ops::logit_::call(self.get(), eps.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logit_out(
    TensorRef self, Maybe<double> eps, TensorMut out, Results<>*) try {
  Written written_out{"logit.out", out};
  Outputs outputs{"logit.out", {&out}, {self}};
  at::_ops::logit_out::call(self.get(), eps.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor
SCONCE_EXPORT Status sconce_op_logit_backward(
    TensorRef grad_output, TensorRef input, Maybe<double> eps, Results<at::Tensor>* results) try {
  put(results, at::_ops::logit_backward::call(grad_output.get(), input.get(), eps.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logit_backward_grad_input(
    TensorRef grad_output, TensorRef input, Maybe<double> eps, TensorMut grad_input,
    Results<>*) try {
  at::_ops::logit_backward_grad_input::call(
      grad_output.get(), input.get(), eps.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_logspace(
    Scalar start, Scalar end, int64_t steps, double base, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::logspace::call(
      start.get(), end.get(), steps, base, dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_logspace_Scalar_Tensor(
    Scalar start, TensorRef end, int64_t steps, double base, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::logspace_Scalar_Tensor::call(
      start.get(), end.get(), steps, base, dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH(end)

// logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_logspace_Tensor_Scalar(
    TensorRef self, Scalar end, int64_t steps, double base, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::logspace_Tensor_Scalar::call(
      self.get(), end.get(), steps, base, dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self)

// logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_logspace_Tensor_Tensor(
    TensorRef self, TensorRef end, int64_t steps, double base, Maybe<DType> dtype,
    Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::logspace_Tensor_Tensor::call(
      self.get(), end.get(), steps, base, dtype.get(), layout.get(), device.get(),
      pin_memory.get()));
  return ok;
}
SCONCE_CATCH(self, end)

// logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logspace_Scalar_Tensor_out(
    Scalar start, TensorRef end, int64_t steps, double base, TensorMut out, Results<>*) try {
  Written written_out{"logspace.Scalar_Tensor_out", out};
  Outputs outputs{"logspace.Scalar_Tensor_out", {&out}, {end}};
  at::_ops::logspace_Scalar_Tensor_out::call(start.get(), end.get(), steps, base, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(end, out)

// logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logspace_Tensor_Scalar_out(
    TensorRef self, Scalar end, int64_t steps, double base, TensorMut out, Results<>*) try {
  Written written_out{"logspace.Tensor_Scalar_out", out};
  Outputs outputs{"logspace.Tensor_Scalar_out", {&out}, {self}};
  at::_ops::logspace_Tensor_Scalar_out::call(self.get(), end.get(), steps, base, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logspace_Tensor_Tensor_out(
    TensorRef self, TensorRef end, int64_t steps, double base, TensorMut out, Results<>*) try {
  Written written_out{"logspace.Tensor_Tensor_out", out};
  Outputs outputs{"logspace.Tensor_Tensor_out", {&out}, {self, end}};
  at::_ops::logspace_Tensor_Tensor_out::call(self.get(), end.get(), steps, base, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, end, out)

// logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logspace_out(
    Scalar start, Scalar end, int64_t steps, double base, TensorMut out, Results<>*) try {
  Written written_out{"logspace.out", out};
  Outputs outputs{"logspace.out", {&out}, {}};
  at::_ops::logspace_out::call(start.get(), end.get(), steps, base, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_logsumexp(
    TensorRef self, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::logsumexp::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_logsumexp_out(
    TensorRef self, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"logsumexp.out", out};
  Outputs outputs{"logsumexp.out", {&out}, {self}};
  at::_ops::logsumexp_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// __lshift__.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op___lshift___Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::__lshift___Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// __lshift__.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op___lshift___Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::__lshift___Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// __ilshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___ilshift___Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"__ilshift__.Scalar", self};
  at::_ops::__ilshift___Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// __ilshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___ilshift___Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"__ilshift__.Tensor", self};
  at::_ops::__ilshift___Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// __lshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___lshift___Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"__lshift__.Scalar_out", out};
  Outputs outputs{"__lshift__.Scalar_out", {&out}, {self}};
  at::_ops::__lshift___Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// __lshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op___lshift___Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"__lshift__.Tensor_out", out};
  Outputs outputs{"__lshift__.Tensor_out", {&out}, {self, other}};
  at::_ops::__lshift___Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_lstm_data(
    TensorRef self, TensorRef batch_sizes, Tensors hx, Tensors params, bool has_biases,
    int64_t num_layers, double dropout, bool train, bool bidirectional,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::packed_rnn(
      4, self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers,
      bidirectional);
  put(results, at::_ops::lstm_data::call(
      self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train,
      bidirectional));
  return ok;
}
SCONCE_CATCH(self, batch_sizes, hx, params)

// lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_lstm_input(
    TensorRef self, Tensors hx, Tensors params, bool has_biases, int64_t num_layers, double dropout,
    bool train, bool bidirectional, bool batch_first,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::rnn(
      4, self.get(), hx.get(), params.get(), has_biases, num_layers, bidirectional, batch_first);
  put(results, at::_ops::lstm_input::call(
      self.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train, bidirectional,
      batch_first));
  return ok;
}
SCONCE_CATCH(self, hx, params)

// lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_lstm_cell(
    TensorRef self, Tensors hx, TensorRef w_ih, TensorRef w_hh, Maybe<TensorRef> b_ih,
    Maybe<TensorRef> b_hh, Results<at::Tensor, at::Tensor>* results) try {
  check::rnn_cell(4, hx.get(), w_ih.get(), w_hh.get());
  put(results, at::_ops::lstm_cell::call(
      self.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get()));
  return ok;
}
SCONCE_CATCH(self, hx, w_ih, w_hh, b_ih, b_hh)

// _lstm_mps(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__lstm_mps(
    TensorRef input, Tensors hx, Tensors params, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_lstm_mps::call(
      input.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train, bidirectional,
      batch_first));
  return ok;
}
SCONCE_CATCH(input, hx, params)

// _lstm_mps.out(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4, Tensor(f!) out5) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!), Tensor(f!))
SCONCE_EXPORT Status sconce_op__lstm_mps_out(
    TensorRef input, Tensors hx, Tensors params, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first, TensorMut out0,
    TensorMut out1, TensorMut out2, TensorMut out3, TensorMut out4, TensorMut out5,
    Results<>*) try {
  at::_ops::_lstm_mps_out::call(
      input.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train, bidirectional,
      batch_first, out0.get(), out1.get(), out2.get(), out3.get(), out4.get(), out5.get());
  return ok;
}
SCONCE_CATCH(input, hx, params, out0, out1, out2, out3, out4, out5)

// lstm_mps_backward(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor[], Tensor[])
SCONCE_EXPORT Status sconce_op_lstm_mps_backward(
    Maybe<TensorRef> grad_y, Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, TensorRef z_state,
    TensorRef cell_state_fwd, TensorRef input, TensorRef layers_outputs, Tensors hx, Tensors params,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first,
    Results<at::Tensor, std::vector<at::Tensor>, std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::lstm_mps_backward::call(
      grad_y.get(), grad_hy.get(), grad_cy.get(), z_state.get(), cell_state_fwd.get(), input.get(),
      layers_outputs.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train,
      bidirectional, batch_first));
  return ok;
}
SCONCE_CATCH(grad_y, grad_hy, grad_cy, z_state, cell_state_fwd, input, layers_outputs, hx, params)

// lstm_mps_backward.out(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!)[] out1, Tensor(c!)[] out2) -> ()
SCONCE_EXPORT Status sconce_op_lstm_mps_backward_out(
    Maybe<TensorRef> grad_y, Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, TensorRef z_state,
    TensorRef cell_state_fwd, TensorRef input, TensorRef layers_outputs, Tensors hx, Tensors params,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first, TensorMut out0, Tensors out1, Tensors out2, Results<>*) try {
  at::_ops::lstm_mps_backward_out::call(
      grad_y.get(), grad_hy.get(), grad_cy.get(), z_state.get(), cell_state_fwd.get(), input.get(),
      layers_outputs.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train,
      bidirectional, batch_first, out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(
    grad_y, grad_hy, grad_cy, z_state, cell_state_fwd, input, layers_outputs, hx, params, out0,
    out1, out2)

// lt.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_lt_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::lt_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// lt.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_lt_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::lt_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lt__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"lt_.Scalar", self};
  at::_ops::lt__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lt__Tensor(TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"lt_.Tensor", self};
  at::_ops::lt__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lt_Scalar_out(
    TensorRef self, Scalar other, TensorMut out, Results<>*) try {
  Written written_out{"lt.Scalar_out", out};
  Outputs outputs{"lt.Scalar_out", {&out}, {self}};
  at::_ops::lt_Scalar_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lt_Tensor_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"lt.Tensor_out", out};
  Outputs outputs{"lt.Tensor_out", {&out}, {self, other}};
  at::_ops::lt_Tensor_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor
SCONCE_EXPORT Status sconce_op_lu_solve(
    TensorRef self, TensorRef lu_data, TensorRef lu_pivots, Results<at::Tensor>* results) try {
  put(results, at::_ops::lu_solve::call(self.get(), lu_data.get(), lu_pivots.get()));
  return ok;
}
SCONCE_CATCH(self, lu_data, lu_pivots)

// lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_lu_solve_out(
    TensorRef self, TensorRef lu_data, TensorRef lu_pivots, TensorMut out, Results<>*) try {
  Written written_out{"lu_solve.out", out};
  Outputs outputs{"lu_solve.out", {&out}, {self, lu_data, lu_pivots}};
  at::_ops::lu_solve_out::call(self.get(), lu_data.get(), lu_pivots.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, lu_data, lu_pivots, out)

// lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)
SCONCE_EXPORT Status sconce_op_lu_unpack(
    TensorRef self, TensorRef lu_pivots, bool unpack_data, bool unpack_pivots,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  check::lu_unpack(self.get(), unpack_data);
  put(results, at::_ops::lu_unpack::call(self.get(), lu_pivots.get(), unpack_data, unpack_pivots));
  return ok;
}
SCONCE_CATCH(self, lu_pivots)

// lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
SCONCE_EXPORT Status sconce_op_lu_unpack_out(
    TensorRef self, TensorRef lu_pivots, bool unpack_data, bool unpack_pivots, TensorMut p,
    TensorMut l, TensorMut u, Results<>*) try {
  check::matrix_batch(l.get());
  check::matrix_batch(u.get());
  Written written_p{"lu_unpack.out", p};
  Written written_l{"lu_unpack.out", l};
  Written written_u{"lu_unpack.out", u};
  Outputs outputs{"lu_unpack.out", {&p, &l, &u}, {self, lu_pivots}};
  at::_ops::lu_unpack_out::call(
      self.get(), lu_pivots.get(), unpack_data, unpack_pivots, p.get(), l.get(), u.get());
  outputs.finish();
  written_u.finish();
  written_l.finish();
  written_p.finish();
  return ok;
}
SCONCE_CATCH(self, lu_pivots, p, l, u)

// _lu_with_info(Tensor self, bool pivot=True, bool check_errors=True) -> (Tensor LU, Tensor pivots, Tensor info)
SCONCE_EXPORT Status sconce_op__lu_with_info(
    TensorRef input, bool pivot, bool check_errors,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_lu_with_info::call(input.get(), pivot, check_errors));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
