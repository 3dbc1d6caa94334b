// Kernels for the matrix products of the CPU that choose between MKL and oneDNN.
#include <ATen/Context.h>
#include <ATen/EmptyTensor.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/addmm_cpu_dispatch.h>
#include <ATen/ops/bmm_cpu_dispatch.h>
#include <ATen/ops/mm_cpu_dispatch.h>

#include "results.h"

// From a header that is not shipped.
namespace at::native {
TORCH_API void mkldnn_matmul(const Tensor& a, const Tensor& b, const Tensor& result, float beta, float alpha);
}

namespace sconce::matmul {

namespace {

std::atomic<bool> is_on;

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

at::Tensor product(const at::Tensor& a, const at::Tensor& b, const at::Tensor* addend) {
  at::DimVector sizes(a.sizes());
  sizes.back() = b.size(-1);
  const at::Tensor result = at::detail::empty_cpu(sizes, at::kFloat);
  if (addend) result.copy_(*addend);
  at::native::mkldnn_matmul(a, b, result, addend ? 1 : 0, 1);
  return result;
}

at::Tensor mm(const at::Tensor& a, const at::Tensor& b) {
  return is_large(a, b, 2) ? product(a, b, nullptr) : at::cpu::mm(a, b);
}

at::Tensor bmm(const at::Tensor& a, const at::Tensor& b) {
  return is_large(a, b, 3) ? product(a, b, nullptr) : at::cpu::bmm(a, b);
}

at::Tensor addmm(const at::Tensor& addend, const at::Tensor& a, const at::Tensor& b, const at::Scalar& beta,
                 const at::Scalar& alpha) {
  const bool fits = is_large(a, b, 2) && addend.scalar_type() == at::kFloat && addend.dim() <= 2 &&
                    beta.equal(1) && alpha.equal(1);
  return fits ? product(a, b, &addend) : at::cpu::addmm(addend, a, b, beta, alpha);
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

}  // namespace

}  // namespace sconce::matmul

namespace sconce {

// The kernels stay registered, since a thread may be inside one.
SCONCE_EXPORT Status sconce_matmul_prefer_onednn(bool on, Results<>*) try {
  if (on && at::hasMKL() && at::hasMKLDNN()) {
    [[maybe_unused]] static const bool replaced = [] {
      matmul::replace("aten::mm", c10::KernelFunction::makeFromUnboxedFunction(TORCH_FN(matmul::mm)));
      matmul::replace("aten::bmm", c10::KernelFunction::makeFromUnboxedFunction(TORCH_FN(matmul::bmm)));
      matmul::replace("aten::addmm", c10::KernelFunction::makeFromUnboxedFunction(TORCH_FN(matmul::addmm)));
      return true;
    }();
  }
  matmul::is_on = on;
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
