// What the families of checks share.
#pragma once

#include <c10/core/GradMode.h>

#include "../checks.h"
#include "../transforms.h"

namespace sconce::check {

// More elements than any memory holds, and far enough from overflow.
inline constexpr int64_t beyond_memory = int64_t{1} << 56;

// Whether a tensor's elements lie in the CPU's memory, as strides say.
inline bool is_readable(const Tensor& tensor) {
  return tensor.is_cpu() && tensor.layout() == at::kStrided && !tensor.is_nested() &&
         !innermost(tensor)._is_zerotensor();
}

// Whether an op on this tensor gets a backward pass.
inline bool has_gradient(const Tensor& tensor) {
  if (!c10::GradMode::is_enabled()) return false;
  int64_t batch_dim = 0;
  return tensor.requires_grad() || (is_wrapper(tensor) && has_gradient(unwrap_once(tensor, batch_dim)));
}

// Whether an element of a mask is true. Under `vmap`, in any sample.
inline bool any(const Tensor& mask) {
  const Untransformed plain;
  return innermost(mask).any().item<bool>();
}

// The elements of a readable tensor as integers, in logical order. Under `vmap`, those of one
// sample after another. Mostly it copies nothing.
class Integers {
 public:
  explicit Integers(const Tensor& tensor) {
    const Untransformed plain;
    tensor_ = unwrapped(tensor);
    tensor_ = (tensor.scalar_type() == at::kLong ? tensor_ : tensor_.to(at::kLong)).contiguous();
  }

  static bool can_read(const Tensor& tensor) {
    return is_readable(tensor) && at::isIntegralType(tensor.scalar_type(), true);
  }

  IntArrayRef operator*() const {
    return {tensor_.const_data_ptr<int64_t>(), static_cast<size_t>(tensor_.numel())};
  }

 private:
  Tensor tensor_;
};

// Whether every element of such a view lies within `nbytes`.
bool fits(IntArrayRef sizes, IntArrayRef strides, int64_t offset, size_t itemsize, size_t nbytes);

}  // namespace sconce::check
