// The out-of-line conversions of results.
#include "results.h"

#include <bit>

namespace sconce {

void seal(const std::vector<at::Tensor>& results) {
  for (const at::Tensor& result : results) seal(result);
}

HandleList to_c(std::vector<at::Tensor>&& tensors) noexcept {
  const HandleList list{host.allocate_handles(tensors.size()), tensors.size()};
  for (size_t i = 0; i < list.size; ++i) list.data[i] = to_c(std::move(tensors[i]));
  return list;
}

Scalar to_c(const at::Scalar& scalar) {
  if (scalar.isBoolean()) return {Scalar::Kind::Bool, scalar.toBool(), 0};
  if (scalar.type() == at::kUInt64) return {Scalar::Kind::UInt, scalar.toUInt64(), 0};
  if (scalar.isIntegral(false)) {
    return {Scalar::Kind::Int, std::bit_cast<uint64_t>(scalar.toLong()), 0};
  }
  const c10::complex<double> value = scalar.toComplexDouble();
  return {scalar.isComplex() ? Scalar::Kind::Complex : Scalar::Kind::Float,
          std::bit_cast<uint64_t>(value.real()), value.imag()};
}

int64_t to_c(const c10::SymInt& value) { return value.expect_int(); }

int64_t to_c(const c10::SymBool& value) { return value.guard_bool(__FILE__, __LINE__); }

}  // namespace sconce
