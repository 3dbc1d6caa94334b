// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _make_dep_token(*, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op__make_dep_token(
    Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device, Maybe<bool> pin_memory,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::_make_dep_token::call(
      dtype.get(), layout.get(), device.get(), pin_memory.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH()

// _make_dual(Tensor(a) primal, Tensor tangent, int level) -> Tensor(a)
SCONCE_EXPORT Status sconce_op__make_dual(
    TensorRef primal, TensorRef tangent, int64_t level, Results<at::Tensor>* results) try {
  put(results, at::_ops::_make_dual::call(primal.get(), tangent.get(), level));
  return ok;
}
SCONCE_CATCH(primal, tangent)

// _make_dual_copy(Tensor primal, Tensor tangent, int level) -> Tensor
SCONCE_EXPORT Status sconce_op__make_dual_copy(
    TensorRef primal, TensorRef tangent, int64_t level, Results<at::Tensor>* results) try {
  put(results, at::_ops::_make_dual_copy::call(primal.get(), tangent.get(), level));
  return ok;
}
SCONCE_CATCH(primal, tangent)

// _make_dual_copy.out(Tensor primal, Tensor tangent, int level, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__make_dual_copy_out(
    TensorRef primal, TensorRef tangent, int64_t level, TensorMut out, Results<>*) try {
  at::_ops::_make_dual_copy_out::call(primal.get(), tangent.get(), level, out.get());
  return ok;
}
SCONCE_CATCH(primal, tangent, out)

// _make_per_channel_quantized_tensor(Tensor self, Tensor scale, Tensor zero_point, int axis) -> Tensor
SCONCE_EXPORT Status sconce_op__make_per_channel_quantized_tensor(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t axis,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_make_per_channel_quantized_tensor::call(
      input.get(), scale.get(), zero_point.get(), axis));
  return ok;
}
SCONCE_CATCH(input, scale, zero_point)

// _make_per_channel_quantized_tensor.out(Tensor self, Tensor scale, Tensor zero_point, int axis, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__make_per_channel_quantized_tensor_out(
    TensorRef input, TensorRef scale, TensorRef zero_point, int64_t axis, TensorMut out,
    Results<>*) try {
  at::_ops::_make_per_channel_quantized_tensor_out::call(
      input.get(), scale.get(), zero_point.get(), axis, out.get());
  return ok;
}
SCONCE_CATCH(input, scale, zero_point, out)

// _make_per_tensor_quantized_tensor(Tensor self, float scale, int zero_point) -> Tensor
SCONCE_EXPORT Status sconce_op__make_per_tensor_quantized_tensor(
    TensorRef input, double scale, int64_t zero_point, Results<at::Tensor>* results) try {
  put(results, at::_ops::_make_per_tensor_quantized_tensor::call(input.get(), scale, zero_point));
  return ok;
}
SCONCE_CATCH(input)

// _make_per_tensor_quantized_tensor.out(Tensor self, float scale, int zero_point, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__make_per_tensor_quantized_tensor_out(
    TensorRef input, double scale, int64_t zero_point, TensorMut out, Results<>*) try {
  at::_ops::_make_per_tensor_quantized_tensor_out::call(input.get(), scale, zero_point, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_margin_ranking_loss(
    TensorRef self, TensorRef input2, TensorRef target, double margin, int64_t reduction,
    Results<at::Tensor>* results) try {
  check::loss(self.get(), input2.get(), target.get());
  check::sparse_product(self.get(), target.get());
  put(results, at::_ops::margin_ranking_loss::call(
      self.get(), input2.get(), target.get(), margin, reduction));
  return ok;
}
SCONCE_CATCH(self, input2, target)

// masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor
SCONCE_EXPORT Status sconce_op_masked_fill_Scalar(
    TensorRef self, TensorRef mask, Scalar value, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_fill_Scalar::call(self.get(), mask.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, mask)

// masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor
SCONCE_EXPORT Status sconce_op_masked_fill_Tensor(
    TensorRef self, TensorRef mask, TensorRef value, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_fill_Tensor::call(self.get(), mask.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, mask, value)

// masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_masked_fill__Scalar(
    TensorMut self, TensorRef mask, Scalar value, Results<>*) try {
  Written written_self{"masked_fill_.Scalar", self};
  at::_ops::masked_fill__Scalar::call(self.get(), mask.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, mask)

// masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_masked_fill__Tensor(
    TensorMut self, TensorRef mask, TensorRef value, Results<>*) try {
  Written written_self{"masked_fill_.Tensor", self};
  at::_ops::masked_fill__Tensor::call(self.get(), mask.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, mask, value)

// masked_fill.Scalar_out(Tensor self, Tensor mask, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_masked_fill_Scalar_out(
    TensorRef self, TensorRef mask, Scalar value, TensorMut out, Results<>*) try {
  Written written_out{"masked_fill.Scalar_out", out};
  Outputs outputs{"masked_fill.Scalar_out", {&out}, {self, mask}};
  at::_ops::masked_fill_Scalar_out::call(self.get(), mask.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mask, out)

// masked_fill.Tensor_out(Tensor self, Tensor mask, Tensor value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_masked_fill_Tensor_out(
    TensorRef self, TensorRef mask, TensorRef value, TensorMut out, Results<>*) try {
  Written written_out{"masked_fill.Tensor_out", out};
  Outputs outputs{"masked_fill.Tensor_out", {&out}, {self, mask, value}};
  at::_ops::masked_fill_Tensor_out::call(self.get(), mask.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mask, value, out)

// _masked_scale(Tensor self, Tensor mask, float scale) -> Tensor
SCONCE_EXPORT Status sconce_op__masked_scale(
    TensorRef input, TensorRef mask, double scale, Results<at::Tensor>* results) try {
  put(results, at::_ops::_masked_scale::call(input.get(), mask.get(), scale));
  return ok;
}
SCONCE_CATCH(input, mask)

// _masked_scale.out(Tensor self, Tensor mask, float scale, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__masked_scale_out(
    TensorRef input, TensorRef mask, double scale, TensorMut out, Results<>*) try {
  at::_ops::_masked_scale_out::call(input.get(), mask.get(), scale, out.get());
  return ok;
}
SCONCE_CATCH(input, mask, out)

// masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor
SCONCE_EXPORT Status sconce_op_masked_scatter(
    TensorRef self, TensorRef mask, TensorRef source, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_scatter::call(self.get(), mask.get(), source.get()));
  return ok;
}
SCONCE_CATCH(self, mask, source)

// masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_masked_scatter_(
    TensorMut self, TensorRef mask, TensorRef source, Results<>*) try {
  Written written_self{"masked_scatter_", self};
  at::_ops::masked_scatter_::call(self.get(), mask.get(), source.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, mask, source)

// masked_scatter.out(Tensor self, Tensor mask, Tensor source, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_masked_scatter_out(
    TensorRef self, TensorRef mask, TensorRef source, TensorMut out, Results<>*) try {
  Written written_out{"masked_scatter.out", out};
  Outputs outputs{"masked_scatter.out", {&out}, {self, mask, source}};
  at::_ops::masked_scatter_out::call(self.get(), mask.get(), source.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mask, source, out)

// masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor
SCONCE_EXPORT Status sconce_op_masked_scatter_backward(
    TensorRef grad_output, TensorRef mask, Ints sizes, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_scatter_backward::call(
      grad_output.get(), mask.get(), symbolic(sizes)));
  return ok;
}
SCONCE_CATCH(grad_output, mask)

// masked_select(Tensor self, Tensor mask) -> Tensor
SCONCE_EXPORT Status sconce_op_masked_select(
    TensorRef self, TensorRef mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_select::call(self.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(self, mask)

// masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_masked_select_out(
    TensorRef self, TensorRef mask, TensorMut out, Results<>*) try {
  check::apart(out.get(), self.get());
  check::apart(out.get(), mask.get());
  Written written_out{"masked_select.out", out};
  Outputs outputs{"masked_select.out", {&out}, {self, mask}};
  at::_ops::masked_select_out::call(self.get(), mask.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, mask, out)

// masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor
SCONCE_EXPORT Status sconce_op_masked_select_backward(
    TensorRef grad, TensorRef input, TensorRef mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::masked_select_backward::call(grad.get(), input.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(grad, input, mask)

// _masked_softmax(Tensor self, Tensor mask, int? dim=None, int? mask_type=None) -> Tensor
SCONCE_EXPORT Status sconce_op__masked_softmax(
    TensorRef input, TensorRef mask, Maybe<int64_t> dim, Maybe<int64_t> mask_type,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_masked_softmax::call(
      input.get(), mask.get(), dim.get(), mask_type.get()));
  return ok;
}
SCONCE_CATCH(input, mask)

// _masked_softmax.out(Tensor self, Tensor mask, int? dim=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__masked_softmax_out(
    TensorRef input, TensorRef mask, Maybe<int64_t> dim, Maybe<int64_t> mask_type, TensorMut out,
    Results<>*) try {
  at::_ops::_masked_softmax_out::call(
      input.get(), mask.get(), dim.get(), mask_type.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, mask, out)

// _masked_softmax_backward(Tensor grad_output, Tensor output, Tensor mask, int? dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op__masked_softmax_backward(
    TensorRef grad_output, TensorRef output, TensorRef mask, Maybe<int64_t> dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_masked_softmax_backward::call(
      grad_output.get(), output.get(), mask.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(grad_output, output, mask)

// _masked_softmax_backward.out(Tensor grad_output, Tensor output, Tensor mask, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__masked_softmax_backward_out(
    TensorRef grad_output, TensorRef output, TensorRef mask, Maybe<int64_t> dim, TensorMut out,
    Results<>*) try {
  at::_ops::_masked_softmax_backward_out::call(
      grad_output.get(), output.get(), mask.get(), dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(grad_output, output, mask, out)

// matmul(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_matmul(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  check::same_world(self.get(), other.get());
  check::sparse_mv(self.get(), other.get());
  put(results, at::_ops::matmul::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_matmul_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  check::sparse_mv(self.get(), other.get(), out.get());
  Written written_out{"matmul.out", out};
  Outputs outputs{"matmul.out", {&out}, {self, other}};
  at::_ops::matmul_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_matmul_backward(
    TensorRef grad, TensorRef input, TensorRef other, Flags<2> mask,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::matmul_backward::call(grad.get(), input.get(), other.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(grad, input, other)

// matmul_backward.out(Tensor grad, Tensor self, Tensor other, bool[2] mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_matmul_backward_out(
    TensorRef grad, TensorRef input, TensorRef other, Flags<2> mask, TensorMut out0, TensorMut out1,
    Results<>*) try {
  at::_ops::matmul_backward_out::call(
      grad.get(), input.get(), other.get(), mask.get(), out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(grad, input, other, out0, out1)

// matrix_exp(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_matrix_exp(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::matrix_exp::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// matrix_exp_backward(Tensor self, Tensor grad) -> Tensor
SCONCE_EXPORT Status sconce_op_matrix_exp_backward(
    TensorRef input, TensorRef grad, Results<at::Tensor>* results) try {
  put(results, at::_ops::matrix_exp_backward::call(input.get(), grad.get()));
  return ok;
}
SCONCE_CATCH(input, grad)

// matrix_H(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_matrix_H(TensorRef self, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(self.get());
  put(results, at::_ops::matrix_H::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// matrix_power(Tensor self, int n) -> Tensor
SCONCE_EXPORT Status sconce_op_matrix_power(
    TensorRef self, int64_t n, Results<at::Tensor>* results) try {
  put(results, at::_ops::matrix_power::call(self.get(), n));
  return ok;
}
SCONCE_CATCH(self)

// matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_matrix_power_out(
    TensorRef self, int64_t n, TensorMut out, Results<>*) try {
  Written written_out{"matrix_power.out", out};
  Outputs outputs{"matrix_power.out", {&out}, {self}};
  at::_ops::matrix_power_out::call(self.get(), n, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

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
SCONCE_EXPORT Status sconce_op_max_dim_max(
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
SCONCE_EXPORT Status sconce_op_max_out(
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
SCONCE_EXPORT Status sconce_op_max_unary_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"max.unary_out", out};
  Outputs outputs{"max.unary_out", {&out}, {self}};
  at::_ops::max_unary_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_max_pool1d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  check::pool_window(self.get(), 1, padding.get(), dilation.get());
  put(results, at::_ops::max_pool1d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_max_pool1d_with_indices(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor, at::Tensor>* results) try {
  check::pool_window(self.get(), 1, padding.get(), dilation.get());
  put(results, at::_ops::max_pool1d_with_indices::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_max_pool2d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  check::pool_window(self.get(), 2, padding.get(), dilation.get());
  put(results, at::_ops::max_pool2d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_max_pool2d_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, Results<at::Tensor>* results) try {
  put(results, at::_ops::max_pool2d_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// max_pool2d_backward.out(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_max_pool2d_backward_out(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, TensorMut out, Results<>*) try {
  at::_ops::max_pool2d_backward_out::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, out.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, out)

// max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_max_pool2d_with_indices(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor, at::Tensor>* results) try {
  check::pool_window(self.get(), 2, padding.get(), dilation.get());
  put(results, at::_ops::max_pool2d_with_indices::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_max_pool2d_with_indices_out(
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
SCONCE_EXPORT Status sconce_op_max_pool2d_with_indices_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, TensorRef indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::max_pool2d_with_indices_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_max_pool2d_with_indices_backward_grad_input(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, TensorRef indices, TensorMut grad_input, Results<>*) try {
  at::_ops::max_pool2d_with_indices_backward_grad_input::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, indices.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, indices, grad_input)

// max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
SCONCE_EXPORT Status sconce_op_max_pool3d(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor>* results) try {
  check::pool_window(self.get(), 3, padding.get(), dilation.get());
  put(results, at::_ops::max_pool3d::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op_max_pool3d_with_indices(
    TensorRef self, Ints kernel_size, Ints stride, Ints padding, Ints dilation, bool ceil_mode,
    Results<at::Tensor, at::Tensor>* results) try {
  check::pool_window(self.get(), 3, padding.get(), dilation.get());
  put(results, at::_ops::max_pool3d_with_indices::call(
      self.get(), kernel_size.get(), stride.get(), padding.get(), dilation.get(), ceil_mode));
  return ok;
}
SCONCE_CATCH(self)

// max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op_max_pool3d_with_indices_out(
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
SCONCE_EXPORT Status sconce_op_max_pool3d_with_indices_backward(
    TensorRef grad_output, TensorRef input, Ints kernel_size, Ints stride, Ints padding,
    Ints dilation, bool ceil_mode, TensorRef indices, Results<at::Tensor>* results) try {
  put(results, at::_ops::max_pool3d_with_indices_backward::call(
      grad_output.get(), input.get(), kernel_size.get(), stride.get(), padding.get(),
      dilation.get(), ceil_mode, indices.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input, indices)

// max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_max_pool3d_with_indices_backward_grad_input(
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
SCONCE_EXPORT Status sconce_op_max_unpool2d_out(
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
SCONCE_EXPORT Status sconce_op_max_unpool3d(
    TensorRef self, TensorRef indices, Ints output_size, Ints stride, Ints padding,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::max_unpool3d::call(
      self.get(), indices.get(), symbolic(output_size), stride.get(), padding.get()));
  return ok;
}
SCONCE_CATCH(self, indices)

// max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_max_unpool3d_out(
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

// maximum(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_maximum(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::maximum::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_maximum_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"maximum.out", out};
  Outputs outputs{"maximum.out", {&out}, {self, other}};
  at::_ops::maximum_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_mean(
    TensorRef self, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::mean::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_mean_dim(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::mean_dim::call(self.get(), dim.get(), keepdim, dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mean_dtype_out(
    TensorRef self, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"mean.dtype_out", out};
  Outputs outputs{"mean.dtype_out", {&out}, {self}};
  at::_ops::mean_dtype_out::call(self.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_mean_out(
    TensorRef self, Maybe<Ints> dim, bool keepdim, Maybe<DType> dtype, TensorMut out,
    Results<>*) try {
  Written written_out{"mean.out", out};
  Outputs outputs{"mean.out", {&out}, {self}};
  at::_ops::mean_out::call(self.get(), dim.get(), keepdim, dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// median(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_median(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::median::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_median_dim(
    TensorRef self, int64_t dim, bool keepdim, Results<at::Tensor, at::Tensor>* results) try {
  check::not_expanded(self.get(), dim);
  put(results, at::_ops::median_dim::call(self.get(), dim, keepdim));
  return ok;
}
SCONCE_CATCH(self)

// median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT Status sconce_op_median_dim_values(
    TensorRef self, int64_t dim, bool keepdim, TensorMut values, TensorMut indices,
    Results<>*) try {
  check::not_expanded(self.get(), dim);
  Written written_values{"median.dim_values", values};
  Written written_indices{"median.dim_values", indices};
  Outputs outputs{"median.dim_values", {&values, &indices}, {self}};
  at::_ops::median_dim_values::call(self.get(), dim, keepdim, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

// median.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_median_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"median.out", out};
  Outputs outputs{"median.out", {&out}, {self}};
  at::_ops::median_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// meshgrid(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op_meshgrid(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::meshgrid::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]
SCONCE_EXPORT Status sconce_op_meshgrid_indexing(
    Tensors tensors, Str indexing, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::meshgrid_indexing::call(tensors.get(), indexing.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// mH(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_mH(TensorRef self, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(self.get());
  put(results, at::_ops::mH::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
