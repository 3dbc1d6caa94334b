// Passes a GPU's tensors to a kernel of the CPU, and brings its results back.
#pragma once

#include <ATen/core/ivalue.h>
#include <c10/core/CPUAllocator.h>

#include "device.h"

namespace simulated {

// While it lives, ops go straight to their kernels.
struct BelowModes {
  c10::impl::ForceDispatchKeyGuard keys{c10::DispatchKeySet(c10::DispatchKey::BackendSelect),
                                        c10::autograd_dispatch_keyset_with_ADInplaceOrView | c10::autocast_dispatch_keyset};
};

// Replaces each defined tensor in a value, or in a copy of its list.
inline void map_tensors(c10::IValue& value, c10::function_ref<at::Tensor(const at::Tensor&)> map) {
  if (value.isTensor() && value.toTensor().defined()) value = map(value.toTensor());
  if (!value.isList()) return;
  c10::impl::GenericList list = value.toList().copy();
  for (size_t i = 0; i < list.size(); ++i) {
    c10::IValue element = list.get(i);
    map_tensors(element, map);
    list.set(i, std::move(element));
  }
  value = std::move(list);
}

inline void copy_geometry(const at::Tensor& to, const at::Tensor& from) {
  to.unsafeGetTensorImpl()->set_sizes_and_strides(from.sizes(), from.strides(), from.storage_offset());
  to._set_conj(from.is_conj());
  to._set_neg(from.is_neg());
}

// A tensor like `model`, over a storage of any device.
inline at::Tensor tensor_over(at::Storage storage, const at::Tensor& model) {
  const c10::DispatchKey key = c10::computeDispatchKey(model.scalar_type(), at::kStrided, storage.device());
  at::Tensor made = at::detail::make_tensor<c10::TensorImpl>(std::move(storage), c10::DispatchKeySet(key), model.dtype());
  copy_geometry(made, model);
  return made;
}

// The host's aliases of the dense tensors and storages of one call.
class Aliases {
 public:
  at::Storage on_host(const at::Storage& storage) {
    for (const auto& [own, alias] : storages_) {
      if (own.is_alias_of(storage)) return alias;
    }
    const at::Storage alias({}, storage.nbytes(), host_alias(storage.data()), c10::GetCPUAllocator(), storage.resizable());
    return storages_.emplace_back(storage, alias).second;
  }

  at::Tensor on_host(const at::Tensor& tensor) {
    if (!tensor.is_cuda()) return tensor;
    for (const auto& [own, alias] : tensors_) {
      if (own.is_same(tensor)) return alias;
    }
    return tensors_.emplace_back(tensor, tensor_over(on_host(tensor.storage()), tensor)).second;
  }

  // What a tensor that the kernel has returned is on the GPU: an argument, a view of one, or a copy.
  at::Tensor on_gpu(const at::Tensor& result, at::Device device) {
    for (const auto& [own, alias] : tensors_) {
      if (alias.is_same(result)) return own;
    }
    TORCH_CHECK_NOT_IMPLEMENTED(!result.is_quantized() && (result.is_sparse() || result.layout() == at::kStrided),
                                "the simulated GPU has only dense and COO tensors");
    return result.is_sparse() ? result.to(device) : tensor_over(on_gpu(result.storage(), device), result);
  }

  // Does to the arguments what the kernel has done to their aliases, beside writing elements.
  void follow() {
    for (const auto& [own, alias] : storages_) {
      if (alias.nbytes() != own.nbytes()) replace_memory(own, alias);
    }
    for (const auto& [own, alias] : tensors_) {
      const at::Storage storage = on_gpu(alias.storage(), own.device());
      if (!storage.is_alias_of(own.storage())) own.unsafeGetTensorImpl()->set_storage_keep_dtype(storage);
      const auto geometry = [](const at::Tensor& it) { return std::tuple(it.sizes(), it.strides(), it.storage_offset()); };
      if (geometry(own) != geometry(alias)) copy_geometry(own, alias);
    }
  }

 private:
  at::Storage on_gpu(const at::Storage& storage, at::Device device) {
    for (const auto& [own, alias] : storages_) {
      if (alias.is_alias_of(storage)) return own;
    }
    const at::Storage copy({}, 0, c10::DataPtr(nullptr, device), &device_allocator(), true);
    replace_memory(copy, storage);
    return storages_.emplace_back(copy, storage).first;
  }

  std::vector<std::pair<at::Storage, at::Storage>> storages_;
  std::vector<std::pair<at::Tensor, at::Tensor>> tensors_;
};

}  // namespace simulated
