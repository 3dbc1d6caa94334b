// Layouts and dtypes that a kernel would take for others.
#include "common.h"

namespace sconce::check {

// With one argument on the meta device, libtorch computes nothing, even for a result in memory.
void both_or_neither_meta(const Tensor& tensor, const Tensor& other) {
  TORCH_CHECK(tensor.is_meta() == other.is_meta(),
              "Expected all tensors to be on the same device, but found ", tensor.device(), " and ",
              other.device());
}

void both_or_neither_meta(const Tensor& tensor, const MaybeTensor& other) {
  if (other) both_or_neither_meta(tensor, *other);
}

void strided(const Tensor& tensor) {
  TORCH_CHECK_NOT_IMPLEMENTED(tensor.layout() == at::kStrided,
                              "this op needs a strided tensor, not ", tensor.layout(),
                              "; call `to_dense` first");
}

void not_nested(const Tensor& tensor) {
  TORCH_CHECK_NOT_IMPLEMENTED(!tensor.is_nested(), "this op takes no nested tensor");
}

void not_mkldnn(const Tensor& tensor) {
  if (tensor.is_mkldnn()) strided(tensor);
}

void mkldnn_transpose(const Tensor& self) {
  TORCH_CHECK_VALUE(!self.is_mkldnn() || self.numel() > 0,
                    "an empty oneDNN tensor cannot be transposed");
}

void mkldnn_linear(const Tensor& input, const Tensor& weight) {
  TORCH_CHECK_VALUE(!input.is_mkldnn() || weight.dim() == 2,
                    "`weight` must have 2 dimensions, not ", weight.dim());
}

// Beside a oneDNN input, the bias is read as if its stride were 1.
void mkldnn_bias(const Tensor& input, const MaybeTensor& bias) {
  if (input.is_mkldnn() && bias && is_readable(*bias)) contiguous(bias);
}

// Whatever the input's dtype, the others are read as packed float32.
void mkldnn_batch_norm(const Tensor& input, const MaybeTensor& weight, const MaybeTensor& bias,
                       const MaybeTensor& running_mean, const MaybeTensor& running_var) {
  if (!input.is_mkldnn()) return;
  for (const MaybeTensor* each : {&weight, &bias, &running_mean, &running_var}) {
    if (!*each) continue;
    mkldnn_bias(input, *each);
    TORCH_CHECK_TYPE((*each)->scalar_type() == at::kFloat, "the parameters and statistics for a oneDNN input ",
                     "must be float32, not ", c10::getDtypeNames((*each)->scalar_type()).first);
  }
}

// Only the strided kernels refuse an empty window, or an output without a window.
void mkldnn_pool(const Tensor& self, IntArrayRef kernel, IntArrayRef stride, IntArrayRef padding, bool ceil_mode) {
  if (!self.is_mkldnn() || kernel.empty() || padding.empty()) return;
  for (int64_t dim = 2; dim < self.dim(); ++dim) {
    const auto of = [&](IntArrayRef list) -> double { return list[std::min<size_t>(dim - 2, list.size() - 1)]; };
    const double overhang = ceil_mode ? of(stride.empty() ? kernel : stride) - 1 : 0;
    TORCH_CHECK_VALUE(0 < of(kernel) && of(kernel) <= self.size(dim) + 2 * of(padding) + overhang, "a window of ",
                      kernel, " does not fit an input of shape ", self.sizes(), " with a padding of ", padding);
  }
}

// The backward pass leaves the gradient of the weights unwritten, and divides by their number.
void mkldnn_prelu(const Tensor& self, const Tensor& weight) {
  if (!self.is_mkldnn() || self.numel() > 0) return;
  TORCH_CHECK_VALUE(!has_gradient(weight) && (weight.numel() > 0 || !has_gradient(self)),
                    "an empty oneDNN input has no gradient");
}

void contiguous(const MaybeTensor& tensor) {
  TORCH_CHECK_VALUE(!tensor || tensor->is_contiguous(), "the tensor of shape ", tensor->sizes(),
                    " must be contiguous");
}

// libtorch counts the offset of a view in bytes, so even a slice of such a tensor reads outside it.
void whole_bytes(at::ScalarType dtype) {
  TORCH_CHECK_NOT_IMPLEMENTED(dtype != at::kQUInt4x2 && dtype != at::kQUInt2x4,
                              "quantizing to less than a byte is not supported");
}

// The kernels for these divide by the number of elements in a byte.
void float_zero_points(const Tensor& zero_points, at::ScalarType dtype) {
  TORCH_CHECK_NOT_IMPLEMENTED(!zero_points.is_floating_point() || dtype != at::kQInt32,
                              "quantizing to 32 bits needs integers as zero points");
}

void reinterpret(const Tensor& self, at::ScalarType dtype) {
  TORCH_CHECK_TYPE(!self.is_quantized() && !at::isQIntType(dtype),
                   "a view cannot have or come from a quantized dtype; see `int_repr`");
}

void quantized_put(const Tensor& self, const Tensor& values) {
  TORCH_CHECK_TYPE(
      !self.is_quantized() || values.is_quantized() || values.scalar_type() == at::kFloat,
      "the values to put into a quantized tensor must be float32");
}

void quantized_cat(TensorList tensors, const Tensor& out) {
  TORCH_CHECK_VALUE(!out.is_quantized() || !tensors.empty(), "there are no tensors to join");
}

// The quantized kernel checks nothing, and does not resize its output.
void quantized_reflection(const Tensor& self, SymIntArrayRef padding, const Tensor& out) {
  if (!self.is_quantized() && !out.is_quantized()) return;
  TORCH_CHECK_TYPE(self.dtype() == out.dtype(), "the output must have the input's dtype");
  TORCH_CHECK_VALUE(self.dim() == 2 || self.dim() == 3, "the input must have 2 or 3 dimensions");
  at::DimVector padded(self.sizes());
  for (const c10::SymInt& side : padding) {
    TORCH_CHECK_VALUE(std::abs(side.expect_int()) < self.size(-1),
                      "the padding must be less than the input's width");
    padded.back() += side.expect_int();
  }
  TORCH_CHECK_VALUE(out.sizes() == IntArrayRef(padded), "a quantized output must have shape ",
                    IntArrayRef(padded), ", not ", out.sizes());
}

// The kernel adds the dilation to a position once more than it needs to, which must not overflow.
void quantized_dilation(const Tensor& self, IntArrayRef dilation) {
  if (!self.is_quantized()) return;
  for (int64_t step : dilation) TORCH_CHECK_VALUE(step < beyond_memory, "a dilation of ", step, " is out of range");
}

// The result would be a scalar too, and stay unwritten.
void quantized_top(const Tensor& self, int64_t k) {
  TORCH_CHECK_VALUE(!self.is_quantized() || self.dim() > 0 || k != 0, "`k` must be 1 for a quantized scalar");
}

void quantized_rank(const Tensor& self, int64_t least, int64_t most) {
  TORCH_CHECK_VALUE(!self.is_quantized() || (least <= self.dim() && self.dim() <= most),
                    "the input must have ", least, " to ", most, " dimensions, not ", self.dim());
}

}  // namespace sconce::check
