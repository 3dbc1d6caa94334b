// The shapes of recurrent layers, which PyTorch checks in Python and libtorch takes on trust.
#include "common.h"

namespace sconce::check {

namespace {

constexpr int64_t lstm_gates = 4;

void has_shape(const Tensor& tensor, IntArrayRef shape, const char* name, size_t index) {
  strided(tensor);
  TORCH_CHECK_VALUE(tensor.sizes() == shape, "`", name, "[", index, "]` must have shape ", shape,
                    ", not ", tensor.sizes());
}

void state_count(int64_t gates, TensorList hx) {
  TORCH_CHECK_VALUE(gates != lstm_gates || hx.size() == 2,
                    "`hx` must hold 2 tensors, the hidden and the cell state, not ", hx.size());
}

// Elsewhere a layer is made of ordinary ops, which broadcast the state or refuse it.
bool may_be_fused(int64_t gates, const Tensor& input) {
  return !input.is_cpu() || (gates == lstm_gates && input.scalar_type() != at::kDouble);
}

// With `broadcasts`, a batch of one goes with any other.
void layers(int64_t gates, int64_t batch, bool broadcasts, int64_t features, TensorList hx,
            TensorList params, bool has_biases, int64_t num_layers, bool bidirectional) {
  state_count(gates, hx);
  for (const Tensor& state : hx) {
    TORCH_CHECK_VALUE(state.dim() == 3, "`hx` must have 3 dimensions, not ", state.dim());
  }
  // An LSTM with projections puts out fewer features than its cell has.
  const int64_t output = hx.front().size(2), hidden = hx.back().size(2);
  TORCH_CHECK_VALUE(output > 0 && hidden > 0, "the hidden size must be positive");
  const int64_t directions = bidirectional ? 2 : 1;
  const int64_t each = directions * (2 + 2 * has_biases + (output != hidden));
  TORCH_CHECK_VALUE(
      num_layers > 0 && std::ssize(params) / each == num_layers && params.size() % each == 0,
      "`params` must hold ", each, " tensors for each of ", num_layers, " layers, but holds ",
      params.size());
  for (size_t i = 0; i < hx.size(); ++i) {
    const int64_t own = hx[i].size(1);
    const int64_t rows = broadcasts && (own == 1 || batch == 1) ? own : batch;
    has_shape(hx[i], {num_layers * directions, rows, i == 0 ? output : hidden}, "hx", i);
  }

  size_t next = 0;
  const auto expect = [&](IntArrayRef shape) {
    has_shape(params[next], shape, "params", next);
    ++next;
  };
  for (int64_t cell = 0; cell < num_layers * directions; ++cell) {
    expect({gates * hidden, cell < directions ? features : directions * output});
    expect({gates * hidden, output});
    if (has_biases) {
      expect({gates * hidden});
      expect({gates * hidden});
    }
    if (output != hidden) expect({output, hidden});
  }
}

}  // namespace

void rnn(int64_t gates, const Tensor& input, TensorList hx, TensorList params, bool has_biases,
         int64_t num_layers, bool bidirectional, bool batch_first) {
  // On the CPU a plain RNN takes any rank, and a GRU refuses too low a one by itself.
  const bool is_left_to_libtorch = gates == 1 ? input.dim() != 3 : input.dim() < 3;
  if (is_left_to_libtorch && gates != lstm_gates && input.is_cpu()) return;
  TORCH_CHECK_INDEX(input.dim() == 3, "`input` must have 3 dimensions, not ", input.dim());
  layers(gates, input.size(batch_first ? 0 : 1), !may_be_fused(gates, input), input.size(2), hx,
         params, has_biases, num_layers, bidirectional);
}

void packed_batches(const Tensor& data, const Tensor& batch_sizes) {
  TORCH_CHECK_VALUE(
      Integers::can_read(batch_sizes) && batch_sizes.dim() == 1 && batch_sizes.numel() > 0 &&
          batch_sizes.is_contiguous(),
      "`batch_sizes` must be a contiguous vector of integers on the CPU, and not empty");
  const Integers steps(batch_sizes);
  int64_t left = data.size(0), previous = left;
  for (int64_t size : *steps) {
    TORCH_CHECK_VALUE(0 <= size && size <= std::min(previous, left),
                      "`batch_sizes` must descend, and add up to the ", data.size(0),
                      " rows of `data`");
    left -= size;
    previous = size;
  }
}

void packed_rnn(int64_t gates, const Tensor& data, const Tensor& batch_sizes, TensorList hx,
                TensorList params, bool has_biases, int64_t num_layers, bool bidirectional) {
  TORCH_CHECK_VALUE(data.dim() == 2, "`data` must have 2 dimensions, not ", data.dim());
  packed_batches(data, batch_sizes);
  layers(gates, (*Integers(batch_sizes)).front(), false, data.size(1), hx, params, has_biases, num_layers,
         bidirectional);
}

// One direction of one layer, as oneDNN runs it.
void lstm_layer(const Tensor& input, const Tensor& w_ih, const Tensor& w_hh, const Tensor& b_ih,
                const Tensor& b_hh, const Tensor& hx, const Tensor& cx, IntArrayRef batch_sizes,
                int64_t mode, int64_t hidden, bool has_biases) {
  constexpr int64_t lstm_mode = 2;
  TORCH_CHECK_NOT_IMPLEMENTED(mode == lstm_mode && batch_sizes.empty(), "it runs only an LSTM, on no packed sequence");
  rank(input, 3);
  TORCH_CHECK_VALUE(hidden > 0 && hidden <= w_hh.numel() && input.numel() > 0, "an input of shape ", input.sizes(),
                    " and a hidden size of ", hidden, " make no layer");
  for (const Tensor* tensor : {&input, &w_ih, &w_hh, &hx, &cx}) strided(*tensor);
  has_shape(w_ih, {lstm_gates * hidden, input.size(2)}, "weight", 0);
  has_shape(w_hh, {lstm_gates * hidden, hidden}, "weight", 1);
  if (has_biases) {
    has_shape(b_ih, {lstm_gates * hidden}, "weight", 2);
    has_shape(b_hh, {lstm_gates * hidden}, "weight", 3);
  }
  for (const Tensor* state : {&hx, &cx}) {
    TORCH_CHECK_VALUE(state->numel() == input.size(1) * hidden, "a state of shape ", state->sizes(), " is not ",
                      input.size(1), " by ", hidden);
  }
}

void rnn_cell(int64_t gates, TensorList hx, const Tensor& w_ih, const Tensor& w_hh) {
  state_count(gates, hx);
  const int64_t rows = gates * hx.back().size(-1);
  for (const Tensor* weight : {&w_ih, &w_hh}) {
    TORCH_CHECK_VALUE(weight->dim() == 2 && weight->size(0) == rows, "`w_ih` and `w_hh` must have ",
                      rows, " rows, but one has shape ", weight->sizes());
  }
}

}  // namespace sconce::check
