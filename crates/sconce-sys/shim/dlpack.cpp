// Shares tensors with other libraries through DLPack.
#include <ATen/dlpack.h>

#include "owner.h"
#include "results.h"

// From `ATen/DLConvertor.h`, which includes all of ATen.
namespace at {
TORCH_API ScalarType toScalarType(const DLDataType& dtype);
TORCH_API DLManagedTensor* toDLPack(const Tensor& src);
TORCH_API DLManagedTensorVersioned* toDLPackVersioned(const Tensor& src);
TORCH_API Device dlDeviceToTorchDevice(DLDeviceType type, c10::DeviceIndex index, void* data);
}  // namespace at

namespace sconce {

namespace {

template <class Managed>
void delete_dlpack(void* pointer) {
  auto* managed = static_cast<Managed*>(pointer);
  if (managed->deleter) managed->deleter(managed);
}

Owner dlpack_owner(void* managed, bool versioned) {
  return {managed,
          versioned ? delete_dlpack<DLManagedTensorVersioned> : delete_dlpack<DLManagedTensor>};
}

}  // namespace

SCONCE_EXPORT Status sconce_dlpack_export(TensorRef self, bool versioned, void** managed) try {
  const at::Tensor& tensor = self.get();
  TORCH_CHECK_TYPE(tensor.layout() == at::kStrided && !tensor.is_nested(),
                   "DLPack describes only dense tensors");
  TORCH_CHECK_VALUE(!tensor.requires_grad(), "DLPack cannot carry a gradient; `detach` first");
  TORCH_CHECK_VALUE(!tensor.is_conj() && !tensor.is_neg(),
                    "DLPack cannot describe a lazy conjugate or negation; call `resolve_conj` or "
                    "`resolve_neg` first");
  // The export points into its tensor's sizes, so it gets a tensor that nobody can reshape.
  const at::Tensor alias = tensor.detach();
  *managed = versioned ? static_cast<void*>(at::toDLPackVersioned(alias)) : at::toDLPack(alias);
  return ok;
}
SCONCE_CATCH(self)

// Takes `managed` over, also when it fails.
SCONCE_EXPORT Status sconce_dlpack_import(void* managed, bool versioned,
                                          Results<at::Tensor>* results) try {
  auto owner = dlpack_owner(managed, versioned).take();
  const auto* current = versioned ? static_cast<DLManagedTensorVersioned*>(managed) : nullptr;
  if (current && current->version.major != DLPACK_MAJOR_VERSION) {
    throw Unsupported(c10::str("the tensor is in DLPack ", current->version.major,
                               ", but libtorch reads DLPack ", DLPACK_MAJOR_VERSION));
  }
  const bool read_only = current && (current->flags & DLPACK_FLAG_BITMASK_READ_ONLY);
  const DLTensor& source =
      current ? current->dl_tensor : static_cast<DLManagedTensor*>(managed)->dl_tensor;
  TORCH_CHECK_VALUE(source.ndim >= 0, "the tensor has ", source.ndim, " dimensions");
  const auto list = [&](const int64_t* values) { return c10::IntArrayRef(values, source.ndim); };
  const at::Device device = at::dlDeviceToTorchDevice(
      source.device.device_type, DeviceIndex{source.device.device_id}.get(), source.data);
  at::Tensor tensor =
      view_memory(static_cast<char*>(source.data) + source.byte_offset, list(source.shape),
                  source.strides ? std::optional(list(source.strides)) : std::nullopt,
                  at::toScalarType(source.dtype), device, std::move(owner));
  put(results, read_only ? tensor.clone() : std::move(tensor));
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
