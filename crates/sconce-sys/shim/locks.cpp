// Works out what a write can change in other tensors, which decides the lock that it needs.
#include "locks.h"

#include <torch/csrc/autograd/function.h>
#include <torch/csrc/autograd/variable.h>

#include "arguments.h"
#include "guards/parts.h"
#include "weak_map.h"

namespace sconce {

namespace {

// What Rust reads in place: see `src/locks/fields.rs`, and `inline_shape` in sconce-core.
struct TensorLayout : c10::TensorImpl {
  static void check() {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
    static_assert(sizeof(c10::intrusive_ptr_target) == 16 && c10::detail::kUniqueRef == (1ull << 32 | 1));
    // The private `autograd_meta_` lies between these.
    static_assert(offsetof(TensorLayout, storage_) == 16 && offsetof(TensorLayout, extra_meta_) == 32);
    static_assert(sizeof(c10::TensorImpl) >= 160);
#pragma GCC diagnostic pop
  }
};

bool has_one_handle(const at::TensorBase& tensor) { return tensor.getIntrusivePtr().is_uniquely_owned(); }

bool lies_in_its_base(const at::Tensor& view) {
  return view._base().unsafeGetTensorImpl()->unsafe_storage().unsafeGetStorageImpl() == storage_of(view);
}

// An op on a view reads its base, and a write to the view changes the base's autograd node. Locking their
// common storage covers both tensors, but not after the base has been given another storage.
[[gnu::noinline]] bool has_left_its_views_storage(const at::Tensor& tensor, const c10::Storage& storage) {
  if (tensor.is_view()) return !lies_in_its_base(tensor);
  // The storage that each base had when it first may have had views. Never destroyed.
  static auto& first_storages = *new WeakMap<const void*>;
  const void* const current = storage.unsafeGetStorageImpl();
  if (tensor.use_count() == 1) return false;
  return (storage.use_count() > 1 ? first_storages.get_or(tensor, current) : first_storages.get(tensor).value_or(current)) != current;
}

// Whether only this handle leads to the tensor and its memory.
[[gnu::always_inline]] inline bool is_private(const at::Tensor& tensor, const c10::Storage& storage) {
  if (!has_one_handle(tensor)) return false;
  if (!tensor.is_view()) return storage.use_count() == 1;
  return storage.use_count() == 2 && has_one_handle(tensor._base()) && lies_in_its_base(tensor);
}

// Hooks are kept by the node, which a graph may have without the tensor.
bool shares_its_node(const at::Tensor& tensor) {
  const torch::autograd::AutogradMeta* meta = torch::autograd::impl::get_autograd_meta(tensor);
  return meta && meta->grad_fn_.use_count() > 1;
}

bool is_recorded(const c10::TensorImpl& tensor) { return tensor.requires_grad() && c10::GradMode::is_enabled(); }

// A lock on a function transform's wrapper does not cover the tensor inside.
[[gnu::noinline]] Reach reach_of_wrapper(const at::Tensor& tensor, Access access) {
  int64_t batch_dim = 0;
  const at::Tensor& inner = unwrap_once(tensor, batch_dim);
  if (access == Access::Write) {
    const Reach below = reach_of(inner, is_recorded(*inner.unsafeGetTensorImpl()) ? Access::Reallocate : access);
    return below <= Reach::Elements ? Reach::Elements : Reach::Everything;
  }
  const bool is_own = has_one_handle(tensor) && !tensor.is_view() && reach_of(inner, access) == Reach::Nothing;
  return is_own ? Reach::Nothing : Reach::Everything;
}

}  // namespace

Reach reach_of(const at::Tensor& tensor, Access access) {
  const c10::Storage& storage = tensor.unsafeGetTensorImpl()->unsafe_storage();
  // A write replaces the members of a sparse tensor, and may replace the memory of a oneDNN one.
  if (!storage) return is_wrapper(tensor) ? reach_of_wrapper(tensor, access) : Reach::Structure;
  if (access != Access::Grow && is_private(tensor, storage) && (access == Access::Write || !shares_its_node(tensor))) {
    return Reach::Nothing;
  }
  // To its aliases, reshaping a tensor is no more than a write, unless autograd records it on the base.
  if (access == Access::Reshape && has_one_handle(tensor) && !shares_its_node(tensor) &&
      !(tensor.is_view() && tensor.requires_grad())) {
    return Reach::Elements;
  }
  // `copy_` gives a quantized tensor the scales of its source.
  if (access == Access::Write && !tensor.is_quantized() && !is_copied_on_write(*storage.unsafeGetStorageImpl())) {
    return Reach::Elements;
  }
  return has_left_its_views_storage(tensor, storage) ? Reach::Everything : Reach::Structure;
}

SCONCE_EXPORT __attribute__((flatten)) Reach sconce_locks_reach(c10::TensorImpl* handle, Access access) noexcept {
  return reach_of(*std::launder(reinterpret_cast<const at::Tensor*>(&handle)), access);
}

SCONCE_EXPORT bool sconce_locks_is_recorded(c10::TensorImpl* handle) noexcept { return is_recorded(*handle); }

}  // namespace sconce
