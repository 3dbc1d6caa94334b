// A map from tensors to values, which keeps no tensor alive. Any thread may use it.
#pragma once

#include <ATen/core/TensorBody.h>

#include <mutex>
#include <unordered_map>

namespace sconce {

using WeakTensor = c10::weak_intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>;

template <class Value>
class WeakMap {
 public:
  // Gives the tensor's value, which is `first` unless it has one.
  Value get_or(const at::Tensor& tensor, Value first) {
    const std::scoped_lock lock(mutex_);
    if (entries_.size() >= 2 * swept_size_) sweep();
    const Entry entry{WeakTensor(tensor.getIntrusivePtr()), first};
    return entries_.try_emplace(tensor.unsafeGetTensorImpl(), entry).first->second.value;
  }

  std::optional<Value> get(const at::Tensor& tensor) {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(tensor.unsafeGetTensorImpl());
    return found == entries_.end() ? std::nullopt : std::optional(found->second.value);
  }

  Value max(Value least) {
    const std::scoped_lock lock(mutex_);
    sweep();
    for (const auto& [_, entry] : entries_) least = std::max(least, entry.value);
    return least;
  }

 private:
  struct Entry {
    // It keeps the address from being used again.
    WeakTensor tensor;
    Value value;
  };

  void sweep() {
    std::erase_if(entries_, [](const auto& it) { return it.second.tensor.expired(); });
    swept_size_ = entries_.size();
  }

  std::mutex mutex_;
  std::unordered_map<const c10::TensorImpl*, Entry> entries_;
  size_t swept_size_ = 0;
};

}  // namespace sconce
