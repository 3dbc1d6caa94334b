// Weak handles to tensors.
#include "results.h"
#include "weak_map.h"

namespace sconce {

SCONCE_EXPORT void sconce_weak_retain(TensorRef tensor) noexcept {
  std::ignore = WeakTensor(tensor.get().getIntrusivePtr()).release();
}

SCONCE_EXPORT void sconce_weak_clone(c10::TensorImpl* handle) noexcept {
  std::ignore = WeakTensor::reclaim_copy(handle).release();
}

SCONCE_EXPORT void sconce_weak_release(c10::TensorImpl* handle) noexcept {
  WeakTensor::reclaim(handle).reset();
}

SCONCE_EXPORT size_t sconce_weak_owners(c10::TensorImpl* handle) noexcept {
  WeakTensor weak = WeakTensor::reclaim(handle);
  const size_t owners = weak.use_count();
  std::ignore = weak.release();
  return owners;
}

SCONCE_EXPORT c10::TensorImpl* sconce_weak_upgrade(c10::TensorImpl* handle) noexcept {
  WeakTensor weak = WeakTensor::reclaim(handle);
  at::Tensor tensor(weak.lock());
  std::ignore = weak.release();
  return to_c(std::move(tensor));
}

}  // namespace sconce
