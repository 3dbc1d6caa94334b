// Kernels for the matrix products of the CPU that choose between MKL, oneDNN and sconce's own.
#include <ATen/Context.h>
#include <ATen/EmptyTensor.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/addmm_cpu_dispatch.h>
#include <ATen/ops/bmm_cpu_dispatch.h>
#include <ATen/ops/mm_cpu_dispatch.h>
#include <ATen/ops/mv_native.h>

#include <bit>
#include <mutex>

#include "results.h"

// From a header that is not shipped.
namespace at::native {
TORCH_API void mkldnn_matmul(const Tensor& a, const Tensor& b, const Tensor& result, float beta, float alpha);
}

namespace sconce::matmul {

using Linear = void (*)(size_t rows, size_t outputs, size_t inputs, bool is_transposed, void* x, void* weight, void* bias,
                        void* result);

namespace {

std::atomic<bool> is_on;
std::atomic<Linear> few_rows;

// The result of a linear layer on a few rows, which takes as long as reading its weight. Otherwise it is undefined.
at::Tensor linear(const at::Tensor& a, const at::Tensor& b, const at::Tensor* bias) {
  constexpr int64_t most_rows = 24, least_weights = 1 << 14, least_inputs = 32, least_outputs = 8;
  const Linear kernel = few_rows.load(std::memory_order_relaxed);
  const auto is_plain = [](const at::Tensor& x, int64_t dim) {
    return x.dim() == dim && x.scalar_type() == at::kFloat && x.is_cpu() && !x.is_neg() && x.numel() > 0;
  };
  if (!kernel || !is_plain(a, 2) || !is_plain(b, 2) || a.size(0) > most_rows || b.numel() < least_weights) return {};
  const int64_t rows = a.size(0), inputs = a.size(1), outputs = b.size(1);
  if (inputs < least_inputs || outputs < least_outputs) return {};
  if (!a.is_contiguous() || b.size(0) != inputs || !b.is_non_overlapping_and_dense()) return {};
  if (bias && !(is_plain(*bias, 1) && bias->numel() == outputs && bias->is_contiguous())) return {};
  const at::Tensor result = at::detail::empty_cpu({rows, outputs}, at::kFloat);
  const auto data = [](const at::Tensor& x) { return const_cast<void*>(x.const_data_ptr()); };
  kernel(rows, outputs, inputs, b.is_contiguous(), data(a), data(b), bias ? data(*bias) : nullptr, data(result));
  return result;
}

// oneDNN takes longer to start a product than MKL, and gains nothing on a thin one.
bool is_large(const at::Tensor& a, const at::Tensor& b, int64_t dim) {
  constexpr int64_t least_side = 8, least_products = 1 << 22, least_per_matrix = 1 << 12;
  const auto is_plain = [dim](const at::Tensor& x) {
    if (x.dim() != dim || x.scalar_type() != at::kFloat || x.is_neg() || !x.is_non_overlapping_and_dense()) return false;
    const auto sizes = x.sizes(), strides = x.strides();
    return (dim == 2 || strides[0] == sizes[1] * sizes[2]) && std::min(sizes[dim - 2], sizes[dim - 1]) >= least_side;
  };
  return is_on.load(std::memory_order_relaxed) && a.dim() == dim && b.dim() == dim &&
         static_cast<double>(a.numel()) * b.sizes().back() >= least_products && is_plain(a) && is_plain(b) &&
         a.size(-1) == b.size(-2) &&
         (dim == 2 || (a.size(0) == b.size(0) && a.size(1) * a.size(2) * b.size(2) >= least_per_matrix));
}

// oneDNN keeps a kernel for each shape, of 0.7 MB and half as much again for each further thread, in
// caches that nothing can empty. So it gets only so many shapes, and at most `most_alike` that differ
// in one size alone, as those of one layer do when its batch varies.
bool admits(const std::array<int64_t, 4>& shape, int most_alike) {
  constexpr size_t most = 128;
  static std::mutex mutex;
  static std::array<std::array<int64_t, 4>, most> known;
  static size_t count = 0;
  const std::scoped_lock lock(mutex);
  std::array<int, 4> alike{};
  for (size_t i = 0; i < count; ++i) {
    size_t differences = 0, last = 0;
    for (size_t dim = 0; dim < shape.size(); ++dim) {
      if (known[i][dim] != shape[dim]) ++differences, last = dim;
    }
    if (differences == 0) return true;
    alike[last] += differences == 1;
  }
  if (count == most || std::ranges::max(alike) >= most_alike) return false;
  known[count++] = shape;
  return true;
}

// How many of the first rows of `a` oneDNN multiplies: all, or else a round number, or else none.
int64_t onednn_rows(const at::Tensor& a, const at::Tensor& b, int64_t dim) {
  if (!is_large(a, b, dim)) return 0;
  const int64_t batch = dim == 3 ? a.size(0) : 0, rows = a.size(-2);
  if (admits({batch, rows, b.size(-2), b.size(-1)}, 6)) return rows;
  const int64_t step = std::max<int64_t>(64, std::bit_floor<uint64_t>(rows) / 4), round = rows / step * step;
  return dim == 2 && round > 0 && a.is_contiguous() && admits({batch, round, b.size(0), b.size(1)}, 22) ? round : 0;
}

at::Tensor product(const at::Tensor& a, const at::Tensor& b, const at::Tensor* addend, int64_t rows) {
  at::DimVector sizes(a.sizes());
  sizes.back() = b.size(-1);
  const at::Tensor result = at::detail::empty_cpu(sizes, at::kFloat);
  if (addend) result.copy_(*addend);
  const int beta = addend ? 1 : 0;
  if (rows == a.size(-2)) {
    at::native::mkldnn_matmul(a, b, result, beta, 1);
  } else {
    at::native::mkldnn_matmul(a.slice(0, 0, rows), b, result.slice(0, 0, rows), beta, 1);
    at::Tensor rest = result.slice(0, rows);
    at::cpu::addmm_(rest, a.slice(0, rows), b, beta);
  }
  return result;
}

at::Tensor mm(const at::Tensor& a, const at::Tensor& b) {
  if (at::Tensor result = linear(a, b, nullptr); result.defined()) return result;
  const int64_t rows = onednn_rows(a, b, 2);
  return rows > 0 ? product(a, b, nullptr, rows) : at::cpu::mm(a, b);
}

at::Tensor mv(const at::Tensor& matrix, const at::Tensor& vector) {
  const bool fits = matrix.dim() == 2 && vector.dim() == 1 && few_rows.load(std::memory_order_relaxed);
  const at::Tensor row = fits ? linear(vector.unsqueeze(0), matrix.t(), nullptr) : at::Tensor();
  return row.defined() ? row.squeeze_(0) : at::native::mv(matrix, vector);
}

at::Tensor bmm(const at::Tensor& a, const at::Tensor& b) {
  const int64_t rows = onednn_rows(a, b, 3);
  return rows > 0 ? product(a, b, nullptr, rows) : at::cpu::bmm(a, b);
}

at::Tensor addmm(const at::Tensor& addend, const at::Tensor& a, const at::Tensor& b, const at::Scalar& beta,
                 const at::Scalar& alpha) {
  const bool fits = addend.scalar_type() == at::kFloat && addend.dim() <= 2 && beta.equal(1) && alpha.equal(1);
  if (at::Tensor result = fits ? linear(a, b, &addend) : at::Tensor(); result.defined()) return result;
  const int64_t rows = fits ? onednn_rows(a, b, 2) : 0;
  return rows > 0 ? product(a, b, &addend, rows) : at::cpu::addmm(addend, a, b, beta, alpha);
}

struct Silence final : c10::WarningHandler {
  void process(const c10::Warning&) override {}
};

void replace(const char* name, c10::KernelFunction kernel) {
  // libtorch warns of a kernel that takes another's place.
  Silence silence;
  const c10::WarningUtils::WarningHandlerGuard quiet(&silence);
  static auto* const registrations = new std::vector<c10::RegistrationHandleRAII>;
  registrations->push_back(c10::Dispatcher::singleton().registerImpl({name, ""}, c10::DispatchKey::CPU, std::move(kernel),
                                                                     std::nullopt, nullptr, "sconce"));
}

// The kernels stay registered, since a thread may be inside one.
void replace_all() {
  [[maybe_unused]] static const bool replaced = [] {
    replace("aten::mm", c10::KernelFunction::makeFromUnboxedFunction(TORCH_FN(mm)));
    replace("aten::mv", c10::KernelFunction::makeFromUnboxedFunction(TORCH_FN(mv)));
    replace("aten::bmm", c10::KernelFunction::makeFromUnboxedFunction(TORCH_FN(bmm)));
    replace("aten::addmm", c10::KernelFunction::makeFromUnboxedFunction(TORCH_FN(addmm)));
    return true;
  }();
}

}  // namespace

}  // namespace sconce::matmul

namespace sconce {

SCONCE_EXPORT Status sconce_matmul_prefer_onednn(bool on, Results<>*) try {
  on = on && at::hasMKL() && at::hasMKLDNN();
  if (on) matmul::replace_all();
  matmul::is_on = on;
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_matmul_few_rows(bool on, matmul::Linear linear, Results<>*) try {
  if (on) matmul::replace_all();
  matmul::few_rows = on ? linear : nullptr;
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
