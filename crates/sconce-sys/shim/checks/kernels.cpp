// The private kernels that decomposed and traced models call. Their public operators check or
// compute these arguments, and so the kernels trust them.
#include <algorithm>

#include "common.h"

namespace sconce::check {

void rank(const Tensor& tensor, int64_t dims) {
  TORCH_CHECK_VALUE(tensor.dim() == dims, "the tensor of shape ", tensor.sizes(), " must have ", dims, " dimensions");
}

void no_scalars(TensorList tensors) {
  for (const Tensor& tensor : tensors) TORCH_CHECK_VALUE(tensor.dim() > 0, "each tensor needs a dimension");
}

void index_count(const Tensor& self, const c10::List<MaybeTensor>& indices) {
  TORCH_CHECK_INDEX(std::ssize(indices) <= self.dim(), "there are ", indices.size(), " indices for ", self.dim(),
                    " dimensions");
}

void fft_dims(const Tensor& self, IntArrayRef dims) {
  TORCH_CHECK_VALUE(!dims.empty() || self.is_complex(), "there is no dimension to transform");
  for (int64_t dim : dims) {
    TORCH_CHECK_INDEX(0 <= dim && dim < self.dim(), "the dimension ", dim, " is not in 0..", self.dim());
    TORCH_CHECK_VALUE(std::ranges::count(dims, dim) == 1, "the dimension ", dim, " is given twice");
    TORCH_CHECK_VALUE(self.size(dim) > 0, "the dimension ", dim, " has no elements to transform");
  }
}

void fft_dims(const Tensor& self, SymIntArrayRef dims) { fft_dims(self, c10::asIntArrayRefUnchecked(dims)); }

void fft_half(const Tensor& self, IntArrayRef dims, int64_t size) {
  TORCH_CHECK_VALUE(!dims.empty(), "there is no dimension to transform");
  fft_dims(self, dims);
  TORCH_CHECK_VALUE(size > 0 && self.size(dims.back()) == size / 2 + 1, "a half spectrum of ",
                    self.size(dims.back()), " frequencies is not that of ", size, " points");
}

void observer(const Tensor& self, const Tensor& running_min, const Tensor& running_max, const Tensor& scale,
              const Tensor& zero_point, int64_t axis, bool per_channel) {
  TORCH_CHECK_INDEX(!per_channel || (0 <= axis && axis < self.dim()), "the channel axis ", axis, " is not in 0..",
                    self.dim());
  const int64_t channels = per_channel ? self.size(axis) : 1;
  // The first call gives all four their size.
  const bool is_first = per_channel && running_min.numel() == 0;
  for (const Tensor* state : {&running_min, &running_max, &scale, &zero_point}) {
    strided(*state);
    both_or_neither_meta(self, *state);
    contiguous(*state);
    const bool fits = per_channel ? state->numel() == channels : state->numel() > 0;
    TORCH_CHECK_VALUE(is_first || fits, "the observer's state must have ", channels,
                      " elements, one for each channel, not ", state->numel());
  }
}

void attention_heads(int64_t heads, const Tensor& weight, const Tensor& bias) {
  TORCH_CHECK_VALUE(heads > 0, "the number of heads must be positive, not ", heads);
  TORCH_CHECK_TYPE(weight.dtype() == bias.dtype(), "`qkv_weight` and `qkv_bias` must have one dtype");
}

void flash_attention(const Tensor& query, const Tensor& key, const Tensor& value) {
  for (const Tensor* tensor : {&query, &key, &value}) {
    rank(*tensor, 4);
    TORCH_CHECK_VALUE(std::ranges::count(tensor->sizes().slice(1), 0) == 0, "the tensor of shape ", tensor->sizes(),
                      " has no heads, positions or features");
  }
  attention(key, value);
  TORCH_CHECK_VALUE(query.size(0) == key.size(0) && key.sizes().slice(0, 2) == value.sizes().slice(0, 2) &&
                        query.size(1) % key.size(1) == 0,
                    "the batches or the heads of the shapes ", query.sizes(), ", ", key.sizes(), " and ",
                    value.sizes(), " do not go together");
}

// With antialiasing, the kernel reads the first element of each window, even if that is past the input.
// `radius` is half the width of its filter, or 0 for a window of two neighbours.
void scaled_size(const Tensor& self, SymIntArrayRef size, bool align_corners, std::optional<double> height,
                 std::optional<double> width, int64_t radius) {
  if (align_corners || self.dim() != 4 || size.size() != 2) return;
  for (const size_t dim : {0, 1}) {
    const double scale = (dim == 0 ? height : width).value_or(0);
    if (!(scale > 0)) continue;
    const int64_t given = self.size(2 + dim), wanted = size[dim].expect_int();
    const double step = 1 / scale, center = (wanted - 0.5) * step;
    // The kernel works this out in float32.
    const double start = center * (1 + 1e-6) - (radius > 0 ? radius * std::max(step, 1.0) : 1) + 0.5;
    TORCH_CHECK_VALUE(start < given, "a size of ", given, " scaled by ", scale, " is less than ", wanted);
  }
}

// The quantized bilinear kernel has the same fault.
void quantized_scaled_size(const Tensor& self, SymIntArrayRef size, bool align_corners, std::optional<double> height,
                           std::optional<double> width) {
  if (self.is_quantized()) scaled_size(self, size, align_corners, height, width, 0);
}

// Along any other dimension, the operator is made of ordinary ones.
void weight_norm(const Tensor& v, const Tensor& g, int64_t dim) {
  if (dim != 0 && dim != v.dim() - 1) return;
  TORCH_CHECK_VALUE(g.numel() == v.size(dim), "`g` must have ", v.size(dim), " elements, not ", g.numel());
}

// In bfloat16, the kernel for the CPU reads whole vectors.
void int8_weights(const Tensor& input, const Tensor& weight, const Tensor& scales) {
  rank(weight, 2);
  contiguous(scales);
  TORCH_CHECK_VALUE(!input.is_cpu() || input.scalar_type() != at::kBFloat16 || weight.size(1) % 16 == 0,
                    "in bfloat16, the number of features must be a multiple of 16, not ", weight.size(1));
}

void pool_indices(const Tensor& self, const Tensor& indices) {
  if (self.dim() < 2 || !Integers::can_read(indices)) return;
  const int64_t count = self.size(-2) * self.size(-1);
  const Integers all(indices);
  for (int64_t index : *all) {
    TORCH_CHECK_INDEX(0 <= index && index < count, "the index ", index, " is not in 0..", count);
  }
}

void unfolded(const Tensor& windows, SymIntArrayRef sizes, int64_t dim, int64_t size, int64_t step) {
  std::vector<int64_t> expected = c10::asIntArrayRefUnchecked(sizes).vec();
  dim = c10::maybe_wrap_dim(dim, std::ssize(expected));
  const int64_t length = expected.empty() ? 1 : expected[dim];
  TORCH_CHECK_VALUE(step > 0 && 0 <= size && size <= length, "windows of ", size, " with a step of ", step,
                    " do not fit a size of ", length);
  if (!expected.empty()) expected[dim] = (length - size) / step + 1;
  expected.push_back(size);
  TORCH_CHECK_VALUE(windows.sizes() == IntArrayRef(expected), "the windows must have the shape ",
                    IntArrayRef(expected), ", not ", windows.sizes());
}

}  // namespace sconce::check
