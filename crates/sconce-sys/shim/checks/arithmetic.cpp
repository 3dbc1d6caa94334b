// Numbers that the processor traps on, or with which a loop never ends.
#include "common.h"

#include <ATen/ops/isnan_ops.h>
#include <ATen/ops/result_type_ops.h>
#include <ATen/ops/scalar_tensor_ops.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sconce::check {

namespace {

// The shim is not built with vectorisation, so this spells it out.
template <class T>
[[gnu::always_inline]] inline bool scan(const T* next, const T* end, T value) {
  typedef T Lanes __attribute__((vector_size(32), aligned(1), may_alias));
  constexpr int64_t lanes = sizeof(Lanes) / sizeof(T), vectors = 64;
  for (; end - next >= vectors * lanes; next += vectors * lanes) {
    const Lanes* block = reinterpret_cast<const Lanes*>(next);
    Lanes even = {}, odd = {};
#pragma GCC unroll 8
    for (int64_t i = 0; i < vectors; i += 2) {
      even |= block[i] == value;
      odd |= block[i + 1] == value;
    }
    even |= odd;
    for (int64_t lane = 0; lane < lanes; ++lane) {
      if (even[lane] != 0) return true;
    }
  }
  return std::find(next, end, value) != end;
}

#ifdef __x86_64__
template <class T>
[[gnu::target("avx2")]] bool scan_avx2(const T* next, const T* end, T value) {
  return scan(next, end, value);
}
#endif

template <class T>
bool holds(const Tensor& tensor, int64_t value) {
  const T* first = tensor.const_data_ptr<T>();
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return scan_avx2<T>(first, first + tensor.numel(), value);
#endif
  return scan<T>(first, first + tensor.numel(), value);
}

// Whether `value` is among the elements once they are converted to `dtype`.
bool holds(const Tensor& tensor, at::ScalarType dtype, int64_t value) {
  const Untransformed plain;
  const Tensor& all = innermost(tensor);
  const bool is_ready = all.scalar_type() == dtype && all.is_non_overlapping_and_dense();
  const Tensor ready = is_ready ? all : all.to(dtype).contiguous();
  return dtype == at::kLong ? holds<int64_t>(ready, value) : holds<int32_t>(ready, value);
}

// A division that could trap. Narrower integers are divided as `int`, where every result fits.
struct Division {
  at::ScalarType dtype;
  int64_t least;

  static std::optional<Division> of(const Tensor& self, const Tensor& other) {
    if (!Integers::can_read(self) || !Integers::can_read(other)) return {};
    const at::ScalarType dtype = self.scalar_type() == other.scalar_type()
                                     ? self.scalar_type()
                                     : at::_ops::result_type_Tensor::call(self, other);
    if (dtype == at::kLong) return Division{dtype, std::numeric_limits<int64_t>::min()};
    if (dtype == at::kInt) return Division{dtype, std::numeric_limits<int32_t>::min()};
    return {};
  }
};

// As libtorch wraps a scalar operand.
Tensor wrapped(const at::Scalar& number) {
  const int64_t value = number.type() == at::kUInt64 ? number.toUInt64() : number.toLong();
  Tensor tensor = at::_ops::scalar_tensor::call(value, at::kLong, {}, at::kCPU, {});
  tensor.unsafeGetTensorImpl()->set_wrapped_number(true);
  return tensor;
}

}  // namespace

void quotient(const Tensor& self, const Tensor& other, std::optional<std::string_view> mode) {
  if (mode != "trunc") return;
  if (self.is_sparse() && at::isIntegralType(self.scalar_type(), false) && other.dim() == 0) {
    return quotient(self.coalesce()._values(), other, mode);
  }
  const auto division = Division::of(self, other);
  if (!division) return;
  const auto [dtype, least] = *division;
  // The least integer is the rarer of the two, so it is looked for first unless that reads more.
  if (other.numel() < self.numel() && !holds(other, dtype, -1)) return;
  if (!holds(self, dtype, least)) return;
  const bool overflows = any(self.to(dtype).eq(least).logical_and(other.to(dtype).eq(-1)));
  TORCH_CHECK_VALUE(!overflows, "integer overflow: ", least, " is divided by -1");
}

void quotient(const Tensor& self, const at::Scalar& other, std::optional<std::string_view> mode) {
  if (!other.isIntegral(false)) return;
  // A divisor becomes -1 also by being narrowed to int32.
  if (other.type() == at::kUInt64 || static_cast<int32_t>(other.toLong()) == -1) {
    quotient(self, wrapped(other), mode);
  }
}

// It divides by the greatest common divisor, which can come out as -1 for the least integer.
void lcm(const Tensor& self, const Tensor& other) {
  const auto division = Division::of(self, other);
  if (division && holds(self, division->dtype, division->least)) {
    quotient(self, self.gcd(other), "trunc");
  }
}

// The sampler would reject every draw.
void trials(const Tensor& count) {
  if (count.is_meta() || count.layout() != at::kStrided || count.is_nested()) return;
  const Untransformed plain;
  TORCH_CHECK_VALUE(!any(at::_ops::isnan::call(innermost(count))), "a count of trials is NaN");
}

void range_span(const at::Scalar& start, const at::Scalar& end, const at::Scalar& step) {
  const auto real = [](const at::Scalar& number) { return number.toComplexDouble().real(); };
  const double span = std::abs(real(end) - real(start));
  TORCH_CHECK_VALUE(std::trunc(real(step)) != -1 || span < 0x1p62 || !std::isfinite(span),
                    "the range has too many elements");
}

void range(const at::Scalar& start, const at::Scalar& end, const at::Scalar& step,
           std::optional<at::ScalarType> dtype) {
  if (!dtype || !at::isIntegralType(*dtype, false)) return;
  TORCH_CHECK_VALUE(std::abs(step.toDouble()) >= 1, "a step of ", step.toDouble(),
                    " is zero in a range of integers");
  range_span(start, end, step);
}

void range(const at::Scalar& start, const at::Scalar& end, const at::Scalar& step,
           const Tensor& out) {
  range(start, end, step, out.scalar_type());
}

}  // namespace sconce::check
