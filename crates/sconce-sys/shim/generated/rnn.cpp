// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rnn_relu_data(
    TensorRef self, TensorRef batch_sizes, TensorRef hx, Tensors params, bool has_biases,
    int64_t num_layers, double dropout, bool train, bool bidirectional,
    Results<at::Tensor, at::Tensor>* results) try {
  check::packed_rnn(
      1, self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers,
      bidirectional);
  put(results, at::_ops::rnn_relu_data::call(
      self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train,
      bidirectional));
  return ok;
}
SCONCE_CATCH(self, batch_sizes, hx, params)

// rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rnn_relu_input(
    TensorRef self, TensorRef hx, Tensors params, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first,
    Results<at::Tensor, at::Tensor>* results) try {
  check::rnn(
      1, self.get(), hx.get(), params.get(), has_biases, num_layers, bidirectional, batch_first);
  put(results, at::_ops::rnn_relu_input::call(
      self.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train, bidirectional,
      batch_first));
  return ok;
}
SCONCE_CATCH(self, hx, params)

// rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rnn_relu_cell(
    TensorRef self, TensorRef hx, TensorRef w_ih, TensorRef w_hh, Maybe<TensorRef> b_ih,
    Maybe<TensorRef> b_hh, Results<at::Tensor>* results) try {
  put(results, at::_ops::rnn_relu_cell::call(
      self.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get()));
  return ok;
}
SCONCE_CATCH(self, hx, w_ih, w_hh, b_ih, b_hh)

// rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rnn_tanh_data(
    TensorRef self, TensorRef batch_sizes, TensorRef hx, Tensors params, bool has_biases,
    int64_t num_layers, double dropout, bool train, bool bidirectional,
    Results<at::Tensor, at::Tensor>* results) try {
  check::packed_rnn(
      1, self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers,
      bidirectional);
  put(results, at::_ops::rnn_tanh_data::call(
      self.get(), batch_sizes.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train,
      bidirectional));
  return ok;
}
SCONCE_CATCH(self, batch_sizes, hx, params)

// rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rnn_tanh_input(
    TensorRef self, TensorRef hx, Tensors params, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first,
    Results<at::Tensor, at::Tensor>* results) try {
  check::rnn(
      1, self.get(), hx.get(), params.get(), has_biases, num_layers, bidirectional, batch_first);
  put(results, at::_ops::rnn_tanh_input::call(
      self.get(), hx.get(), params.get(), has_biases, num_layers, dropout, train, bidirectional,
      batch_first));
  return ok;
}
SCONCE_CATCH(self, hx, params)

// rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_rnn_tanh_cell(
    TensorRef self, TensorRef hx, TensorRef w_ih, TensorRef w_hh, Maybe<TensorRef> b_ih,
    Maybe<TensorRef> b_hh, Results<at::Tensor>* results) try {
  put(results, at::_ops::rnn_tanh_cell::call(
      self.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get()));
  return ok;
}
SCONCE_CATCH(self, hx, w_ih, w_hh, b_ih, b_hh)

}  // namespace sconce
