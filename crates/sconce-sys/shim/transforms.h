// Sees through the wrappers that `vmap` and `grad` put around tensors. A wrapper has no storage.
#pragma once

#include <ATen/core/TensorBody.h>
#include <c10/core/impl/LocalDispatchKeySet.h>

namespace sconce {

inline bool is_wrapper(const at::Tensor& tensor) {
  return tensor.key_set().has_any(
      c10::DispatchKeySet{c10::DispatchKey::FuncTorchGradWrapper, c10::DispatchKey::FuncTorchBatched});
}

inline bool is_in_transform() {
  return c10::impl::tls_is_dispatch_key_included(c10::DispatchKey::FuncTorchDynamicLayerFrontMode);
}

// While it lives, ops on plain tensors give plain tensors.
struct Untransformed {
  c10::impl::ExcludeDispatchKeyGuard guard{
      c10::DispatchKeySet{c10::DispatchKey::FuncTorchDynamicLayerFrontMode, c10::DispatchKey::FuncTorchDynamicLayerBackMode}};
};

// What one wrapper holds. It sets `batch_dim` to the dimension that the wrapper hides, or to -1.
// The shim of the feature `func` defines it, and transforms.cpp forwards to that definition.
const at::Tensor& unwrap_once(const at::Tensor& wrapper, int64_t& batch_dim);

// The tensor under all its wrappers.
inline const at::Tensor& innermost(const at::Tensor& tensor) {
  int64_t batch_dim = 0;
  return is_wrapper(tensor) ? innermost(unwrap_once(tensor, batch_dim)) : tensor;
}

// The same, with the dimensions of the batches first. Use it only while an `Untransformed` lives.
at::Tensor unwrapped(const at::Tensor& tensor);

}  // namespace sconce
