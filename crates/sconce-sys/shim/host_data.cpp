// Moves data between tensors and Rust's memory.
#include <ATen/DeviceAccelerator.h>
#include <ATen/EmptyTensor.h>
#include <ATen/ops/empty_like_ops.h>
#include <ATen/ops/empty_ops.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/lift_fresh_ops.h>
#include <c10/core/CPUAllocator.h>
#include <c10/core/GradMode.h>
#include <c10/core/impl/VirtualGuardImpl.h>

#include <cstring>

#include "owner.h"
#include "results.h"
#include "streams.h"
#include "trace.h"
#include "transforms.h"

namespace sconce {

namespace {

// Above this size `copy_` is worth its dispatch, because it uses several threads.
constexpr size_t most_bytes_for_memcpy = 1 << 20;

void require_plain_dtype(at::ScalarType dtype) {
  TORCH_CHECK_TYPE(!c10::isQIntType(dtype), "a ", c10::getDtypeNames(dtype).first,
                   " tensor is more than its bytes: it has a scale and a zero point too; use "
                   "`quantize_per_tensor` to make one, and `int_repr` or `dequantize` to read one");
}

void require_dense(const at::Tensor& tensor) {
  TORCH_CHECK_TYPE(!tensor.is_nested(),
                   "a nested tensor cannot be read as a whole; split it with `unbind` first");
  TORCH_CHECK_TYPE(tensor.layout() == at::kStrided,
                   "only a dense tensor can be read; convert this one with `to_dense` first");
}

// Whether the tensor's memory holds exactly its elements, in order.
bool is_plain_memory(const at::Tensor& tensor) {
  return tensor.is_cpu() && tensor.is_contiguous() && !tensor.is_conj() && !tensor.is_neg() &&
         !tensor._is_zerotensor() && tensor.has_storage();
}

// A `resize_` that fails leaves the new shape on the old storage.
void require_within_storage(const at::Tensor& tensor) {
  if (!tensor.has_storage() || tensor._is_zerotensor()) return;
  const size_t needed = at::detail::computeStorageNbytes(
      tensor.sizes(), tensor.strides(), tensor.itemsize(), tensor.storage_offset());
  TORCH_CHECK(needed <= tensor.storage().nbytes(), "the tensor spans ", needed,
              " bytes, but its storage has ", tensor.storage().nbytes());
}

// To a trace, such a tensor is host data.
at::Tensor filled_by_rust(c10::function_ref<at::Tensor()> make) {
  at::Tensor tensor = (trace::Unrecorded(), make());
  trace::note_made(tensor);
  return tensor;
}

// The owner of a GPU's memory. It may free that at once, so it is dropped only when no kernel can still use it.
struct DeviceOwner {
  std::unique_ptr<void, void (*)(void*)> owner;
  at::Device device;

  static void drop(void* self) {
    const std::unique_ptr<DeviceOwner> it(static_cast<DeviceOwner*>(self));
    try {
      c10::impl::VirtualGuardImpl(it->device.type()).synchronizeDevice(it->device.index());
    } catch (const c10::Error&) {
      // A device that has failed runs nothing more, and the next call on it says so.
    }
  }
};

}  // namespace

at::Tensor view_memory(void* data, c10::IntArrayRef shape, std::optional<c10::IntArrayRef> strides,
                       at::ScalarType dtype, at::Device device,
                       std::unique_ptr<void, void (*)(void*)> owner) {
  require_plain_dtype(dtype);
  const auto is_negative = [](int64_t value) { return value < 0; };
  TORCH_CHECK_VALUE(std::ranges::none_of(shape, is_negative), "shape ", shape,
                    " has a negative size");
  const size_t itemsize = c10::elementSize(dtype);
  size_t nbytes = at::detail::computeStorageNbytesContiguous(shape, itemsize);
  if (strides) {
    TORCH_CHECK_VALUE(strides->size() == shape.size(), "shape ", shape, " and strides ", *strides,
                      " differ in length");
    TORCH_CHECK_VALUE(std::ranges::none_of(*strides, is_negative),
                      "a tensor cannot have negative strides, but these are ", *strides);
    nbytes = at::detail::computeStorageNbytes(shape, *strides, itemsize);
  }
  const size_t alignment = c10::isComplexType(dtype) ? itemsize / 2 : itemsize;
  TORCH_CHECK_VALUE(nbytes == 0 || data, "the pointer to the data is null");
  TORCH_CHECK_VALUE(nbytes == 0 || reinterpret_cast<uintptr_t>(data) % alignment == 0,
                    "the data must be aligned to ", alignment, " bytes for ",
                    c10::getDtypeNames(dtype).first);

  const auto drop = owner.get_deleter();
  if (device.is_cpu()) {
    // With an allocator, growing moves to new memory, where it would otherwise fail half done.
    at::Storage storage(at::Storage::use_byte_size_t(), nbytes, {data, owner.release(), drop, at::kCPU}, c10::GetCPUAllocator(), true);
    at::Tensor tensor = at::detail::make_tensor<c10::TensorImpl>(std::move(storage), c10::DispatchKey::CPU, c10::scalarTypeToTypeMeta(dtype));
    c10::TensorImpl& impl = *tensor.unsafeGetTensorImpl();
    strides ? impl.set_sizes_and_strides(shape, *strides) : impl.set_sizes_contiguous(shape);
    return tensor;
  }
  at::TensorMaker maker = at::for_blob(data, shape);
  maker.options(at::TensorOptions(dtype).device(device));
  if (device.has_index()) maker.target_device(device);
  if (strides) maker.strides(*strides);
  if (at::isAccelerator(device.type())) owner = {new DeviceOwner{std::move(owner), device}, DeviceOwner::drop};
  const auto drop_on_device = owner.get_deleter();
  return maker.context(owner.release(), drop_on_device).make_tensor();
}

SCONCE_EXPORT Status sconce_tensor_from_host(Slice<uint8_t> bytes, Ints shape, DType dtype,
                                             Results<at::Tensor>* results) try {
  require_plain_dtype(dtype.get());
  at::detail::check_size_nonnegative(shape.get());
  const size_t nbytes =
      at::detail::computeStorageNbytesContiguous(shape.get(), c10::elementSize(dtype.get()));
  TORCH_CHECK_VALUE(nbytes == bytes.size, "a ", c10::getDtypeNames(dtype.get()).first,
                    " tensor of shape ", shape.get(), " takes ", nbytes, " bytes, but ", bytes.size,
                    " were given");
  at::Tensor tensor = at::detail::empty_cpu(shape.get(), dtype.get());
  if (bytes.size > most_bytes_for_memcpy) {
    const Untransformed plain;
    const trace::Unrecorded untraced;
    const auto as_bytes = [&](const void* data) {
      return at::from_blob(const_cast<void*>(data), static_cast<int64_t>(bytes.size), at::kByte);
    };
    as_bytes(tensor.mutable_data_ptr()).copy_(as_bytes(bytes.data));
  } else if (bytes.size > 0) {
    std::memcpy(tensor.mutable_data_ptr(), bytes.data, bytes.size);
  }
  trace::note_made(tensor);
  // A transform lets its function write only to the tensors that it has seen made.
  put(results, is_in_transform() ? at::_ops::lift_fresh::call(tensor) : std::move(tensor));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void* sconce_tensor_plain_data(TensorRef self, Ints* sizes, Ints* strides) noexcept try {
  const at::Tensor& tensor = self.get();
  const auto keys = tensor.key_set() - c10::autograd_dispatch_keyset_with_ADInplaceOrView - c10::autocast_dispatch_keyset;
  if (keys.highestPriorityTypeId() != c10::DispatchKey::CPU || tensor.numel() == 0) return nullptr;
  *sizes = {tensor.sizes().data(), tensor.sizes().size()};
  *strides = {tensor.strides().data(), tensor.strides().size()};
  const size_t end = at::detail::computeStorageNbytes(tensor.sizes(), tensor.strides(), tensor.itemsize(), tensor.storage_offset());
  return end <= tensor.storage().nbytes() ? const_cast<void*>(tensor.const_data_ptr()) : nullptr;
} catch (...) {
  return nullptr;
}

SCONCE_EXPORT Status sconce_tensor_uninit_floats(Ints sizes, Ints strides, Results<at::Tensor>* results) try {
  put(results, at::Tensor(at::detail::empty_strided_cpu(sizes.get(), strides.get(), at::kFloat)));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_tensor_uninit(Ints shape, DType dtype, Device device,
                                          Results<at::Tensor>* results) try {
  put(results, filled_by_rust([&] { return at::_ops::empty_memory_format::call(symbolic(shape), dtype.get(), {}, device.get(), {}, {}); }));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_tensor_uninit_like(TensorRef self, Results<at::Tensor>* results) try {
  put(results, filled_by_rust([&] { return at::_ops::empty_like::call(self.get(), {}, {}, {}, {}, {}); }));
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT Status sconce_tensor_from_blob(void* data, Ints shape, Maybe<Ints> strides,
                                             DType dtype, Device device, Owner owner,
                                             Results<at::Tensor>* results) try {
  auto owned = owner.take();
  put(results, filled_by_rust([&] { return view_memory(data, shape.get(), strides.get(), dtype.get(), device.get(), std::move(owned)); }));
  return ok;
}
SCONCE_CATCH()

// Writes the elements in logical order, whatever the strides, the device and the lazy flags.
SCONCE_EXPORT Status sconce_tensor_to_host(TensorRef self, uint8_t* bytes, size_t size,
                                           Results<>*) try {
  const at::Tensor& tensor = innermost(self.get());
  TORCH_CHECK_VALUE(tensor.dim() == self.get().dim(),
                    "a tensor of `vmap` stands for a whole batch, so its values cannot be read; return it from the function");
  require_dense(tensor);
  trace::note_read(tensor);
  const trace::Unrecorded untraced;
  require_plain_dtype(tensor.scalar_type());
  TORCH_CHECK_VALUE(tensor.nbytes() == size, "the tensor takes ", tensor.nbytes(),
                    " bytes, but there is room for ", size);
  if (size == 0) return ok;
  require_within_storage(tensor);
  if (size <= most_bytes_for_memcpy && is_plain_memory(tensor)) {
    std::memcpy(bytes, tensor.const_data_ptr(), size);
    return ok;
  }
  await_unjoined(tensor.device());
  const Untransformed plain;
  const c10::NoGradGuard no_grad;
  // CUDA's copy applies a lazy conjugate or negation twice to a source with gaps.
  const at::Tensor source = tensor.is_cpu() ? tensor : tensor.resolve_conj().resolve_neg();
  at::from_blob(bytes, tensor.sizes(), at::TensorOptions(tensor.scalar_type())).copy_(source);
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT Status sconce_tensor_data_ptr(TensorRef self, void** data) try {
  const at::Tensor& tensor = innermost(self.get());
  TORCH_CHECK_TYPE(tensor.has_storage() && tensor.dim() == self.get().dim(),
                   "this tensor has no one block of memory to point to");
  trace::note_read(tensor);
  *data = tensor.mutable_data_ptr();
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT bool sconce_tensor_is_nested(TensorRef tensor) noexcept {
  return tensor.get().is_nested();
}

}  // namespace sconce
