// Layers and losses whose kernels trust their arguments.
#include <algorithm>

#include "common.h"

namespace sconce::check {

namespace {

void ascending_offsets(IntArrayRef offsets, int64_t length) {
  int64_t previous = 0;
  for (int64_t offset : offsets) {
    TORCH_CHECK_INDEX(previous <= offset && offset <= length,
                      "`offsets` must ascend from 0 to at most ", length, ", but ", offset,
                      " follows ", previous);
    previous = offset;
  }
}

}  // namespace

void batch_norm(const Tensor& input, const MaybeTensor& weight, const MaybeTensor& bias,
                const MaybeTensor& running_mean, const MaybeTensor& running_var, bool training) {
  const int64_t channels = input.size(1);
  const bool is_recorded =
      has_gradient(input) || (weight && has_gradient(*weight)) || (bias && has_gradient(*bias));
  TORCH_CHECK_VALUE(input.numel() > 0 || !is_recorded, "an empty input has no gradient");
  TORCH_CHECK_VALUE(input.numel() > 0 || !input.is_mkldnn() || !training, "an empty input has no statistics");
  mkldnn_batch_norm(input, weight, bias, running_mean, running_var);
  const auto per_channel = [&](const char* name, const MaybeTensor& tensor) {
    TORCH_CHECK_VALUE(!tensor || tensor->numel() == channels, "`", name, "` must have ", channels,
                      " elements, one for each channel, not ", tensor->numel());
  };
  per_channel("weight", weight);
  per_channel("bias", bias);
  per_channel("running_mean", running_mean);
  per_channel("running_var", running_var);
  TORCH_CHECK_VALUE(training || (running_mean && running_var),
                    "`running_mean` and `running_var` are needed when not training");
  running_variance(input, running_var, training);
}

void running_variance(const Tensor& input, const MaybeTensor& running_var, bool is_updated, bool is_per_sample) {
  if (!is_updated || !running_var || !running_var->defined() || input.is_nested() || input.dim() < 2) return;
  const int64_t groups = input.size(1) * (is_per_sample ? input.size(0) : 1);
  TORCH_CHECK_VALUE(groups == 0 || input.numel() != groups,
                    "updating `running_var` needs over one value for each channel, but the shape is ", input.sizes());
}

void batch_norm(const Tensor& input, const MaybeTensor& weight, const MaybeTensor& bias, bool training) {
  batch_norm(input, weight, bias, {}, {}, training);
}

void bags(const Tensor& weight, const Tensor& indices, const Tensor& offsets, int64_t mode,
          const MaybeTensor& per_sample_weights, bool include_last_offset) {
  // The sum and the mean read the indices as one row. The maximum and the backward pass do not.
  constexpr int64_t max_mode = 2;
  TORCH_CHECK_VALUE(indices.dim() == 1 || (mode != max_mode && !has_gradient(weight)),
                    "`indices` must have 1 dimension, not ", indices.dim(),
                    "; flatten it, and give each row's start in `offsets`");
  TORCH_CHECK_VALUE(offsets.dim() == 1, "`offsets` must have 1 dimension, not ", offsets.dim());
  TORCH_CHECK_VALUE(indices.numel() == 0 || offsets.numel() > include_last_offset,
                    "there are indices, but `offsets` describes no bag");
  if (!Integers::can_read(offsets)) return;
  const Integers all(offsets);
  const bool is_recorded =
      has_gradient(weight) || (per_sample_weights && has_gradient(*per_sample_weights));
  for (IntArrayRef rest = *all; !rest.empty(); rest = rest.slice(offsets.numel())) {
    const IntArrayRef starts = rest.slice(0, offsets.numel());
    ascending_offsets(starts, indices.numel());
    // The backward pass takes indices after the last bag for one more bag, which has no gradient.
    if (!include_last_offset || mode == max_mode || !is_recorded) continue;
    TORCH_CHECK_VALUE(starts.back() == indices.numel(), "with gradients, the last offset must be ",
                      indices.numel(), ", the number of indices, not ", starts.back());
  }
}

void ctc_targets(const Tensor& log_probs, const Tensor& targets, IntArrayRef target_lengths) {
  if (!is_readable(targets) || log_probs.dim() < 2 || targets.dim() == 0) return;
  const int64_t classes = log_probs.size(-1);
  // libtorch finds the start of each target as if the stride were 1.
  if (targets.dim() == 1 && target_lengths.size() > 1) contiguous(targets);
  const Integers all(targets);
  for (IntArrayRef samples = *all; !samples.empty(); samples = samples.slice(targets.numel())) {
    IntArrayRef rest = samples.slice(0, targets.numel());
    for (int64_t length : target_lengths) {
      // What follows a target in its row is padding, and may be anything.
      const int64_t row = targets.dim() == 1 ? length : targets.size(-1);
      if (length < 0 || length > row || row > std::ssize(rest)) return;
      for (int64_t target : rest.slice(0, length)) {
        TORCH_CHECK_INDEX(0 <= target && target < classes, "the target ", target,
                          " is out of range for ", classes, " classes");
      }
      rest = rest.slice(row);
    }
  }
}

void ctc_targets(const Tensor& log_probs, const Tensor& targets, const Tensor& target_lengths) {
  if (Integers::can_read(target_lengths))
    ctc_targets(log_probs, targets, *Integers(target_lengths));
}

void attention(const Tensor& key, const Tensor& value) {
  if (key.is_nested() || value.is_nested() || key.dim() < 2 || value.dim() < 2) return;
  TORCH_CHECK_VALUE(key.size(-2) == value.size(-2), "there are ", key.size(-2), " keys for ",
                    value.size(-2), " values");
}

// A window that steps over the whole input has no maximum, and the backward pass follows its index.
void pool_window(const Tensor& self, int64_t dims, IntArrayRef padding, IntArrayRef dilation) {
  if (!has_gradient(self) || self.dim() < dims || padding.empty() || dilation.empty()) return;
  for (int64_t dim = 0; dim < dims; ++dim) {
    const auto of = [&](IntArrayRef list) {
      return list[std::min<int64_t>(dim, std::ssize(list) - 1)];
    };
    const int64_t size = self.size(dim - dims);
    TORCH_CHECK_VALUE(of(padding) <= 0 || of(dilation) <= size, "a dilation of ", of(dilation),
                      " can step over an input of size ", size);
  }
}

// libtorch multiplies the counts of patches, and of a patch's elements, and lets both overflow.
void patches(SymIntArrayRef image, IntArrayRef kernel, IntArrayRef dilation, IntArrayRef padding,
             IntArrayRef stride) {
  const IntArrayRef sizes = c10::asIntArrayRefUnchecked(image);
  for (IntArrayRef list : {kernel, dilation, padding, stride}) {
    if (list.size() != 2 || sizes.size() < 2) return;
  }
  double count = 1, elements = sizes.size() > 2 ? sizes[sizes.size() - 3] : 1, extent = 0;
  for (size_t dim = 0; dim < 2; ++dim) {
    if (stride[dim] <= 0) return;
    const double padded = sizes[sizes.size() - 2 + dim] + 2.0 * padding[dim];
    const double span = dilation[dim] * (kernel[dim] - 1.0);
    extent = std::max({extent, padded, span});
    count *= std::max(0.0, (padded - span - 1) / stride[dim] + 1);
    elements *= kernel[dim];
  }
  TORCH_CHECK(std::max({count, elements, extent}) < 0x1p63, "a kernel of ", kernel,
              " with a dilation of ", dilation, " and a padding of ", padding, " is too large");
}

void patches(const Tensor& image, IntArrayRef kernel, IntArrayRef dilation, IntArrayRef padding,
             IntArrayRef stride) {
  patches(image.sym_sizes(), kernel, dilation, padding, stride);
}

// Unless it pads with zeros, the bilinear backward pass takes every position to be in bounds. One
// that has become a NaN on the way is not.
void sampling_grid(const Tensor& input, const Tensor& grid, int64_t interpolation_mode,
                   int64_t padding_mode, bool align_corners) {
  constexpr int64_t bilinear = 0, zeros = 0, border = 1;
  if (interpolation_mode != bilinear || padding_mode == zeros || input.dim() != 4 ||
      !is_readable(grid) || !grid.is_floating_point() || grid.numel() == 0 ||
      !(has_gradient(input) || has_gradient(grid))) {
    return;
  }
  const auto [short_side, long_side] = std::minmax({input.size(2), input.size(3)});
  const Tensor farthest = grid.detach().abs().max();
  TORCH_CHECK_VALUE(!any(farthest.isnan()), "the grid holds a NaN");
  // The border takes any position in, unless an infinity is scaled by zero first.
  if (padding_mode == border && !(align_corners && short_side == 1)) return;
  const double scale = padding_mode == border ? 0 : long_side / 2.0;
  TORCH_CHECK_VALUE(!any(farthest.add(1).mul(scale).isfinite().logical_not()),
                    "the grid holds a position that is infinite, or becomes so in pixels; clamp it");
}

// With a batch of zero, libtorch returns before it compares these sizes with the input's.
void groups(const Tensor& input, int64_t batch, int64_t channels, int64_t rest) {
  TORCH_CHECK(input.numel() == 0 || (batch != 0 && channels != 0 && rest != 0), "an input of shape ",
              input.sizes(), " is not ", batch, " by ", channels, " by ", rest);
}

// Where the size stays the same, the kernel for channels-last copies only the first sample.
void quantized_volume(const Tensor& self, at::OptionalSymIntArrayRef size,
                      std::optional<at::ArrayRef<double>> scales) {
  if (!self.is_quantized() || self.dim() != 5 || self.size(0) < 2 ||
      !self.is_contiguous(at::MemoryFormat::ChannelsLast3d)) {
    return;
  }
  const IntArrayRef given = self.sizes().slice(2);
  bool stays = size ? c10::asIntArrayRefUnchecked(*size) == given : scales && scales->size() == given.size();
  for (size_t dim = 0; stays && !size && dim < given.size(); ++dim) {
    const double scaled = given[dim] * (*scales)[dim];
    stays = given[dim] <= scaled && scaled < given[dim] + 1;
  }
  TORCH_CHECK_NOT_IMPLEMENTED(!stays, "a quantized batch of shape ", self.sizes(),
                              " cannot be resampled to its own size; use it as it is");
}

// The forward pass is sound, but its gradient reads a row.
void pdist(const Tensor& self) {
  TORCH_CHECK_VALUE(!has_gradient(self) || self.dim() != 2 || self.size(0) > 0,
                    "the distances between no rows have no gradient");
}

// A source index is the output's index divided by the factor, and must not overflow.
void scale(std::optional<double> factor) {
  TORCH_CHECK_VALUE(!factor || !(0 < *factor && *factor < 1e-12), "a scale of ", *factor,
                    " is too small");
}

void segments(const Tensor& data, const MaybeTensor& lengths, const MaybeTensor& offsets,
              int64_t axis) {
  const MaybeTensor& bounds = offsets ? offsets : lengths;
  if (!bounds) return;
  const int64_t length = data.size(axis);
  const int64_t outer = bounds->dim() - 1;
  // libtorch refuses any other axis.
  if (outer != (axis < 0 ? axis + data.dim() : axis)) return;
  TORCH_CHECK_VALUE(bounds->sizes().slice(0, outer) == data.sizes().slice(0, outer),
                    "segments of shape ", bounds->sizes(), " do not fit data of shape ",
                    data.sizes());
  if (!Integers::can_read(*bounds)) return;
  const Integers all(*bounds);
  const size_t count = bounds->size(-1);
  for (IntArrayRef rest = *all; !rest.empty(); rest = rest.slice(count)) {
    if (offsets) {
      ascending_offsets(rest.slice(0, count), length);
      continue;
    }
    int64_t left = length;
    for (int64_t segment : rest.slice(0, count)) {
      TORCH_CHECK_VALUE(0 <= segment && segment <= left,
                        "`lengths` must not be negative, nor add up to more than ", length);
      left -= segment;
    }
  }
}

}  // namespace sconce::check
