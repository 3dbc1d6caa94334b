// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_thnn_conv2d(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, Results<at::Tensor>* results) try {
  put(results, at::_ops::thnn_conv2d::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding)));
  return ok;
}
SCONCE_CATCH(input, weight, bias)

// thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_thnn_conv2d_out(
    TensorRef input, TensorRef weight, Ints kernel_size, Maybe<TensorRef> bias, Ints stride,
    Ints padding, TensorMut out, Results<>*) try {
  at::_ops::thnn_conv2d_out::call(
      input.get(), weight.get(), symbolic(kernel_size), bias.get(), symbolic(stride),
      symbolic(padding), out.get());
  return ok;
}
SCONCE_CATCH(input, weight, bias, out)

// _thnn_differentiable_gru_cell_backward(Tensor grad_hy, Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias, Tensor? hidden_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_differentiable_gru_cell_backward(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_differentiable_lstm_cell_backward(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_fused_gru_cell(
    TensorRef input_gates, TensorRef hidden_gates, TensorRef hx, Maybe<TensorRef> input_bias,
    Maybe<TensorRef> hidden_bias, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_fused_gru_cell::call(
      input_gates.get(), hidden_gates.get(), hx.get(), input_bias.get(), hidden_bias.get()));
  return ok;
}
SCONCE_CATCH(input_gates, hidden_gates, hx, input_bias, hidden_bias)

// _thnn_fused_gru_cell.out(Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias=None, Tensor? hidden_bias=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_fused_gru_cell_out(
    TensorRef input_gates, TensorRef hidden_gates, TensorRef hx, Maybe<TensorRef> input_bias,
    Maybe<TensorRef> hidden_bias, TensorMut out0, TensorMut out1, Results<>*) try {
  at::_ops::_thnn_fused_gru_cell_out::call(
      input_gates.get(), hidden_gates.get(), hx.get(), input_bias.get(), hidden_bias.get(),
      out0.get(), out1.get());
  return ok;
}
SCONCE_CATCH(input_gates, hidden_gates, hx, input_bias, hidden_bias, out0, out1)

// _thnn_fused_gru_cell_backward(Tensor grad_hy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_fused_gru_cell_backward(
    TensorRef grad_hy, TensorRef workspace, bool has_bias,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_fused_gru_cell_backward::call(
      grad_hy.get(), workspace.get(), has_bias));
  return ok;
}
SCONCE_CATCH(grad_hy, workspace)

// _thnn_fused_gru_cell_backward.out(Tensor grad_hy, Tensor workspace, bool has_bias, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_fused_gru_cell_backward_out(
    TensorRef grad_hy, TensorRef workspace, bool has_bias, TensorMut out0, TensorMut out1,
    TensorMut out2, TensorMut out3, TensorMut out4, Results<>*) try {
  at::_ops::_thnn_fused_gru_cell_backward_out::call(
      grad_hy.get(), workspace.get(), has_bias, out0.get(), out1.get(), out2.get(), out3.get(),
      out4.get());
  return ok;
}
SCONCE_CATCH(grad_hy, workspace, out0, out1, out2, out3, out4)

// _thnn_fused_lstm_cell(Tensor input_gates, Tensor hidden_gates, Tensor cx, Tensor? input_bias=None, Tensor? hidden_bias=None) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_fused_lstm_cell(
    TensorRef input_gates, TensorRef hidden_gates, TensorRef cx, Maybe<TensorRef> input_bias,
    Maybe<TensorRef> hidden_bias, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_fused_lstm_cell::call(
      input_gates.get(), hidden_gates.get(), cx.get(), input_bias.get(), hidden_bias.get()));
  return ok;
}
SCONCE_CATCH(input_gates, hidden_gates, cx, input_bias, hidden_bias)

// _thnn_fused_lstm_cell.out(Tensor input_gates, Tensor hidden_gates, Tensor cx, Tensor? input_bias=None, Tensor? hidden_bias=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_fused_lstm_cell_out(
    TensorRef input_gates, TensorRef hidden_gates, TensorRef cx, Maybe<TensorRef> input_bias,
    Maybe<TensorRef> hidden_bias, TensorMut out0, TensorMut out1, TensorMut out2, Results<>*) try {
  at::_ops::_thnn_fused_lstm_cell_out::call(
      input_gates.get(), hidden_gates.get(), cx.get(), input_bias.get(), hidden_bias.get(),
      out0.get(), out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(input_gates, hidden_gates, cx, input_bias, hidden_bias, out0, out1, out2)

// _thnn_fused_lstm_cell_backward(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_fused_lstm_cell_backward(
    Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, TensorRef cx, TensorRef cy,
    TensorRef workspace, bool has_bias,
    Results<at::Tensor, at::Tensor, at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_fused_lstm_cell_backward::call(
      grad_hy.get(), grad_cy.get(), cx.get(), cy.get(), workspace.get(), has_bias));
  return ok;
}
SCONCE_CATCH(grad_hy, grad_cy, cx, cy, workspace)

// _thnn_fused_lstm_cell_backward_impl(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_fused_lstm_cell_backward_impl(
    Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, TensorRef cx, TensorRef cy,
    TensorRef workspace, bool has_bias, Results<at::Tensor, at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_thnn_fused_lstm_cell_backward_impl::call(
      grad_hy.get(), grad_cy.get(), cx.get(), cy.get(), workspace.get(), has_bias));
  return ok;
}
SCONCE_CATCH(grad_hy, grad_cy, cx, cy, workspace)

// _thnn_fused_lstm_cell_backward_impl.out(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__thnn_fused_lstm_cell_backward_impl_out(
    Maybe<TensorRef> grad_hy, Maybe<TensorRef> grad_cy, TensorRef cx, TensorRef cy,
    TensorRef workspace, bool has_bias, TensorMut out0, TensorMut out1, TensorMut out2,
    Results<>*) try {
  at::_ops::_thnn_fused_lstm_cell_backward_impl_out::call(
      grad_hy.get(), grad_cy.get(), cx.get(), cy.get(), workspace.get(), has_bias, out0.get(),
      out1.get(), out2.get());
  return ok;
}
SCONCE_CATCH(grad_hy, grad_cy, cx, cy, workspace, out0, out1, out2)

}  // namespace sconce
