// Turns that the shim takes itself, where Rust cannot know what a call will touch. `src/turns/` says
// what a turn is, and `src/functions/turns.rs` what these mean.
#pragma once

#include "boundary.h"

namespace sconce {

enum class Access : int32_t { Read, Write, Reshape, Reallocate, Grow };
enum class Role : int32_t { Aside, Call, Pass, Backward, Apart };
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

// Takes the place of the thread's turn for as long as it lives. Other threads may come in between, at
// its start and at its end.
class Turn {
 public:
  explicit Turn(Role role, const Uses& uses = {}) { host.enter(role, {uses.data(), uses.size()}); }
  Turn(const Turn&) = delete;
  ~Turn() { host.leave(); }
};

Reach reach_of(const at::Tensor& tensor, Access access);

// Whether a write would first move the storage out of a block that others may free.
bool is_copied_on_write(const c10::StorageImpl& storage);

}  // namespace sconce
