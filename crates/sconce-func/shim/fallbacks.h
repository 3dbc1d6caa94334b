// Stands between the dispatcher and functorch, which takes every op in the fallbacks of its keys.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include <span>

namespace sconce::func {

// Gives `key` another fallback for good, and returns the one that it had.
c10::KernelFunction replace_fallback(c10::DispatchKey key, c10::KernelFunction kernel);

inline std::span<c10::IValue> arguments_of(const c10::OperatorHandle& op, c10::Stack* stack) {
  return std::span(*stack).last(op.schema().arguments().size());
}

inline std::span<c10::IValue> results_of(const c10::OperatorHandle& op, c10::Stack* stack) {
  return std::span(*stack).last(op.schema().returns().size());
}

// Visits the defined tensors, also those in lists.
inline void each_tensor(std::span<const c10::IValue> values, c10::function_ref<void(const at::Tensor&)> visit) {
  for (const c10::IValue& value : values) {
    if (value.isTensor() && value.toTensor().defined()) visit(value.toTensor());
    if (value.isList()) each_tensor(value.toListRef(), visit);
  }
}

}  // namespace sconce::func
