// Arguments that LAPACK would follow out of bounds.
#include "common.h"

#include <ATen/ops/linalg_eigvals_ops.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sconce::check {

namespace {

// Whether no magnitude exceeds the largest finite one, raised to `power`.
template <class T>
bool all_within(const Tensor& dense, double power) {
  const T most = std::pow(std::numeric_limits<T>::max(), power);
  const T* parts = static_cast<const T*>(dense.const_data_ptr());
  return std::all_of(parts, parts + dense.nbytes() / sizeof(T),
                     [most](T part) { return std::abs(part) <= most; });
}

bool all_within(const Tensor& tensor, double power) {
  const at::ScalarType real = c10::toRealValueType(tensor.scalar_type());
  if (!is_readable(tensor) || (real != at::kFloat && real != at::kDouble)) return true;
  const Untransformed plain;
  const Tensor dense = innermost(tensor).contiguous();
  return real == at::kFloat ? all_within<float>(dense, power) : all_within<double>(dense, power);
}

}  // namespace

void finite(const Tensor& matrix) {
  TORCH_CHECK_VALUE(all_within(matrix, 1), "the tensor of shape ", matrix.sizes(),
                    " holds an infinity or a NaN");
}

// libtorch pairs up the vectors before it looks at whether LAPACK has converged, which it may not
// near overflow. Asking for the values alone reports that. A matrix that is not finite is refused.
void eigenvectors(const Tensor& matrix) {
  if (matrix.is_complex() || all_within(matrix, 0.5) || !all_within(matrix, 1)) return;
  const Untransformed plain;
  at::_ops::linalg_eigvals::call(unwrapped(matrix).detach());
}

void lu_unpack(const Tensor& factors, bool unpack_data) {
  TORCH_CHECK_VALUE(unpack_data || !has_gradient(factors),
                    "factors that are not unpacked have no gradient; call `detach` first");
}

// libtorch solves nothing then, and leaves the ranks of the matrices unwritten.
void lstsq_batch(const Tensor& self, const Tensor& b) {
  if (self.is_nested() || b.is_nested() || self.numel() == 0 || b.dim() < 2) return;
  TORCH_CHECK_VALUE(std::ranges::count(b.sizes().slice(0, b.dim() - 1), 0) == 0, "`b` of shape ", b.sizes(),
                    " is an empty batch, but the matrices have the shape ", self.sizes());
}

void ldl_pivots(const Tensor& pivots) {
  if (!Integers::can_read(pivots) || pivots.dim() == 0) return;
  const Integers all(pivots);
  const int64_t order = pivots.size(-1);
  for (IntArrayRef rest = *all; !rest.empty(); rest = rest.slice(order)) {
    for (int64_t i = 0; i < order; ++i) {
      const int64_t pivot = rest[i];
      TORCH_CHECK_VALUE(pivot != 0 && -order <= pivot && pivot <= order, "the pivot ", pivot,
                        " is out of range for a matrix of order ", order);
      // A negative one marks a block of two rows.
      if (pivot > 0) continue;
      ++i;
      TORCH_CHECK_VALUE(i < order && rest[i] == pivot, "the pivot ", pivot, " must come as a pair");
    }
  }
}

}  // namespace sconce::check
