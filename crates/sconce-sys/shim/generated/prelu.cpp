// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// prelu(Tensor self, Tensor weight) -> Tensor
SCONCE_EXPORT Status sconce_op_prelu(
    TensorRef self, TensorRef weight, Results<at::Tensor>* results) try {
  check::mkldnn_prelu(self.get(), weight.get());
  put(results, at::_ops::prelu::call(self.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(self, weight)

// _prelu_kernel(Tensor self, Tensor weight) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__prelu_kernel(
    TensorRef input, TensorRef weight, Results<at::Tensor>* results) try {
  check::not_mkldnn(input.get());
  put(results, at::_ops::_prelu_kernel::call(input.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(input, weight)

// _prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__prelu_kernel_backward(
    TensorRef grad_output, TensorRef input, TensorRef weight,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_prelu_kernel_backward::call(
      grad_output.get(), input.get(), weight.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, weight)

}  // namespace sconce
