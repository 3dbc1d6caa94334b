// Rust values that libtorch keeps alive, and tensors over memory that such a value owns.
#pragma once

#include <memory>

#include "arguments.h"

namespace sconce {

// A function that is given one must call `take` before anything that can throw.
struct Owner {
  void* value;
  void (*drop)(void* value);

  std::unique_ptr<void, void (*)(void*)> take() const noexcept { return {value, drop}; }
};

// Checks what `at::from_blob` would abort on. Without strides the tensor is row-major.
at::Tensor view_memory(void* data, c10::IntArrayRef shape, std::optional<c10::IntArrayRef> strides,
                       at::ScalarType dtype, at::Device device,
                       std::unique_ptr<void, void (*)(void*)> owner);

}  // namespace sconce
