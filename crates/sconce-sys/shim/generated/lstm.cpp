// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lstm_data(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lstm_input(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lstm_cell(
    TensorRef self, Tensors hx, TensorRef w_ih, TensorRef w_hh, Maybe<TensorRef> b_ih,
    Maybe<TensorRef> b_hh, Results<at::Tensor, at::Tensor>* results) try {
  check::rnn_cell(4, hx.get(), w_ih.get(), w_hh.get());
  put(results, at::_ops::lstm_cell::call(
      self.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get()));
  return ok;
}
SCONCE_CATCH(self, hx, w_ih, w_hh, b_ih, b_hh)

// _lstm_mps(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__lstm_mps(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__lstm_mps_out(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lstm_mps_backward(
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
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_lstm_mps_backward_out(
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

}  // namespace sconce
