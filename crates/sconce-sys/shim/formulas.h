// The gradients that ops files give to operators, as kernels of the dispatcher's autograd.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include "boxed.h"

namespace sconce::boxed {

// `formulas` is a list, which `library/gradient.rs` in sconce-core describes. Where it has none for an argument, a
// backward pass that needs one fails.
c10::RegistrationHandleRAII register_gradient(const c10::OperatorName& op, const RawValue& formulas);

using Places = c10::SmallVector<const at::Tensor*, 8>;

// Appends each place for a tensor in `value`, which is null if there is no tensor in it.
void add_places(Places& places, const c10::IValue& value);

// `value` with each tensor replaced. A list that has other handles is left as it is.
c10::IValue mapped(c10::IValue value, c10::function_ref<at::Tensor(at::Tensor)> replace);

inline bool is_written(const c10::Argument& argument) { return argument.alias_info() && argument.alias_info()->isWrite(); }

// The position of the argument that a written result is.
size_t returned_argument(const c10::FunctionSchema& schema, size_t result);

// Whether it takes a generator.
inline bool draws(const c10::FunctionSchema& schema) {
  return std::ranges::any_of(schema.arguments(), [](const c10::Argument& it) { return it.type()->str().starts_with("Generator"); });
}

// The kernel for `vmap`, from batching.cpp.
c10::KernelFunction batching_kernel();

}  // namespace sconce::boxed
