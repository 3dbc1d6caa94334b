// Sizes, strides and aliases with which a tensor would reach outside its storage.
#include <ATen/MemoryOverlap.h>
#include <c10/core/WrapDimMinimal.h>

#include <algorithm>

#include "common.h"

namespace sconce::check {

bool fits(IntArrayRef sizes, IntArrayRef strides, int64_t offset, size_t itemsize, size_t nbytes) {
  if (std::ranges::any_of(sizes, [](int64_t size) { return size < 0; })) return false;
  if (std::ranges::count(sizes, 0) > 0) return true;
  int64_t last = offset;
  for (size_t i = 0; i < sizes.size(); ++i) {
    int64_t span = 0;
    if (__builtin_mul_overflow(sizes[i] - 1, strides[i], &span) || span < 0 ||
        __builtin_add_overflow(last, span, &last)) {
      return false;
    }
  }
  return offset >= 0 && static_cast<size_t>(last) < nbytes / itemsize;
}

// libtorch steps through all the batch dimensions with the stride of the last.
void matrix_batch(const Tensor& out) {
  if (out.dim() < 4 || !is_readable(out) || out.is_contiguous()) return;
  int64_t expected = out.stride(-3);
  for (int64_t dim = out.dim() - 3; dim >= 0; --dim) {
    TORCH_CHECK_VALUE(out.size(dim) == 1 || out.stride(dim) == expected,
                      "the batch dimensions of an output must be contiguous with each other");
    expected *= out.size(dim);
  }
}

// PyTorch refuses these in some ops, whose kernels would only see the temporary from `Outputs`.
void apart(const Tensor& out, const Tensor& other) {
  if (out.has_storage() && other.has_storage() && out.is_alias_of(other)) {
    at::assert_no_overlap(out, other);
  }
}

void apart(const Tensor& out, TensorList others) {
  for (const Tensor& other : others) apart(out, other);
}

// The output may be the index itself. PyTorch compares them once it has the index's shape.
void gather_index(const Tensor& out, const Tensor& index) {
  if (!is_readable(out) || !is_readable(index) || !out.is_alias_of(index)) return;
  if (out.sizes() == index.sizes()) return at::assert_no_partial_overlap(out, index);
  if (fits({index.numel()}, {1}, out.storage_offset(), out.itemsize(), out.storage().nbytes())) {
    at::assert_no_partial_overlap(out.as_strided({index.numel()}, {1}), index);
  }
}

void not_self_overlapping(const Tensor& out) {
  if (is_readable(out)) at::assert_no_internal_overlap(out);
}

void sizes(IntArrayRef size) {
  for (int64_t length : size) TORCH_CHECK_VALUE(length >= 0, "the size ", size, " is negative");
}

void sizes(SymIntArrayRef size) { sizes(c10::asIntArrayRefUnchecked(size)); }

// libtorch compares the extent with the storage's, but lets it overflow first.
void view(SymIntArrayRef size, SymIntArrayRef stride, std::optional<int64_t> offset) {
  sizes(size);
  const IntArrayRef lengths = c10::asIntArrayRefUnchecked(size);
  const IntArrayRef steps = c10::asIntArrayRefUnchecked(stride);
  const auto is_negative = [](int64_t step) { return step < 0; };
  if (lengths.size() != steps.size() || offset.value_or(0) < 0 ||
      std::ranges::any_of(steps, is_negative))
    return;
  TORCH_CHECK_VALUE(fits(lengths, steps, offset.value_or(0), 1, beyond_memory), "a view of size ",
                    lengths, " and strides ", steps, " at offset ", offset.value_or(0),
                    " is out of bounds");
}

void length(SymIntArrayRef list, size_t expected) {
  TORCH_CHECK_VALUE(list.size() == expected, "expected ", expected, " integers, but got ", list);
}

void padding(SymIntArrayRef amounts) {
  for (int64_t amount : c10::asIntArrayRefUnchecked(amounts)) {
    TORCH_CHECK_VALUE(-beyond_memory < amount && amount < beyond_memory, "a padding of ", amount,
                      " is out of range");
  }
}

// If one side is cropped, circular padding fills the other only from what is left.
void wrapping(const Tensor& self, SymIntArrayRef amounts, std::string_view mode) {
  if (mode != "circular" || std::ssize(amounts) > 2 * self.dim()) return;
  const IntArrayRef sides = c10::asIntArrayRefUnchecked(amounts);
  for (int64_t pair = 0; 2 * pair + 1 < std::ssize(sides); ++pair) {
    const auto [cropped, added] = std::minmax(sides[2 * pair], sides[2 * pair + 1]);
    const int64_t size = self.size(-1 - pair);
    TORCH_CHECK(cropped >= 0 || added <= 0 || added <= size + cropped, "a size of ", size, " that is cropped by ",
                -cropped, " cannot wrap around by ", added);
  }
}

// oneDNN adds the stride to other sizes, and divides by the sum.
void window_steps(SymIntArrayRef stride) {
  for (int64_t step : c10::asIntArrayRefUnchecked(stride)) {
    TORCH_CHECK_VALUE(step < beyond_memory, "a stride of ", step, " is out of range");
  }
}

void not_expanded(const Tensor& self, int64_t dim) {
  if (!is_readable(self) || self.dim() == 0 || self.numel() == 0) return;
  dim = c10::maybe_wrap_dim(dim, self.dim());
  TORCH_CHECK_VALUE(self.size(dim) == 1 || self.stride(dim) != 0, "dimension ", dim,
                    " is expanded, which this op cannot read; call `contiguous` first");
}

// When the size stays, libtorch makes the strides dense but does not grow the storage.
void restride(const Tensor& self, SymIntArrayRef size, std::optional<at::MemoryFormat> format) {
  sizes(size);
  if (!format || !self.has_storage() || self.sym_sizes() != size) return;
  TORCH_CHECK_VALUE(
      fits({self.numel()}, {1}, self.storage_offset(), self.itemsize(), self.storage().nbytes()),
      "an expanded tensor cannot change its memory format in place; call `contiguous` first");
}

void restride(const Tensor& self, const Tensor& model, std::optional<at::MemoryFormat> format) {
  restride(self, model.sym_sizes(), format);
}

// When the size stays and no strides are given, libtorch keeps the old ones.
void new_storage(const Tensor& self, const at::Storage& source, int64_t offset, SymIntArrayRef size,
                 SymIntArrayRef stride) {
  sizes(size);
  if (!self.has_storage() || !stride.empty() || self.sym_sizes() != size || self.is_contiguous()) {
    return;
  }
  TORCH_CHECK_VALUE(fits(self.sizes(), self.strides(), offset, self.itemsize(), source.nbytes()),
                    "the tensor's strides, ", self.strides(), ", reach outside the new storage");
}

void new_storage(const Tensor& self, const at::Storage& source) {
  const c10::SymInt length(static_cast<int64_t>(source.nbytes() / self.itemsize()));
  new_storage(self, source, 0, length, {});
}

void new_storage(const Tensor& self, const Tensor& source, int64_t offset, SymIntArrayRef size,
                 SymIntArrayRef stride) {
  if (source.has_storage()) new_storage(self, source.storage(), offset, size, stride);
}

}  // namespace sconce::check
