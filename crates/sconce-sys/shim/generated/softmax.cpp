// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _softmax(Tensor self, int dim, bool half_to_float) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__softmax(
    TensorRef input, int64_t dim, bool half_to_float, Results<at::Tensor>* results) try {
  put(results, at::_ops::_softmax::call(input.get(), dim, half_to_float));
  return ok;
}
SCONCE_CATCH(input)

// _softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__softmax_out(
    TensorRef input, int64_t dim, bool half_to_float, TensorMut out, Results<>*) try {
  at::_ops::_softmax_out::call(input.get(), dim, half_to_float, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_softmax_int(
    TensorRef self, int64_t dim, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::softmax_int::call(self.get(), dim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_softmax_int_out(
    TensorRef self, int64_t dim, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"softmax.int_out", out};
  Outputs outputs{"softmax.int_out", {&out}, {self}};
  at::_ops::softmax_int_out::call(self.get(), dim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__softmax_backward_data(
    TensorRef grad_output, TensorRef output, int64_t dim, DType input_dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_softmax_backward_data::call(
      grad_output.get(), output.get(), dim, input_dtype.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output)

// _softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__softmax_backward_data_out(
    TensorRef grad_output, TensorRef output, int64_t dim, DType input_dtype, TensorMut grad_input,
    Results<>*) try {
  at::_ops::_softmax_backward_data_out::call(
      grad_output.get(), output.get(), dim, input_dtype.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, grad_input)

}  // namespace sconce
