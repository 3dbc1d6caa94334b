// Sees through wrappers with a function from the shim of the feature `func`, which has their headers.
#include "transforms.h"

#include <atomic>
#include <numeric>

#include "results.h"

namespace sconce {

namespace {

std::atomic<TensorRef (*)(TensorRef, int64_t*)> unwrapper;

}  // namespace

const at::Tensor& unwrap_once(const at::Tensor& wrapper, int64_t& batch_dim) {
  const auto function = unwrapper.load();
  TORCH_CHECK_NOT_IMPLEMENTED(function, "this tensor belongs to a function transform that sconce did not start");
  return function({&wrapper}, &batch_dim).get();
}

at::Tensor unwrapped(const at::Tensor& tensor) {
  if (!is_wrapper(tensor)) return tensor;
  at::DimVector order(tensor.dim());
  std::iota(order.begin(), order.end(), 0);
  const at::Tensor* inner = &tensor;
  while (is_wrapper(*inner)) {
    int64_t batch_dim = 0;
    inner = &unwrap_once(*inner, batch_dim);
    if (batch_dim < 0) continue;
    for (int64_t& dim : order) dim += dim >= batch_dim;
    order.insert(order.begin(), batch_dim);
  }
  return std::ranges::is_sorted(order) ? *inner : inner->permute(order);
}

SCONCE_EXPORT bool sconce_transforms_are_active() noexcept { return is_in_transform(); }

SCONCE_EXPORT void sconce_transforms_connect(TensorRef (*unwrap_once)(TensorRef, int64_t*)) noexcept { unwrapper = unwrap_once; }

}  // namespace sconce
