// Keeps memory that nobody wrote out of the storages that Rust can reach.
#include <ATen/EmptyTensor.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <c10/core/InferenceMode.h>

#include <cstring>

#include "../guards.h"
#include "parts.h"
#include "../trace.h"

namespace sconce {

void zero_bytes(const at::Storage& storage, size_t start, size_t end) {
  if (start >= end || storage.device_type() == at::kMeta) return;
  // Above this size `zero_` is worth its dispatch, because it uses several threads.
  constexpr size_t most_bytes_for_memset = 1 << 20;
  if (storage.device_type() == at::kCPU && end - start <= most_bytes_for_memset) {
    std::memset(static_cast<char*>(storage.mutable_data()) + start, 0, end - start);
    return;
  }
  const Untransformed plain;
  const c10::InferenceMode unrecorded;
  const at::Tensor bytes = at::detail::make_tensor<c10::TensorImpl>(
      at::Storage(storage), c10::computeDispatchKey(at::kByte, at::kStrided, storage.device()),
      caffe2::TypeMeta::Make<uint8_t>());
  const int64_t length = end - start, stride = 1;
  bytes.unsafeGetTensorImpl()->set_sizes_and_strides(at::IntArrayRef(length),
                                                     at::IntArrayRef(stride), start);
  const trace::Unrecorded untraced;
  bytes.zero_();
}

void zero_around(const at::Tensor& tensor, size_t start) {
  if (tensor.is_nested()) return;
  const at::Storage& storage = tensor.storage();
  const size_t size = tensor.itemsize(), total = storage.nbytes();
  if (tensor.numel() <= 0) return zero_bytes(storage, start, total);
  const size_t end = at::detail::computeStorageNbytes(tensor.sizes(), tensor.strides(), size,
                                                      tensor.storage_offset());
  zero_bytes(storage, start, std::min<size_t>(tensor.storage_offset() * size, total));
  zero_bytes(storage, std::max(start, end), total);
}

void note_write(const at::Tensor& tensor) {
  c10::TensorImpl& impl = *tensor.unsafeGetTensorImpl();
  if (impl.version_counter().enabled()) impl.bump_version();
}

bool has_tag(const char* op, at::Tag tag) {
  const std::string name = op;
  const size_t dot = name.find('.');
  const auto handle = c10::Dispatcher::singleton().findOp(
      {"aten::" + name.substr(0, dot), dot == name.npos ? "" : name.substr(dot + 1)});
  return handle && handle->hasTag(tag);
}

namespace {

// Memory that was lent, as by `from_blob`, has a context other than its address.
bool owns_its_memory(const c10::StorageImpl& storage) {
  return !storage.data_ptr().device().is_cpu() ||
         storage.data_ptr().get() == storage.data_ptr().get_context();
}

[[gnu::noinline]] void seal_slack(const at::Tensor& tensor) {
  if (!tensor._is_zerotensor() && owns_its_memory(*storage_of(tensor))) zero_around(tensor, 0);
}

// The number of threads with `is_clearing` set, which spares the others the thread-local.
std::atomic<int> clearing_threads;
thread_local bool is_clearing = false;

// `vmap` often gives a view of what the kernel made.
void seal_wrapped(const at::Tensor& tensor) {
  if (!tensor.is_view() || !storage_of(tensor)) return seal(tensor);
  const at::TensorBase& base = tensor._base();
  if (base.use_count() == 1 && tensor.storage().use_count() == 2 && base.is_alias_of(tensor)) seal_slack(at::Tensor(base));
}

}  // namespace

void guard::cleared::begin() {
  was_on_ = std::exchange(is_clearing, true);
  ++clearing_threads;
}

void guard::cleared::end() {
  is_clearing = *was_on_;
  --clearing_threads;
}

void guard::cleared::apply(void* block, size_t nbytes) {
  if (clearing_threads.load(std::memory_order_relaxed) > 0 && is_clearing && block) std::memset(block, 0, nbytes);
}

void guard::sealed_base::finish() const {
  result.edit([](const at::Tensor& tensor) {
    const at::Tensor& view = innermost(tensor);
    if (view.is_view() && storage_of(view)) seal_slack(at::Tensor(view._base()));
  });
}

void seal(const at::Tensor& result) {
  const c10::TensorImpl& impl = *result.unsafeGetTensorImpl();
  // A result with other owners is one that Rust has seen before.
  if (const at::Storage& storage = impl.unsafe_storage()) {
    if (storage.use_count() > 1 || storage.nbytes() == impl.numel() * impl.dtype().itemsize()) return;
    if (result.use_count() == 1) seal_slack(result);
  } else if (is_wrapper(result)) {
    if (result.use_count() == 1) seal_wrapped(innermost(result));
  } else if (is_sparse(result) && result.use_count() == 1) {
    isolate(result);
  } else if (result.is_mkldnn()) {
    TORCH_CHECK_NOT_IMPLEMENTED(impl.dim() > 0, "a oneDNN tensor needs at least one dimension");
  }
}

}  // namespace sconce
