// Autocast casts an argument by calling `to`, so a kernel of that op answers with the earlier copy.
#include "casts.h"

#include <ATen/core/TensorBody.h>
#include <ATen/ops/to_ops.h>
#include <c10/core/GradMode.h>
#include <c10/core/InferenceMode.h>
#include <torch/csrc/autograd/graph_task.h>
#include <torch/library.h>

#include <unordered_map>

#include "autocast.h"
#include "transforms.h"
#include "weak_map.h"

namespace sconce {

class Casts::Table {
 public:
  const int backward_pass = torch::autograd::get_current_graph_task_id();

  at::Tensor get(const at::Tensor& weight, at::ScalarType dtype, c10::function_ref<at::Tensor()> cast) {
    const Use use{dtype, c10::GradMode::is_enabled(), c10::InferenceMode::is_enabled(),
                  c10::impl::tls_is_dispatch_key_excluded(c10::DispatchKey::AutogradFunctionality)};
    if (const auto found = entries_.find(weight.unsafeGetTensorImpl()); found != entries_.end()) {
      if (found->second.use == use && found->second.is_copy_of(weight)) return found->second.copy;
      entries_.erase(found);
    }
    if (bytes_until_prune_ < 0) prune();
    // The version is read first, so that a write on another thread during the cast shows.
    Entry entry{WeakTensor(weight.getIntrusivePtr()), weight.storage().getWeakStorageImpl(), version(weight), use, cast()};
    entry.copy_version = version(entry.copy);
    bytes_until_prune_ -= entry.bytes();
    return entries_.insert_or_assign(weight.unsafeGetTensorImpl(), std::move(entry)).first->second.copy;
  }

 private:
  static int64_t version(const at::Tensor& tensor) { return tensor.is_inference() ? -1 : tensor._version(); }

  struct Use {
    at::ScalarType dtype;
    bool has_grad_mode, has_inference_mode, is_below_autograd;
    bool operator==(const Use&) const = default;
  };

  struct Entry {
    // These two keep their addresses from being used again.
    WeakTensor weight;
    c10::weak_intrusive_ptr<c10::StorageImpl> storage;
    int64_t weight_version;
    Use use;
    at::Tensor copy;
    int64_t copy_version = 0;

    bool is_copy_of(const at::Tensor& tensor) const {
      return storage._unsafe_get_target() == tensor.storage().unsafeGetStorageImpl() &&
             weight_version == version(tensor) && copy_version == version(copy);
    }
    // The graph of the copy has one handle of the weight.
    bool is_unused() const { return weight.use_count() <= (copy.requires_grad() ? 1u : 0u); }
    int64_t bytes() const { return copy.nbytes() + sizeof(c10::TensorImpl); }
  };

  // A loop under one autocast may make ever new weights. The table is pruned whenever it has doubled.
  void prune() {
    // Dropping a weight drops its hooks, which may run ops.
    std::vector<Entry> dropped;
    bytes_until_prune_ = 0;
    for (auto it = entries_.begin(); it != entries_.end();) {
      if (it->second.is_unused()) {
        dropped.push_back(std::move(it->second));
        it = entries_.erase(it);
      } else {
        bytes_until_prune_ += it++->second.bytes();
      }
    }
  }

  std::unordered_map<const c10::TensorImpl*, Entry> entries_;
  int64_t bytes_until_prune_ = 0;
};

namespace {

// libtorch gives this key no kernels.
constexpr c10::DispatchKey casts_key = c10::DispatchKey::TESTING_ONLY_GenericWrapper;

thread_local Casts::Table* newest_casts = nullptr;

// As in PyTorch. Writes to an inference tensor are not counted.
bool is_weight(const at::Tensor& tensor) {
  return tensor.scalar_type() == at::kFloat && tensor.requires_grad() && tensor.is_leaf() && !tensor.is_inference() &&
         tensor.layout() == at::kStrided && !tensor.is_nested() && !is_wrapper(tensor);
}

// A kernel of autocast turns it off before it casts, which tells its calls from the program's.
bool is_autocasting(at::DeviceType device, at::ScalarType dtype) {
  return Casts::devices[static_cast<size_t>(device)] && !at::autocast::is_autocast_enabled(device) &&
         at::autocast::get_autocast_dtype(device) == dtype;
}

at::Tensor cast_once(c10::DispatchKeySet keys, const at::Tensor& self, at::ScalarType dtype, bool non_blocking, bool copy,
                     std::optional<at::MemoryFormat> format) {
  const auto cast = [&] {
    const c10::DispatchKeySet rest(c10::DispatchKeySet::FULL_AFTER, casts_key);
    return at::_ops::to_dtype::redispatch(keys & rest, self, dtype, non_blocking, copy, format);
  };
  const bool is_kept = !copy && !format && is_weight(self) && is_autocasting(self.device().type(), dtype) &&
                       !is_in_transform() && Casts::exist();
  return is_kept ? newest_casts->get(self, dtype, cast) : cast();
}

c10::DispatchKey registered_casts_key() {
  // Never destroyed, since threads may cast until the process ends.
  static const auto* const library [[gnu::used]] = [] {
    auto* all = new std::array{torch::Library(torch::Library::IMPL, "_", casts_key, __FILE__, __LINE__),
                               torch::Library(torch::Library::IMPL, "aten", casts_key, __FILE__, __LINE__)};
    (*all)[0].fallback(torch::CppFunction::makeFallthrough());
    (*all)[1].impl("to.dtype", TORCH_FN(cast_once));
    return all;
  }();
  return casts_key;
}

}  // namespace

Casts::Casts() : table_(std::make_unique<Table>()), earlier_(newest_casts), key_(registered_casts_key()) {
  newest_casts = table_.get();
}

Casts::~Casts() { newest_casts = earlier_; }

bool Casts::exist() { return newest_casts && newest_casts->backward_pass == torch::autograd::get_current_graph_task_id(); }

}  // namespace sconce
