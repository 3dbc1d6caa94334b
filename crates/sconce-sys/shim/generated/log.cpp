// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"log.out", out};
  Outputs outputs{"log.out", {&out}, {self}};
  at::_ops::log_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// log_normal(Tensor self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log_normal(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log_normal_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log_sigmoid_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"log_sigmoid.out", out};
  Outputs outputs{"log_sigmoid.out", {&out}, {self}};
  at::_ops::log_sigmoid_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log_sigmoid_backward(
    TensorRef grad_output, TensorRef input, TensorRef buffer, Results<at::Tensor>* results) try {
  put(results, at::_ops::log_sigmoid_backward::call(grad_output.get(), input.get(), buffer.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, buffer)

// log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log_sigmoid_backward_grad_input(
    TensorRef grad_output, TensorRef input, TensorRef buffer, TensorMut grad_input,
    Results<>*) try {
  at::_ops::log_sigmoid_backward_grad_input::call(
      grad_output.get(), input.get(), buffer.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, buffer, grad_input)

// log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log_sigmoid_forward(
    TensorRef input, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::log_sigmoid_forward::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log_sigmoid_forward_output(
    TensorRef input, TensorMut output, TensorMut buffer, Results<>*) try {
  at::_ops::log_sigmoid_forward_output::call(input.get(), output.get(), buffer.get());
  return ok;
}
SCONCE_CATCH(input, output, buffer)

// _log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__log_softmax(
    TensorRef input, int64_t dim, bool half_to_float, Results<at::Tensor>* results) try {
  put(results, at::_ops::_log_softmax::call(input.get(), dim, half_to_float));
  return ok;
}
SCONCE_CATCH(input)

// _log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__log_softmax_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log_softmax_int_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__log_softmax_backward_data(
    TensorRef grad_output, TensorRef output, int64_t dim, DType input_dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_log_softmax_backward_data::call(
      grad_output.get(), output.get(), dim, input_dtype.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output)

// _log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__log_softmax_backward_data_out(
    TensorRef grad_output, TensorRef output, int64_t dim, DType input_dtype, TensorMut out,
    Results<>*) try {
  at::_ops::_log_softmax_backward_data_out::call(
      grad_output.get(), output.get(), dim, input_dtype.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, out)

}  // namespace sconce
