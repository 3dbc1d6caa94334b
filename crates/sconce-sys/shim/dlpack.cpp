// Shares tensors with other libraries through DLPack.
#include <ATen/dlpack.h>

#include "owner.h"
#include "results.h"
#include "sharing.h"
#include "streams.h"
#include "trace.h"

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

// An export of ours, around libtorch's.
template <class Managed>
struct Export {
  Managed managed;
  std::unique_ptr<void, void (*)(void*)> inner;
  // What importing it again gives. Autograd and the checks of overlap then see the shared memory.
  at::Tensor source;

  static void destroy(Managed* self) { delete static_cast<Export*>(self->manager_ctx); }

  static void* around(Managed* inner, at::Tensor source) {
    auto* made = new Export{*inner, {inner, delete_dlpack<Managed>}, std::move(source)};
    made->managed.manager_ctx = made;
    made->managed.deleter = destroy;
    return &made->managed;
  }

  static const at::Tensor* source_of(void* pointer) {
    const auto* self = static_cast<Managed*>(pointer);
    return self->deleter == destroy ? &static_cast<Export*>(self->manager_ctx)->source : nullptr;
  }
};

// The tensor over a storage of its own that shares the memory. That memory then outlives a
// `resize_` of the tensor, and nobody can reshape the result, into whose sizes an export points.
at::Tensor pinned(const at::Tensor& tensor) {
  const c10::TensorImpl& impl = *tensor.unsafeGetTensorImpl();
  const at::Tensor alias(impl.shallow_copy_and_detach(impl.version_counter(), true));
  if (tensor.storage().mutable_data()) alias.unsafeGetTensorImpl()->set_storage_keep_dtype(co_owner(tensor.storage()));
  return alias;
}

}  // namespace

SCONCE_EXPORT Status sconce_dlpack_pinned(TensorRef self, Results<at::Tensor>* results) try {
  const at::Tensor& tensor = self.get();
  TORCH_CHECK_TYPE(tensor.has_storage() && !tensor.is_nested(), "this tensor has no one block of memory");
  put(results, pinned(tensor));
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT Status sconce_dlpack_export(TensorRef self, bool versioned, void** managed) try {
  const at::Tensor& tensor = self.get();
  trace::note_read(tensor);
  TORCH_CHECK_TYPE(tensor.layout() == at::kStrided && !tensor.is_nested(),
                   "DLPack describes only dense tensors");
  TORCH_CHECK_VALUE(!tensor.requires_grad(), "DLPack cannot carry a gradient; `detach` first");
  TORCH_CHECK_VALUE(!tensor.is_conj() && !tensor.is_neg(),
                    "DLPack cannot describe a lazy conjugate or negation; call `resolve_conj` or "
                    "`resolve_neg` first");
  // The other library may read it on any stream.
  if (!tensor.is_cpu() && !tensor.is_meta()) {
    await_unjoined(tensor.device());
    synchronize_stream(tensor.device());
  }
  const at::Tensor alias = pinned(tensor);
  *managed =
      versioned
          ? Export<DLManagedTensorVersioned>::around(at::toDLPackVersioned(alias), tensor.detach())
          : Export<DLManagedTensor>::around(at::toDLPack(alias), tensor.detach());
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
  const at::Tensor* own = versioned ? Export<DLManagedTensorVersioned>::source_of(managed)
                                    : Export<DLManagedTensor>::source_of(managed);
  if (own) {
    put(results, read_only ? own->clone() : own->detach());
    return ok;
  }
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
  at::Tensor result = read_only ? tensor.clone() : tensor;
  tensor.reset();
  put(results, std::move(result));
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
