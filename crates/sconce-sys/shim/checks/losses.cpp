// Losses that would broadcast their input, and so compare each element with many targets.
#include "common.h"

namespace sconce::check {

namespace {

// Leading dimensions of size 1 repeat nothing. Shapes that do not broadcast are libtorch's to refuse.
void not_repeated(IntArrayRef input, IntArrayRef other) {
  bool repeats = false;
  for (size_t back = 1; back <= other.size(); ++back) {
    const int64_t own = back <= input.size() ? input[input.size() - back] : 1;
    const int64_t size = other[other.size() - back];
    if (own != size && own != 1 && size != 1) return;
    repeats |= own == 1 && size > 1;
  }
  TORCH_CHECK_VALUE(!repeats, "an input of shape ", input, " would be broadcast against the shape ",
                    other, "; give both one shape, with `squeeze`, `unsqueeze` or `expand`");
}

}  // namespace

void binary_loss(const Tensor& input, const Tensor& target) {
  if (input.is_nested() || target.is_nested()) return;
  const auto count = [](const Tensor& tensor) {
    return std::ranges::count_if(tensor.sizes(), [](int64_t size) { return size != 1; });
  };
  TORCH_CHECK_VALUE(count(target) <= count(input), "an input of shape ", input.sizes(),
                    " would be broadcast against the shape ", target.sizes(), "; give both one shape");
}

void loss(const Tensor& input, const Tensor& other) {
  if (!input.is_nested() && !other.is_nested()) not_repeated(input.sizes(), other.sizes());
}

void loss(const Tensor& input, const Tensor& second, const Tensor& third) {
  loss(input, second);
  loss(input, third);
}

// The target has one element for each row.
void pair_loss(const Tensor& input1, const Tensor& input2, const Tensor& target) {
  loss(input1, input2);
  if (input1.is_nested() || target.is_nested() || input1.dim() != 2 || target.dim() != 1) return;
  not_repeated(input1.sizes().slice(0, 1), target.sizes());
}

}  // namespace sconce::check
