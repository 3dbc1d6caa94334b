// What a trace must hear of beside operators. Without one, each of these costs the load of a flag.
#pragma once

#include <ATen/core/TensorBody.h>

namespace sconce::trace {

// Rust is about to read the tensor's values. It throws if a trace cannot allow that.
void note_read(const at::Tensor& tensor);

// The tensor is new, and gets its values from the host.
void note_made(const at::Tensor& tensor);

// It throws on a thread that traces, whose trace could not follow `what`.
void refuse(const char* what);

// While it lives, this thread's ops are not recorded.
struct Unrecorded {
  Unrecorded();
  ~Unrecorded();
};

}  // namespace sconce::trace
