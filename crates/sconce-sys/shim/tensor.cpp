// A tensor's lifetime and the properties that are read without dispatching an op.
#include "results.h"
#include "transforms.h"

namespace sconce {

SCONCE_EXPORT Status sconce_tensor_from_python(c10::TensorImpl* handle, c10::TensorImpl** result) try {
  at::Tensor tensor(c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>::reclaim_copy(handle));
  TORCH_CHECK_TYPE(tensor.defined() && !handle->is_python_dispatch() && !handle->has_symbolic_sizes_strides() && !is_wrapper(tensor) &&
                       !tensor.key_set().has(c10::DispatchKey::Functionalize),
                   "a tensor that is traced, is inside `torch.func`, or has a `__torch_dispatch__` cannot pass to a Rust function; "
                   "make that an operator");
  *result = tensor.unsafeReleaseTensorImpl();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT c10::TensorImpl* sconce_tensor_retain(TensorRef tensor) noexcept {
  return at::Tensor(tensor.get()).unsafeReleaseTensorImpl();
}

SCONCE_EXPORT void sconce_tensor_release(TensorMut tensor) noexcept { tensor.get().~Tensor(); }

// Null where there is no one list of sizes, as for a nested tensor.
SCONCE_EXPORT Ints sconce_tensor_sizes(TensorRef tensor) noexcept try {
  const c10::IntArrayRef sizes = tensor.get().sizes();
  return {sizes.data(), sizes.size()};
} catch (...) {
  return {nullptr, 0};
}

// -1 where the size varies along the dimension.
SCONCE_EXPORT int64_t sconce_tensor_size(TensorRef tensor, int64_t dim) noexcept try {
  return tensor.get().size(dim);
} catch (...) {
  return -1;
}

SCONCE_EXPORT int64_t sconce_tensor_dim(TensorRef tensor) noexcept try {
  return tensor.get().dim();
} catch (...) {
  return 0;
}

SCONCE_EXPORT int64_t sconce_tensor_numel(TensorRef tensor) noexcept try {
  return tensor.get().numel();
} catch (...) {
  return 0;
}

// Where a `TensorImpl` keeps the 16 bits of its dtype, and how many of their values are dtypes.
SCONCE_EXPORT Tuple2<int64_t, int64_t> sconce_tensor_dtype_place(TensorRef tensor) noexcept {
  struct Accessor : c10::TensorImpl {
    static auto field() { return &Accessor::data_type_; }
  };
  static_assert(sizeof(caffe2::TypeMeta) == 2 && alignof(caffe2::TypeMeta) == 2);
  const c10::TensorImpl* handle = tensor.get().unsafeGetTensorImpl();
  const auto address = [](const void* pointer) { return static_cast<const char*>(pointer); };
  return {address(&(handle->*Accessor::field())) - address(handle), to_c(at::ScalarType::Undefined)};
}

SCONCE_EXPORT Device sconce_tensor_device(TensorRef tensor) noexcept try {
  const at::Device device = tensor.get().device();
  return {to_c(device.type()), {device.index()}};
} catch (...) {
  return {to_c(at::kMeta), {-1}};
}

SCONCE_EXPORT int64_t sconce_tensor_layout(TensorRef tensor) noexcept try {
  return to_c(tensor.get().layout());
} catch (...) {
  return to_c(at::kStrided);
}

// False for the layouts that have no strides.
SCONCE_EXPORT bool sconce_tensor_is_contiguous(TensorRef tensor, MemoryFormat format) noexcept try {
  return tensor.get().is_contiguous(format.get());
} catch (...) {
  return false;
}

SCONCE_EXPORT Status sconce_tensor_strides(TensorRef self, Ints* strides) try {
  const c10::IntArrayRef found = self.get().strides();
  *strides = {found.data(), found.size()};
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT Status sconce_tensor_storage_offset(TensorRef self, Results<int64_t>* results) try {
  put(results, self.get().storage_offset());
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT Status sconce_tensor_storage(TensorRef self, Results<at::Tensor>* results) try {
  TORCH_CHECK(self.get().has_storage(), "this tensor has no storage");
  put(results, self.get().tensor_data());
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT size_t sconce_storage_nbytes(Storage storage) noexcept {
  return static_cast<size_t>(storage.get().sym_nbytes().maybe_as_int().value_or(0));
}

SCONCE_EXPORT size_t sconce_storage_identity(Storage storage) noexcept {
  return reinterpret_cast<size_t>(storage.get().unsafeGetStorageImpl());
}

}  // namespace sconce
