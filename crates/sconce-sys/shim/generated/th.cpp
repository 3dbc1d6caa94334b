// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor
SCONCE_EXPORT Status sconce_op_thnn_conv2d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::thnn_conv2d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_thnn_conv2d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, TensorMut out, Results<>*) try {
  at::_ops::thnn_conv2d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// _thnn_differentiable_gru_cell_backward(Tensor grad_hy, Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias, Tensor? hidden_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__thnn_differentiable_gru_cell_backward(
    TensorRef grad_hy, TensorRef input_gates, TensorRef hidden_gates, TensorRef hx,
    Maybe<TensorRef> input_bias, Maybe<TensorRef> hidden_bias,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_differentiable_gru_cell_backward::call(
      grad_hy.get(), input_gates.get(), hidden_gates.get(), hx.get(), input_bias.get(),
      hidden_bias.get()));
  return ok;
}
SCONCE_CATCH(grad_hy, input_gates, hidden_gates, hx, input_bias, hidden_bias)

// _thnn_differentiable_lstm_cell_backward(Tensor? grad_hy, Tensor? grad_cy, Tensor input_gates, Tensor hidden_gates, Tensor? input_bias, Tensor? hidden_bias, Tensor cx, Tensor cy) -> (Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__thnn_differentiable_lstm_cell_backward(
    Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, TensorRef input_gates,
    TensorRef hidden_gates, Maybe<TensorRef> input_bias, Maybe<TensorRef> hidden_bias, TensorRef cx,
    TensorRef cy,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_differentiable_lstm_cell_backward::call(
      grad_hy.get(), grad_cy.get(), input_gates.get(), hidden_gates.get(), input_bias.get(),
      hidden_bias.get(), cx.get(), cy.get()));
  return ok;
}
SCONCE_CATCH(grad_hy, grad_cy, input_gates, hidden_gates, input_bias, hidden_bias, cx, cy)

// _thnn_fused_gru_cell(Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias=None, Tensor? hidden_bias=None) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__thnn_fused_gru_cell(
    TensorRef input_gates, TensorRef hidden_gates, TensorRef hx, Maybe<TensorRef> input_bias,
    Maybe<TensorRef> hidden_bias, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_fused_gru_cell::call(
      input_gates.get(), hidden_gates.get(), hx.get(), input_bias.get(), hidden_bias.get()));
  return ok;
}
SCONCE_CATCH(input_gates, hidden_gates, hx, input_bias, hidden_bias)

// _thnn_fused_gru_cell.out(Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias=None, Tensor? hidden_bias=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT Status sconce_op__thnn_fused_gru_cell_out(
    TensorRef input_gates, TensorRef hidden_gates, TensorRef hx, Maybe<TensorRef> input_bias,
    Maybe<TensorRef> hidden_bias, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_thnn_fused_gru_cell_out::call(
      input_gates.get(), hidden_gates.get(), hx.get(), input_bias.get(), hidden_bias.get(),
      out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input_gates, hidden_gates, hx, input_bias, hidden_bias, out0, out1)

// _thnn_fused_gru_cell_backward(Tensor grad_hy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__thnn_fused_gru_cell_backward(
    TensorRef grad_hy, TensorRef workspace, bool has_bias,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_fused_gru_cell_backward::call(
      grad_hy.get(), workspace.get(), has_bias));
  return ok;
}
SCONCE_CATCH(grad_hy, workspace)

// _thnn_fused_gru_cell_backward.out(Tensor grad_hy, Tensor workspace, bool has_bias, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))
SCONCE_EXPORT Status sconce_op__thnn_fused_gru_cell_backward_out(
    TensorRef grad_hy, TensorRef workspace, bool has_bias, TensorMut out0, TensorMut out1,
    TensorMut out2, TensorMut out3, TensorMut out4, Results<>*) try {
  at::_ops::_thnn_fused_gru_cell_backward_out::call(
      grad_hy.get(), workspace.get(), has_bias, out0.get(), out1.get(), out2.get(), out3.get(),
      out4.get());
  return ok;
}
SCONCE_CATCH(grad_hy, workspace, out0, out1, out2, out3, out4)

// _thnn_fused_lstm_cell(Tensor input_gates, Tensor hidden_gates, Tensor cx, Tensor? input_bias=None, Tensor? hidden_bias=None) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__thnn_fused_lstm_cell(
    TensorRef input_gates, TensorRef hidden_gates, TensorRef cx, Maybe<TensorRef> input_bias,
    Maybe<TensorRef> hidden_bias, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_fused_lstm_cell::call(
      input_gates.get(), hidden_gates.get(), cx.get(), input_bias.get(), hidden_bias.get()));
  return ok;
}
SCONCE_CATCH(input_gates, hidden_gates, cx, input_bias, hidden_bias)

// _thnn_fused_lstm_cell.out(Tensor input_gates, Tensor hidden_gates, Tensor cx, Tensor? input_bias=None, Tensor? hidden_bias=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op__thnn_fused_lstm_cell_out(
    TensorRef input_gates, TensorRef hidden_gates, TensorRef cx, Maybe<TensorRef> input_bias,
    Maybe<TensorRef> hidden_bias, TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::_thnn_fused_lstm_cell_out::call(
      input_gates.get(), hidden_gates.get(), cx.get(), input_bias.get(), hidden_bias.get(),
      out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(input_gates, hidden_gates, cx, input_bias, hidden_bias, out0, out1, out2)

// _thnn_fused_lstm_cell_backward(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__thnn_fused_lstm_cell_backward(
    Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, TensorRef cx, TensorRef cy,
    TensorRef workspace, bool has_bias,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_fused_lstm_cell_backward::call(
      grad_hy.get(), grad_cy.get(), cx.get(), cy.get(), workspace.get(), has_bias));
  return ok;
}
SCONCE_CATCH(grad_hy, grad_cy, cx, cy, workspace)

// _thnn_fused_lstm_cell_backward_impl(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__thnn_fused_lstm_cell_backward_impl(
    Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, TensorRef cx, TensorRef cy,
    TensorRef workspace, bool has_bias, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_fused_lstm_cell_backward_impl::call(
      grad_hy.get(), grad_cy.get(), cx.get(), cy.get(), workspace.get(), has_bias));
  return ok;
}
SCONCE_CATCH(grad_hy, grad_cy, cx, cy, workspace)

// _thnn_fused_lstm_cell_backward_impl.out(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op__thnn_fused_lstm_cell_backward_impl_out(
    Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, TensorRef cx, TensorRef cy,
    TensorRef workspace, bool has_bias, TensorMut out0, TensorMut out1, TensorMut out2,
    Results<>*) try {
  at::_ops::_thnn_fused_lstm_cell_backward_impl_out::call(
      grad_hy.get(), grad_cy.get(), cx.get(), cy.get(), workspace.get(), has_bias, out0.get(),
      out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(grad_hy, grad_cy, cx, cy, workspace, out0, out1, out2)

// threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
SCONCE_EXPORT Status sconce_op_threshold(
    TensorRef self, Scalar threshold, Scalar value, Results<at::Tensor>* results) try {
  put(results, at::_ops::threshold::call(self.get(), threshold.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self)

// threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_threshold_(
    TensorMut self, Scalar threshold, Scalar value, Results<>*) try {
  Written written_self{"threshold_", self};
  at::_ops::threshold_::call(self.get(), threshold.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_threshold_out(
    TensorRef self, Scalar threshold, Scalar value, TensorMut out, Results<>*) try {
  Written written_out{"threshold.out", out};
  Outputs outputs{"threshold.out", {&out}, {self}};
  at::_ops::threshold_out::call(self.get(), threshold.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor
SCONCE_EXPORT Status sconce_op_threshold_backward(
    TensorRef grad_output, TensorRef input, Scalar threshold, Results<at::Tensor>* results) try {
  put(results, at::_ops::threshold_backward::call(
      grad_output.get(), input.get(), threshold.get()));
  return ok;
}
SCONCE_CATCH(grad_output, input)

// threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_threshold_backward_grad_input(
    TensorRef grad_output, TensorRef input, Scalar threshold, TensorMut grad_input,
    Results<>*) try {
  at::_ops::threshold_backward_grad_input::call(
      grad_output.get(), input.get(), threshold.get(), grad_input.get());
  return ok;
}
SCONCE_CATCH(grad_output, input, grad_input)

// tile(Tensor self, SymInt[] dims) -> Tensor
SCONCE_EXPORT Status sconce_op_tile(TensorRef self, Ints dims, Results<at::Tensor>* results) try {
  put(results, at::_ops::tile::call(self.get(), symbolic(dims)));
  return ok;
}
SCONCE_CATCH(self)

// to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_to_device(
    TensorRef self, Device device, DType dtype, bool non_blocking, bool copy,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_device::call(
      self.get(), device.get(), dtype.get(), non_blocking, copy, memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_to_dtype(
    TensorRef self, DType dtype, bool non_blocking, bool copy, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::to_dtype::call(
      self.get(), dtype.get(), non_blocking, copy, memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_to_dtype_layout(
    TensorRef self, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, bool non_blocking, bool copy, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::to_dtype_layout::call(
      self.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(), non_blocking, copy,
      memory_format.get()));
  return ok;
}
SCONCE_CATCH(self)

// to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_to_other(
    TensorRef self, TensorRef other, bool non_blocking, bool copy,
    Maybe<MemoryFormat> memory_format, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_other::call(
      self.get(), other.get(), non_blocking, copy, memory_format.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// _to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT Status sconce_op__to_copy(
    TensorRef input, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, bool non_blocking, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_copy::call(
      input.get(), dtype.get(), layout.get(), device.get(), pin_memory.get(), non_blocking,
      memory_format.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_copy.out(Tensor self, *, bool non_blocking=False, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__to_copy_out(
    TensorRef input, bool non_blocking, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  at::_ops::_to_copy_out::call(input.get(), non_blocking, memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _to_cpu(Tensor[] tensors) -> Tensor[]
SCONCE_EXPORT Status sconce_op__to_cpu(
    Tensors tensors, Results<std::vector<at::Tensor>>* results) try {
  put(results, at::_ops::_to_cpu::call(tensors.get()));
  return ok;
}
SCONCE_CATCH(tensors)

// _to_dense(Tensor self, ScalarType? dtype=None, bool? masked_grad=None) -> Tensor
SCONCE_EXPORT Status sconce_op__to_dense(
    TensorRef input, Maybe<DType> dtype, Maybe<bool> masked_grad,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_dense::call(input.get(), dtype.get(), masked_grad.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_dense.out(Tensor self, ScalarType? dtype=None, bool? masked_grad=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__to_dense_out(
    TensorRef input, Maybe<DType> dtype, Maybe<bool> masked_grad, TensorMut out, Results<>*) try {
  at::_ops::_to_dense_out::call(input.get(), dtype.get(), masked_grad.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_dense(
    TensorRef self, Maybe<DType> dtype, Maybe<bool> masked_grad, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_dense::call(self.get(), dtype.get(), masked_grad.get()));
  return ok;
}
SCONCE_CATCH(self)

// to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_dense_backward(
    TensorRef grad, TensorRef input, Maybe<bool> masked_grad, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_dense_backward::call(grad.get(), input.get(), masked_grad.get()));
  return ok;
}
SCONCE_CATCH(grad, input)

// to_mkldnn(Tensor self, ScalarType? dtype=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_mkldnn(
    TensorRef self, Maybe<DType> dtype, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_mkldnn::call(self.get(), dtype.get()));
  return ok;
}
SCONCE_CATCH(self)

// to_mkldnn.out(Tensor self, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_to_mkldnn_out(
    TensorRef self, Maybe<DType> dtype, TensorMut out, Results<>*) try {
  Written written_out{"to_mkldnn.out", out};
  Outputs outputs{"to_mkldnn.out", {&out}, {self}};
  at::_ops::to_mkldnn_out::call(self.get(), dtype.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// to_mkldnn_backward(Tensor grad, Tensor input) -> Tensor
SCONCE_EXPORT Status sconce_op_to_mkldnn_backward(
    TensorRef grad, TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_mkldnn_backward::call(grad.get(), input.get()));
  return ok;
}
SCONCE_CATCH(grad, input)

// to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_padded_tensor(
    TensorRef self, double padding, Maybe<Ints> output_size, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_padded_tensor::call(self.get(), padding, symbolic(output_size)));
  return ok;
}
SCONCE_CATCH(self)

// to_padded_tensor.out(Tensor self, float padding, SymInt[]? output_size=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_to_padded_tensor_out(
    TensorRef self, double padding, Maybe<Ints> output_size, TensorMut out, Results<>*) try {
  Written written_out{"to_padded_tensor.out", out};
  Outputs outputs{"to_padded_tensor.out", {&out}, {self}};
  at::_ops::to_padded_tensor_out::call(self.get(), padding, symbolic(output_size), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op__to_sparse(
    TensorRef input, Maybe<Layout> layout, Maybe<Ints> blocksize, Maybe<int64_t> dense_dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse::call(
      input.get(), layout.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor
SCONCE_EXPORT Status sconce_op__to_sparse_sparse_dim(
    TensorRef input, int64_t sparse_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_sparse_dim::call(input.get(), sparse_dim));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse.out(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__to_sparse_out(
    TensorRef input, Maybe<Layout> layout, Maybe<Ints> blocksize, Maybe<int64_t> dense_dim,
    TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_out::call(
      input.get(), layout.get(), blocksize.get(), dense_dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _to_sparse.sparse_dim_out(Tensor self, int sparse_dim, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__to_sparse_sparse_dim_out(
    TensorRef input, int64_t sparse_dim, TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_sparse_dim_out::call(input.get(), sparse_dim, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse(
    TensorRef self, Maybe<Layout> layout, Maybe<Ints> blocksize, Maybe<int64_t> dense_dim,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse::call(
      self.get(), layout.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse_sparse_dim(
    TensorRef self, int64_t sparse_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse_sparse_dim::call(self.get(), sparse_dim));
  return ok;
}
SCONCE_CATCH(self)

// _to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op__to_sparse_bsc(
    TensorRef input, Ints blocksize, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_bsc::call(input.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse_bsc.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__to_sparse_bsc_out(
    TensorRef input, Ints blocksize, Maybe<int64_t> dense_dim, TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_bsc_out::call(input.get(), blocksize.get(), dense_dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse_bsc(
    TensorRef self, Ints blocksize, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse_bsc::call(self.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// _to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op__to_sparse_bsr(
    TensorRef input, Ints blocksize, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_bsr::call(input.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse_bsr.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__to_sparse_bsr_out(
    TensorRef input, Ints blocksize, Maybe<int64_t> dense_dim, TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_bsr_out::call(input.get(), blocksize.get(), dense_dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse_bsr(
    TensorRef self, Ints blocksize, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse_bsr::call(self.get(), blocksize.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// _to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op__to_sparse_csc(
    TensorRef input, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_csc::call(input.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse_csc.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__to_sparse_csc_out(
    TensorRef input, Maybe<int64_t> dense_dim, TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_csc_out::call(input.get(), dense_dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse_csc(
    TensorRef self, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse_csc::call(self.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// _to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op__to_sparse_csr(
    TensorRef input, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_csr::call(input.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(input)

// _to_sparse_csr.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__to_sparse_csr_out(
    TensorRef input, Maybe<int64_t> dense_dim, TensorMut out, Results<>*) try {
  at::_ops::_to_sparse_csr_out::call(input.get(), dense_dim.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_to_sparse_csr(
    TensorRef self, Maybe<int64_t> dense_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::to_sparse_csr::call(self.get(), dense_dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// _to_sparse_semi_structured(Tensor dense) -> (Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__to_sparse_semi_structured(
    TensorRef dense, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_to_sparse_semi_structured::call(dense.get()));
  return ok;
}
SCONCE_CATCH(dense)

// topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
SCONCE_EXPORT Status sconce_op_topk(
    TensorRef self, int64_t k, int64_t dim, bool largest, bool sorted,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::topk::call(self.get(), k, dim, largest, sorted));
  return ok;
}
SCONCE_CATCH(self)

// topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
SCONCE_EXPORT Status sconce_op_topk_values(
    TensorRef self, int64_t k, int64_t dim, bool largest, bool sorted, TensorMut values,
    TensorMut indices, Results<>*) try {
  Written written_values{"topk.values", values};
  Written written_indices{"topk.values", indices};
  Outputs outputs{"topk.values", {&values, &indices}, {self}};
  at::_ops::topk_values::call(self.get(), k, dim, largest, sorted, values.get(), indices.get());
  outputs.finish();
  written_indices.finish();
  written_values.finish();
  return ok;
}
SCONCE_CATCH(self, values, indices)

// trace(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_trace(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::trace::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// trace.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_trace_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"trace.out", out};
  Outputs outputs{"trace.out", {&out}, {self}};
  at::_ops::trace_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// trace_backward(Tensor grad, SymInt[] sizes) -> Tensor
SCONCE_EXPORT Status sconce_op_trace_backward(
    TensorRef grad, Ints sizes, Results<at::Tensor>* results) try {
  put(results, at::_ops::trace_backward::call(grad.get(), symbolic(sizes)));
  return ok;
}
SCONCE_CATCH(grad)

// _transform_bias_rescale_qkv(Tensor qkv, Tensor qkv_bias, int num_heads) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT Status sconce_op__transform_bias_rescale_qkv(
    TensorRef qkv, TensorRef qkv_bias, int64_t num_heads,
    Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_transform_bias_rescale_qkv::call(qkv.get(), qkv_bias.get(), num_heads));
  return ok;
}
SCONCE_CATCH(qkv, qkv_bias)

// _transform_bias_rescale_qkv.out(Tensor qkv, Tensor qkv_bias, int num_heads, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT Status sconce_op__transform_bias_rescale_qkv_out(
    TensorRef qkv, TensorRef qkv_bias, int64_t num_heads, TensorMut out0, TensorMut out1,
    TensorMut out2, Results<>*) try {
  at::_ops::_transform_bias_rescale_qkv_out::call(
      qkv.get(), qkv_bias.get(), num_heads, out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(qkv, qkv_bias, out0, out1, out2)

// _transformer_encoder_layer_fwd(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None) -> Tensor
SCONCE_EXPORT Status sconce_op__transformer_encoder_layer_fwd(
    TensorRef src, int64_t embed_dim, int64_t num_heads, TensorRef qkv_weight, TensorRef qkv_bias,
    TensorRef proj_weight, TensorRef proj_bias, bool use_gelu, bool norm_first, double eps,
    TensorRef norm_weight_1, TensorRef norm_bias_1, TensorRef norm_weight_2, TensorRef norm_bias_2,
    TensorRef ffn_weight_1, TensorRef ffn_bias_1, TensorRef ffn_weight_2, TensorRef ffn_bias_2,
    Maybe<TensorRef> mask, Maybe<int64_t> mask_type, Results<at::Tensor>* results) try {
  put(results, at::_ops::_transformer_encoder_layer_fwd::call(
      src.get(), embed_dim, num_heads, qkv_weight.get(), qkv_bias.get(), proj_weight.get(),
      proj_bias.get(), use_gelu, norm_first, eps, norm_weight_1.get(), norm_bias_1.get(),
      norm_weight_2.get(), norm_bias_2.get(), ffn_weight_1.get(), ffn_bias_1.get(),
      ffn_weight_2.get(), ffn_bias_2.get(), mask.get(), mask_type.get()));
  return ok;
}
SCONCE_CATCH(
    src, qkv_weight, qkv_bias, proj_weight, proj_bias, norm_weight_1, norm_bias_1, norm_weight_2,
    norm_bias_2, ffn_weight_1, ffn_bias_1, ffn_weight_2, ffn_bias_2, mask)

// _transformer_encoder_layer_fwd.out(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__transformer_encoder_layer_fwd_out(
    TensorRef src, int64_t embed_dim, int64_t num_heads, TensorRef qkv_weight, TensorRef qkv_bias,
    TensorRef proj_weight, TensorRef proj_bias, bool use_gelu, bool norm_first, double eps,
    TensorRef norm_weight_1, TensorRef norm_bias_1, TensorRef norm_weight_2, TensorRef norm_bias_2,
    TensorRef ffn_weight_1, TensorRef ffn_bias_1, TensorRef ffn_weight_2, TensorRef ffn_bias_2,
    Maybe<TensorRef> mask, Maybe<int64_t> mask_type, TensorMut out, Results<>*) try {
  at::_ops::_transformer_encoder_layer_fwd_out::call(
      src.get(), embed_dim, num_heads, qkv_weight.get(), qkv_bias.get(), proj_weight.get(),
      proj_bias.get(), use_gelu, norm_first, eps, norm_weight_1.get(), norm_bias_1.get(),
      norm_weight_2.get(), norm_bias_2.get(), ffn_weight_1.get(), ffn_bias_1.get(),
      ffn_weight_2.get(), ffn_bias_2.get(), mask.get(), mask_type.get(), out.get());
  return ok;
}
SCONCE_CATCH(
    src, qkv_weight, qkv_bias, proj_weight, proj_bias, norm_weight_1, norm_bias_1, norm_weight_2,
    norm_bias_2, ffn_weight_1, ffn_bias_1, ffn_weight_2, ffn_bias_2, mask, out)

// transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_transpose_int(
    TensorRef self, int64_t dim0, int64_t dim1, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(self.get());
  put(results, at::_ops::transpose_int::call(self.get(), dim0, dim1));
  return ok;
}
SCONCE_CATCH(self)

// transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_transpose_(
    TensorMut self, int64_t dim0, int64_t dim1, Results<>*) try {
  check::mkldnn_transpose(self.get());
  Written written_self{"transpose_", self};
  at::_ops::transpose_::call(self.get(), dim0, dim1);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor
SCONCE_EXPORT Status sconce_op_transpose_copy_int(
    TensorRef self, int64_t dim0, int64_t dim1, Results<at::Tensor>* results) try {
  check::mkldnn_transpose(self.get());
  put(results, at::_ops::transpose_copy_int::call(self.get(), dim0, dim1));
  return ok;
}
SCONCE_CATCH(self)

// transpose_copy.int_out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_transpose_copy_int_out(
    TensorRef self, int64_t dim0, int64_t dim1, TensorMut out, Results<>*) try {
  check::mkldnn_transpose(self.get());
  Written written_out{"transpose_copy.int_out", out};
  Outputs outputs{"transpose_copy.int_out", {&out}, {self}};
  at::_ops::transpose_copy_int_out::call(self.get(), dim0, dim1, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_trapezoid_dx(
    TensorRef self, Scalar dx, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::trapezoid_dx::call(self.get(), dx.get(), dim));
  return ok;
}
SCONCE_CATCH(self)

// trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_trapezoid_x(
    TensorRef self, TensorRef x, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::trapezoid_x::call(self.get(), x.get(), dim));
  return ok;
}
SCONCE_CATCH(self, x)

// trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_trapz_dx(
    TensorRef self, double dx, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::trapz_dx::call(self.get(), dx, dim));
  return ok;
}
SCONCE_CATCH(self)

// trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
SCONCE_EXPORT Status sconce_op_trapz_x(
    TensorRef self, TensorRef x, int64_t dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::trapz_x::call(self.get(), x.get(), dim));
  return ok;
}
SCONCE_CATCH(self, x)

// triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)
SCONCE_EXPORT Status sconce_op_triangular_solve(
    TensorRef self, TensorRef a, bool upper, bool transpose, bool unitriangular,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::triangular_solve::call(
      self.get(), a.get(), upper, transpose, unitriangular));
  return ok;
}
SCONCE_CATCH(self, a)

// triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)
SCONCE_EXPORT Status sconce_op_triangular_solve_X(
    TensorRef self, TensorRef a, bool upper, bool transpose, bool unitriangular, TensorMut x,
    TensorMut m, Results<>*) try {
  Written written_x{"triangular_solve.X", x};
  Written written_m{"triangular_solve.X", m};
  Outputs outputs{"triangular_solve.X", {&x, &m}, {self, a}};
  at::_ops::triangular_solve_X::call(
      self.get(), a.get(), upper, transpose, unitriangular, x.get(), m.get());
  outputs.finish();
  written_m.finish();
  written_x.finish();
  return ok;
}
SCONCE_CATCH(self, a, x, m)

// tril(Tensor self, SymInt diagonal=0) -> Tensor
SCONCE_EXPORT Status sconce_op_tril(
    TensorRef self, int64_t diagonal, Results<at::Tensor>* results) try {
  put(results, at::_ops::tril::call(self.get(), diagonal));
  return ok;
}
SCONCE_CATCH(self)

// tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tril_(TensorMut self, int64_t diagonal, Results<>*) try {
  Written written_self{"tril_", self};
  at::_ops::tril_::call(self.get(), diagonal);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tril_out(
    TensorRef self, int64_t diagonal, TensorMut out, Results<>*) try {
  check::matrix_batch(out.get());
  Written written_out{"tril.out", out};
  Outputs outputs{"tril.out", {&out}, {self}};
  at::_ops::tril_out::call(self.get(), diagonal, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_tril_indices(
    int64_t row, int64_t col, int64_t offset, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::tril_indices::call(
      row, col, offset, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// tril_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_tril_indices_out(
    int64_t row, int64_t col, int64_t offset, TensorMut out, Results<>*) try {
  Written written_out{"tril_indices.out", out};
  Outputs outputs{"tril_indices.out", {&out}, {}};
  at::_ops::tril_indices_out::call(row, col, offset, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// _trilinear(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1) -> Tensor
SCONCE_EXPORT Status sconce_op__trilinear(
    TensorRef i1, TensorRef i2, TensorRef i3, Ints expand1, Ints expand2, Ints expand3, Ints sumdim,
    int64_t unroll_dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::_trilinear::call(
      i1.get(), i2.get(), i3.get(), expand1.get(), expand2.get(), expand3.get(), sumdim.get(),
      unroll_dim));
  return ok;
}
SCONCE_CATCH(i1, i2, i3)

// _trilinear.out(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__trilinear_out(
    TensorRef i1, TensorRef i2, TensorRef i3, Ints expand1, Ints expand2, Ints expand3, Ints sumdim,
    int64_t unroll_dim, TensorMut out, Results<>*) try {
  at::_ops::_trilinear_out::call(
      i1.get(), i2.get(), i3.get(), expand1.get(), expand2.get(), expand3.get(), sumdim.get(),
      unroll_dim, out.get());
  return ok;
}
SCONCE_CATCH(i1, i2, i3, out)

// triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor
SCONCE_EXPORT Status sconce_op_triplet_margin_loss(
    TensorRef self, TensorRef positive, TensorRef negative, double margin, double p, double eps,
    bool swap, int64_t reduction, Results<at::Tensor>* results) try {
  check::loss(self.get(), positive.get(), negative.get());
  put(results, at::_ops::triplet_margin_loss::call(
      self.get(), positive.get(), negative.get(), margin, p, eps, swap, reduction));
  return ok;
}
SCONCE_CATCH(self, positive, negative)

// _triton_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None) -> Tensor
SCONCE_EXPORT Status sconce_op__triton_multi_head_attention(
    TensorRef query, TensorRef key, TensorRef value, int64_t embed_dim, int64_t num_head,
    TensorRef qkv_weight, TensorRef qkv_bias, TensorRef proj_weight, TensorRef proj_bias,
    Maybe<TensorRef> mask, Results<at::Tensor>* results) try {
  put(results, at::_ops::_triton_multi_head_attention::call(
      query.get(), key.get(), value.get(), embed_dim, num_head, qkv_weight.get(), qkv_bias.get(),
      proj_weight.get(), proj_bias.get(), mask.get()));
  return ok;
}
SCONCE_CATCH(query, key, value, qkv_weight, qkv_bias, proj_weight, proj_bias, mask)

// _triton_multi_head_attention.out(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__triton_multi_head_attention_out(
    TensorRef query, TensorRef key, TensorRef value, int64_t embed_dim, int64_t num_head,
    TensorRef qkv_weight, TensorRef qkv_bias, TensorRef proj_weight, TensorRef proj_bias,
    Maybe<TensorRef> mask, TensorMut out, Results<>*) try {
  at::_ops::_triton_multi_head_attention_out::call(
      query.get(), key.get(), value.get(), embed_dim, num_head, qkv_weight.get(), qkv_bias.get(),
      proj_weight.get(), proj_bias.get(), mask.get(), out.get());
  return ok;
}
SCONCE_CATCH(query, key, value, qkv_weight, qkv_bias, proj_weight, proj_bias, mask, out)

// _triton_scaled_dot_attention(Tensor q, Tensor k, Tensor v, float dropout_p=0.0) -> Tensor
SCONCE_EXPORT Status sconce_op__triton_scaled_dot_attention(
    TensorRef q, TensorRef k, TensorRef v, double dropout_p, Results<at::Tensor>* results) try {
  put(results, at::_ops::_triton_scaled_dot_attention::call(q.get(), k.get(), v.get(), dropout_p));
  return ok;
}
SCONCE_CATCH(q, k, v)

// _triton_scaled_dot_attention.out(Tensor q, Tensor k, Tensor v, float dropout_p=0.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op__triton_scaled_dot_attention_out(
    TensorRef q, TensorRef k, TensorRef v, double dropout_p, TensorMut out, Results<>*) try {
  at::_ops::_triton_scaled_dot_attention_out::call(
      q.get(), k.get(), v.get(), dropout_p, out.get());
  return ok;
}
SCONCE_CATCH(q, k, v, out)

// triu(Tensor self, SymInt diagonal=0) -> Tensor
SCONCE_EXPORT Status sconce_op_triu(
    TensorRef self, int64_t diagonal, Results<at::Tensor>* results) try {
  put(results, at::_ops::triu::call(self.get(), diagonal));
  return ok;
}
SCONCE_CATCH(self)

// triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_triu_(TensorMut self, int64_t diagonal, Results<>*) try {
  Written written_self{"triu_", self};
  at::_ops::triu_::call(self.get(), diagonal);
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_triu_out(
    TensorRef self, int64_t diagonal, TensorMut out, Results<>*) try {
  check::matrix_batch(out.get());
  Written written_out{"triu.out", out};
  Outputs outputs{"triu.out", {&out}, {self}};
  at::_ops::triu_out::call(self.get(), diagonal, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT Status sconce_op_triu_indices(
    int64_t row, int64_t col, int64_t offset, Maybe<DType> dtype, Maybe<Layout> layout,
    Maybe<Device> device, Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::triu_indices::call(
      row, col, offset, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// triu_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_triu_indices_out(
    int64_t row, int64_t col, int64_t offset, TensorMut out, Results<>*) try {
  Written written_out{"triu_indices.out", out};
  Outputs outputs{"triu_indices.out", {&out}, {}};
  at::_ops::triu_indices_out::call(row, col, offset, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// true_divide.Scalar(Tensor self, Scalar other) -> Tensor
SCONCE_EXPORT Status sconce_op_true_divide_Scalar(
    TensorRef self, Scalar other, Results<at::Tensor>* results) try {
  put(results, at::_ops::true_divide_Scalar::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self)

// true_divide.Tensor(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_true_divide_Tensor(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::true_divide_Tensor::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

// true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_true_divide__Scalar(TensorMut self, Scalar other, Results<>*) try {
  Written written_self{"true_divide_.Scalar", self};
  at::_ops::true_divide__Scalar::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_true_divide__Tensor(
    TensorMut self, TensorRef other, Results<>*) try {
  Written written_self{"true_divide_.Tensor", self};
  at::_ops::true_divide__Tensor::call(self.get(), other.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, other)

// true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_true_divide_out(
    TensorRef self, TensorRef other, TensorMut out, Results<>*) try {
  Written written_out{"true_divide.out", out};
  Outputs outputs{"true_divide.out", {&out}, {self, other}};
  at::_ops::true_divide_out::call(self.get(), other.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, other, out)

// trunc(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_trunc(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::trunc::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// trunc_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_trunc_(TensorMut self, Results<>*) try {
  Written written_self{"trunc_", self};
  at::_ops::trunc_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_trunc_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"trunc.out", out};
  Outputs outputs{"trunc.out", {&out}, {self}};
  at::_ops::trunc_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// type_as(Tensor self, Tensor other) -> Tensor
SCONCE_EXPORT Status sconce_op_type_as(
    TensorRef self, TensorRef other, Results<at::Tensor>* results) try {
  put(results, at::_ops::type_as::call(self.get(), other.get()));
  return ok;
}
SCONCE_CATCH(self, other)

}  // namespace sconce
