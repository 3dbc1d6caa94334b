// Preconditions of ops that libtorch would crash on. An op names one in the `check` field of
// ops.yaml, and it runs before the op with the arguments listed there. It throws on bad input.
//
// A check leaves to libtorch what libtorch refuses by itself. It reads elements only on the CPU, so
// that it never waits for a device; the sparse constructors are the exception.
#pragma once

#include "arguments.h"

namespace sconce::check {

using at::IntArrayRef;
using at::Tensor;
using at::TensorList;
using c10::SymIntArrayRef;
using MaybeTensor = std::optional<at::Tensor>;

// arithmetic.cpp
void quotient(const Tensor& self, const Tensor& other, std::optional<std::string_view> mode);
void quotient(const Tensor& self, const at::Scalar& other, std::optional<std::string_view> mode);
void lcm(const Tensor& self, const Tensor& other);
void trials(const Tensor& count);
void range_span(const at::Scalar& start, const at::Scalar& end, const at::Scalar& step);
void range(const at::Scalar& start, const at::Scalar& end, const at::Scalar& step,
           std::optional<at::ScalarType> dtype);
void range(const at::Scalar& start, const at::Scalar& end, const at::Scalar& step,
           const Tensor& out);

// geometry.cpp
void matrix_batch(const Tensor& out);
void apart(const Tensor& out, const Tensor& other);
void apart(const Tensor& out, TensorList others);
void gather_index(const Tensor& out, const Tensor& index);
void not_self_overlapping(const Tensor& out);
void sizes(IntArrayRef size);
void sizes(SymIntArrayRef size);
void view(SymIntArrayRef size, SymIntArrayRef stride, std::optional<int64_t> offset);
void length(SymIntArrayRef list, size_t expected);
void padding(SymIntArrayRef amounts);
void wrapping(const Tensor& self, SymIntArrayRef amounts, std::string_view mode);
void window_steps(SymIntArrayRef stride);
void not_expanded(const Tensor& self, int64_t dim);
void restride(const Tensor& self, SymIntArrayRef size, std::optional<at::MemoryFormat> format);
void restride(const Tensor& self, const Tensor& model, std::optional<at::MemoryFormat> format);
void new_storage(const Tensor& self, const at::Storage& source);
void new_storage(const Tensor& self, const at::Storage& source, int64_t offset, SymIntArrayRef size,
                 SymIntArrayRef stride);
void new_storage(const Tensor& self, const Tensor& source, int64_t offset, SymIntArrayRef size,
                 SymIntArrayRef stride);

// kernels.cpp
void rank(const Tensor& tensor, int64_t dims);
void no_scalars(TensorList tensors);
void index_count(const Tensor& self, const c10::List<MaybeTensor>& indices);
void fft_dims(const Tensor& self, IntArrayRef dims);
void fft_dims(const Tensor& self, SymIntArrayRef dims);
void fft_half(const Tensor& self, IntArrayRef dims, int64_t size);
void observer(const Tensor& self, const Tensor& running_min, const Tensor& running_max,
              const Tensor& scale, const Tensor& zero_point, int64_t axis, bool per_channel);
void attention_heads(int64_t heads, const Tensor& weight, const Tensor& bias);
void flash_attention(const Tensor& query, const Tensor& key, const Tensor& value);
void scaled_size(const Tensor& self, SymIntArrayRef size, bool align_corners,
                 std::optional<double> height, std::optional<double> width, int64_t radius);
void quantized_scaled_size(const Tensor& self, SymIntArrayRef size, bool align_corners,
                           std::optional<double> height, std::optional<double> width);
void weight_norm(const Tensor& v, const Tensor& g, int64_t dim);
void int8_weights(const Tensor& input, const Tensor& weight, const Tensor& scales);
void pool_indices(const Tensor& self, const Tensor& indices);
void unfolded(const Tensor& windows, SymIntArrayRef sizes, int64_t dim, int64_t size, int64_t step);

// kinds.cpp
void both_or_neither_meta(const Tensor& tensor, const Tensor& other);
void both_or_neither_meta(const Tensor& tensor, const MaybeTensor& other);
void strided(const Tensor& tensor);
void not_nested(const Tensor& tensor);
void not_mkldnn(const Tensor& tensor);
void mkldnn_transpose(const Tensor& self);
void mkldnn_linear(const Tensor& input, const Tensor& weight);
void mkldnn_bias(const Tensor& input, const MaybeTensor& bias);
void mkldnn_batch_norm(const Tensor& input, const MaybeTensor& weight, const MaybeTensor& bias,
                       const MaybeTensor& running_mean, const MaybeTensor& running_var);
void mkldnn_pool(const Tensor& self, IntArrayRef kernel, IntArrayRef stride, IntArrayRef padding, bool ceil_mode);
void mkldnn_prelu(const Tensor& self, const Tensor& weight);
void contiguous(const MaybeTensor& tensor);
void whole_bytes(at::ScalarType dtype);
void float_zero_points(const Tensor& zero_points, at::ScalarType dtype);
void reinterpret(const Tensor& self, at::ScalarType dtype);
void quantized_put(const Tensor& self, const Tensor& values);
void quantized_cat(TensorList tensors, const Tensor& out);
void quantized_reflection(const Tensor& self, SymIntArrayRef padding, const Tensor& out);
void quantized_dilation(const Tensor& self, IntArrayRef dilation);
void quantized_top(const Tensor& self, int64_t k);
void quantized_rank(const Tensor& self, int64_t least, int64_t most);

// layers.cpp
void batch_norm(const Tensor& input, const MaybeTensor& weight, const MaybeTensor& bias,
                const MaybeTensor& running_mean, const MaybeTensor& running_var, bool training);
void batch_norm(const Tensor& input, const MaybeTensor& weight, const MaybeTensor& bias, bool training);
// The variance of one value is NaN, which a running variance would keep for ever. The values are those of
// each channel, or of each channel of each sample.
void running_variance(const Tensor& input, const MaybeTensor& running_var, bool is_updated, bool is_per_sample = false);
void bags(const Tensor& weight, const Tensor& indices, const Tensor& offsets, int64_t mode,
          const MaybeTensor& per_sample_weights, bool include_last_offset);
void ctc_targets(const Tensor& log_probs, const Tensor& targets, IntArrayRef target_lengths);
void ctc_targets(const Tensor& log_probs, const Tensor& targets, const Tensor& target_lengths);
void sampling_grid(const Tensor& input, const Tensor& grid, int64_t interpolation_mode,
                   int64_t padding_mode, bool align_corners);
void attention(const Tensor& key, const Tensor& value);
void pool_window(const Tensor& self, int64_t dims, IntArrayRef padding, IntArrayRef dilation);
void patches(const Tensor& image, IntArrayRef kernel, IntArrayRef dilation, IntArrayRef padding,
             IntArrayRef stride);
void patches(SymIntArrayRef image, IntArrayRef kernel, IntArrayRef dilation, IntArrayRef padding,
             IntArrayRef stride);
void groups(const Tensor& input, int64_t batch, int64_t channels, int64_t rest);
void quantized_volume(const Tensor& self, at::OptionalSymIntArrayRef size,
                      std::optional<at::ArrayRef<double>> scales = {});
void pdist(const Tensor& self);
void scale(std::optional<double> factor);
void segments(const Tensor& data, const MaybeTensor& lengths, const MaybeTensor& offsets,
              int64_t axis);

// losses.cpp
// The kernel ignores dimensions of size 1, and writes a result of the input's size.
void binary_loss(const Tensor& input, const Tensor& target);
void loss(const Tensor& input, const Tensor& other);
void loss(const Tensor& input, const Tensor& second, const Tensor& third);
void pair_loss(const Tensor& input1, const Tensor& input2, const Tensor& target);

// linalg.cpp
void finite(const Tensor& matrix);
void eigenvectors(const Tensor& matrix);
void lu_unpack(const Tensor& factors, bool unpack_data);
void lstsq_batch(const Tensor& self, const Tensor& b);
void ldl_pivots(const Tensor& pivots);

// recurrent.cpp. `gates` is 4 for an LSTM, 3 for a GRU and 1 for a plain RNN.
void rnn(int64_t gates, const Tensor& input, TensorList hx, TensorList params, bool has_biases,
         int64_t num_layers, bool bidirectional, bool batch_first);
void packed_rnn(int64_t gates, const Tensor& data, const Tensor& batch_sizes, TensorList hx,
                TensorList params, bool has_biases, int64_t num_layers, bool bidirectional);
void packed_batches(const Tensor& data, const Tensor& batch_sizes);
void lstm_layer(const Tensor& input, const Tensor& w_ih, const Tensor& w_hh, const Tensor& b_ih,
                const Tensor& b_hh, const Tensor& hx, const Tensor& cx, IntArrayRef batch_sizes,
                int64_t mode, int64_t hidden, bool has_biases);
void rnn_cell(int64_t gates, TensorList hx, const Tensor& w_ih, const Tensor& w_hh);

// sparse.cpp. Without a size, it is the one that libtorch infers.
void coo(const Tensor& indices, const Tensor& values, std::optional<bool> is_coalesced,
         at::OptionalIntArrayRef size = {});
void compressed(const Tensor& compressed, const Tensor& plain, const Tensor& values,
                std::optional<at::Layout> layout, at::OptionalSymIntArrayRef size = {});
void csr(const Tensor& crow, const Tensor& col, const Tensor& values,
         at::OptionalIntArrayRef size = {});
void csc(const Tensor& ccol, const Tensor& row, const Tensor& values,
         at::OptionalIntArrayRef size = {});
void bsr(const Tensor& crow, const Tensor& col, const Tensor& values,
         at::OptionalIntArrayRef size = {});
void bsc(const Tensor& ccol, const Tensor& row, const Tensor& values,
         at::OptionalIntArrayRef size = {});
void sparse_offset(const Tensor& self, const Tensor& other);
void sparse_product(const Tensor& self, const Tensor& other);
void sparse_product(const Tensor& self, const Tensor& other, const Tensor& out);
void sparse_resize(const Tensor& self, SymIntArrayRef size);
void sparse_resize(const Tensor& self, const Tensor& model);
void sparse_count(const Tensor& self, const Tensor& model);
void sparse_accumulator(const Tensor& self, const Tensor& factor);
void sparse_mv(const Tensor& matrix, const Tensor& vector);
void sparse_mv(const Tensor& matrix, const Tensor& vector, const Tensor& out);
// The sparse kernel solves one system, and takes the sizes on trust.
void sparse_system(const Tensor& matrix, const Tensor& right);
void sparse_system(const Tensor& matrix, const Tensor& right, const Tensor& out);

}  // namespace sconce::check
