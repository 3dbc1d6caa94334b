// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_fractional_max_pool2d(
    TensorRef self, Ints kernel_size, Ints output_size, TensorRef random_samples,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::fractional_max_pool2d::call(
      self.get(), kernel_size.get(), output_size.get(), random_samples.get()));
  return ok;
}
SCONCE_CATCH(self, random_samples)

// fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fractional_max_pool2d_output(
    TensorRef self, Ints kernel_size, Ints output_size, TensorRef random_samples, TensorMut output,
    TensorMut indices, Results<>*) try {
  Written written_output{"fractional_max_pool2d.output", output};
  Written written_indices{"fractional_max_pool2d.output", indices};
  Outputs outputs{"fractional_max_pool2d.output", {&output, &indices}, {self, random_samples}};
  at::_ops::fractional_max_pool2d_output::call(
      self.get(), kernel_size.get(), output_size.get(), random_samples.get(), output.get(),
      indices.get());
  outputs.finish();
  written_indices.finish();
  written_output.finish();
  return ok;
}
SCONCE_CATCH(self, random_samples, output, indices)

// fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fractional_max_pool2d_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints output_size, TensorRef indices,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fractional_max_pool2d_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), output_size.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fractional_max_pool2d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints output_size, TensorRef indices,
    TensorMut grad_input, Results<>*) try {
  at::_ops::fractional_max_pool2d_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), output_size.get(), indices.get(),
      grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, indices, grad_input)

// fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_fractional_max_pool3d(
    TensorRef self, Ints kernel_size, Ints output_size, TensorRef random_samples,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::fractional_max_pool3d::call(
      self.get(), kernel_size.get(), output_size.get(), random_samples.get()));
  return ok;
}
SCONCE_CATCH(self, random_samples)

// fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fractional_max_pool3d_output(
    TensorRef self, Ints kernel_size, Ints output_size, TensorRef random_samples, TensorMut output,
    TensorMut indices, Results<>*) try {
  Written written_output{"fractional_max_pool3d.output", output};
  Written written_indices{"fractional_max_pool3d.output", indices};
  Outputs outputs{"fractional_max_pool3d.output", {&output, &indices}, {self, random_samples}};
  at::_ops::fractional_max_pool3d_output::call(
      self.get(), kernel_size.get(), output_size.get(), random_samples.get(), output.get(),
      indices.get());
  outputs.finish();
  written_indices.finish();
  written_output.finish();
  return ok;
}
SCONCE_CATCH(self, random_samples, output, indices)

// fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fractional_max_pool3d_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints output_size, TensorRef indices,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fractional_max_pool3d_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), output_size.get(), indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fractional_max_pool3d_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints output_size, TensorRef indices,
    TensorMut grad_input, Results<>*) try {
  at::_ops::fractional_max_pool3d_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), output_size.get(), indices.get(),
      grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, indices, grad_input)

}  // namespace sconce
