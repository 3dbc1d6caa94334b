// Tensor locks that the shim takes itself, where Rust cannot know what a call will touch. `src/locks/`
// implements them, and `src/functions/locks.rs` documents these types.
#pragma once

#include "boundary.h"

namespace sconce {

enum class Access : int32_t { Read, Write, Reshape, Reallocate, Grow };
enum class Role : int32_t { Unlocked, Call, Pass, Backward, BlockPasses };
enum class Reach : int32_t { Nothing, Elements, Structure, Everything };

struct Use {
  c10::TensorImpl* tensor;
  Access access;
};

struct Uses : c10::SmallVector<Use, 8> {
  Uses() = default;
  Uses(c10::ArrayRef<at::Tensor> tensors, Access access) { add(tensors, access); }

  void add(c10::ArrayRef<at::Tensor> tensors, Access access) {
    for (const at::Tensor& tensor : tensors) {
      if (tensor.defined()) push_back({tensor.unsafeGetTensorImpl(), access});
    }
  }
};

// Replaces the thread's lock for as long as it lives. Neither switch is atomic: other threads may use
// the tensors between the release of one lock and the taking of the next.
class TensorLock {
 public:
  explicit TensorLock(Role role, const Uses& uses = {}) { host.enter(role, {uses.data(), uses.size()}); }
  TensorLock(const TensorLock&) = delete;
  ~TensorLock() { host.leave(); }
};

Reach reach_of(const at::Tensor& tensor, Access access);

// Whether a write would first move the storage out of a block that others may free.
bool is_copied_on_write(const c10::StorageImpl& storage);

}  // namespace sconce
