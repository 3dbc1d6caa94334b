// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// max(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_max(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::max::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_max_dim(
    TensorRef self, int64_t dim, bool keepdim, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::max_dim::call(self.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// max.other(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_max_other(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::max_other::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!) max_values) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_dim_max(
    TensorRef self, int64_t dim, bool keepdim, TensorMut max, TensorMut max_values,
    Results<>*) try {
  Written written_max{"max.dim_max", max};
  Written written_max_values{"max.dim_max", max_values};
  Outputs outputs{"max.dim_max", {&max, &max_values}, {self}};
  at::_ops::max_dim_max::call(self.get(), dim, keepdim, max.get(), max_values.get());
  outputs.finish();
  written_max_values.finish();
  written_max.finish();
  return ok;
}
SCONCE_CATCH(self, max, max_values)

// max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"max.out", out};
  Outputs outputs{"max.out", {&out}, {self, other}};
  at::_ops::max_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_unary_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"max.unary_out", out};
  Outputs outputs{"max.unary_out", {&out}, {self}};
  at::_ops::max_unary_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool1d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  check::pool_window(self.get(), 1, padding.get(), dilation.get());
  check::quantized_dilation(self.get(), dilation.get());
  put(results, at::_ops::max_pool1d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool1d_with_indices(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor, at::Tensor>* results) try {
  check::pool_window(self.get(), 1, padding.get(), dilation.get());
  put(results, at::_ops::max_pool1d_with_indices::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool2d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  check::pool_window(self.get(), 2, padding.get(), dilation.get());
  check::mkldnn_pool(self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode);
  check::quantized_dilation(self.get(), dilation.get());
  put(results, at::_ops::max_pool2d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool2d_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, Results<at::Tensor>* results) try {
  put(results, at::_ops::max_pool2d_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// max_pool2d_backward.out(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool2d_backward_out(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, TensorMut out, Results<>*) try {
  at::_ops::max_pool2d_backward_out::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, out)

// max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool2d_with_indices(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor, at::Tensor>* results) try {
  check::pool_window(self.get(), 2, padding.get(), dilation.get());
  put(results, at::_ops::max_pool2d_with_indices::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool2d_with_indices_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, TensorMut indices, Results<>*) try {
  check::pool_window(self.get(), 2, padding.get(), dilation.get());
  Written written_out{"max_pool2d_with_indices.out", out};
  Written written_indices{"max_pool2d_with_indices.out", indices};
  Outputs outputs{"max_pool2d_with_indices.out", {&out, &indices}, {self}};
  at::_ops::max_pool2d_with_indices_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out, indices)

// max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool2d_with_indices_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, TensorRef indices, Results<at::Tensor>* results) try {
  check::pool_indices(input.get(), indices.get());
  put(results, at::_ops::max_pool2d_with_indices_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool2d_with_indices_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, TensorRef indices, TensorMut grad_input, Results<>*) try {
  check::pool_indices(input.get(), indices.get());
  at::_ops::max_pool2d_with_indices_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, indices.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, indices, grad_input)

// max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool3d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  check::pool_window(self.get(), 3, padding.get(), dilation.get());
  check::mkldnn_pool(self.get(), kernel_size.get(), stride.get(), padding.get(), ceil_mode);
  check::quantized_dilation(self.get(), dilation.get());
  put(results, at::_ops::max_pool3d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool3d_with_indices(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor, at::Tensor>* results) try {
  check::pool_window(self.get(), 3, padding.get(), dilation.get());
  put(results, at::_ops::max_pool3d_with_indices::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool3d_with_indices_out(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    TensorMut out, TensorMut indices, Results<>*) try {
  check::pool_window(self.get(), 3, padding.get(), dilation.get());
  Written written_out{"max_pool3d_with_indices.out", out};
  Written written_indices{"max_pool3d_with_indices.out", indices};
  Outputs outputs{"max_pool3d_with_indices.out", {&out, &indices}, {self}};
  at::_ops::max_pool3d_with_indices_out::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode,
      out.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out, indices)

// max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool3d_with_indices_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, TensorRef indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::max_pool3d_with_indices_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_pool3d_with_indices_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, TensorRef indices, TensorMut grad_input, Results<>*) try {
  at::_ops::max_pool3d_with_indices_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, indices.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, indices, grad_input)

// max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor
SCONCE_EXPORT Status sconce_op_max_unpool2d(
    TensorRef self, TensorRef indices, Ints output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::max_unpool2d::call(self.get(), indices.get(), symbolic(output_size)));
  return ok;
}
SCONCE_CATCH(self, indices)

// max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_unpool2d_out(
    TensorRef self, TensorRef indices, Ints output_size, TensorMut out, Results<>*) try {
  Written written_out{"max_unpool2d.out", out};
  Outputs outputs{"max_unpool2d.out", {&out}, {self, indices}};
  at::_ops::max_unpool2d_out::call(self.get(), indices.get(), symbolic(output_size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, indices, out)

// max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_unpool3d(
    TensorRef self, TensorRef indices, Ints output_size, Ints stride, Ints padding,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::max_unpool3d::call(
      self.get(), indices.get(), symbolic(output_size), stride.get(), padding.get()));
  return ok;
}
SCONCE_CATCH(self, indices)

// max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_max_unpool3d_out(
    TensorRef self, TensorRef indices, Ints output_size, Ints stride, Ints padding, TensorMut out,
    Results<>*) try {
  Written written_out{"max_unpool3d.out", out};
  Outputs outputs{"max_unpool3d.out", {&out}, {self, indices}};
  at::_ops::max_unpool3d_out::call(
      self.get(), indices.get(), symbolic(output_size), stride.get(), padding.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, indices, out)

}  // namespace sconce
