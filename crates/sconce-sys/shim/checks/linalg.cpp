// Arguments that LAPACK would follow out of bounds.
#include <algorithm>
#include <cmath>

#include "common.h"

namespace sconce::check {

namespace {

template <class T>
bool all_finite(const Tensor& dense) {
  const T* parts = static_cast<const T*>(dense.const_data_ptr());
  return std::all_of(parts, parts + dense.nbytes() / sizeof(T),
                     [](T part) { return std::isfinite(part); });
}

}  // namespace

void finite(const Tensor& matrix) {
  const at::ScalarType real = c10::toRealValueType(matrix.scalar_type());
  if (!is_readable(matrix) || (real != at::kFloat && real != at::kDouble)) return;
  const Tensor dense = matrix.contiguous();
  TORCH_CHECK_VALUE(real == at::kFloat ? all_finite<float>(dense) : all_finite<double>(dense),
                    "the tensor of shape ", matrix.sizes(), " holds an infinity or a NaN");
}

void lu_unpack(const Tensor& factors, bool unpack_data) {
  TORCH_CHECK_VALUE(unpack_data || !has_gradient(factors),
                    "factors that are not unpacked have no gradient; call `detach` first");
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
