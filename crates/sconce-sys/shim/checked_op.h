// The one way in which graphs, scripts and calls by name reach an operator of the dispatcher.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include "table.h"
#include "locks.h"
#include "unlisted.h"

namespace sconce::boxed {

// What the caller's lock lets an op do to its arguments.
enum class Held { Reads, Writes };

// An operator with its row of the table. Making one takes a search, and calling it takes none.
class CheckedOp {
 public:
  explicit CheckedOp(const c10::OperatorHandle& handle);

  // Replaces its arguments, the last of `stack`, by its results. It has the checks and guards of the
  // op's method in Rust, but not its policies. The caller seals the results.
  void call(std::vector<c10::IValue>& stack, Held held = Held::Reads) const {
    if (!is_plain) return call(stack, held, written);
    check_unlisted(stack);
    call_boxed(stack);
  }
  // The same for an operator that the table lacks, and whose caller knows better what it writes.
  void call(std::vector<c10::IValue>& stack, Held held, c10::ArrayRef<size_t> written) const;

  // Without such a kernel, autograd does not learn what the operator writes.
  bool has_autograd_kernel() const;

  const c10::OperatorHandle handle;
  // Null for a library's operator.
  const table::Row* const row;
  const size_t arity;
  // The positions of the arguments that its schema says it writes, and of the `out` tensors among them.
  c10::SmallVector<size_t, 2> written, outs;
  // For each result that is one of those arguments, its position and then the argument's.
  c10::SmallVector<std::pair<size_t, size_t>, 2> returned;

 private:
  friend class table::Call;

  void check_unlisted(std::vector<c10::IValue>& stack) const {
    if (!unlisted.empty()) unlisted.run(handle.schema(), stack);
  }
  void lock_arguments(std::optional<TensorLock>& lock, c10::ArrayRef<c10::IValue> arguments, c10::ArrayRef<size_t> written) const;
  void call_boxed(std::vector<c10::IValue>& stack) const;
  void call_unchecked(std::vector<c10::IValue>& stack) const { row ? call_boxed(stack) : call_library(stack); }
  void call_library(std::vector<c10::IValue>& stack) const;

  const UnlistedChecks unlisted;
  // Whether it has no check, no guard and no written argument, like most of libtorch's operators.
  bool is_plain;
  // Whether it has no `out` argument, and neither reshapes nor reallocates.
  bool only_writes = true;
};

}  // namespace sconce::boxed
