// Lets `grad` and `vjp` notice every write to a tensor that they have saved. functorch gives each
// wrapper a version counter of its own, which misses writes through any other alias.
#pragma once

#include <ATen/core/Tensor.h>

namespace sconce::func {

// Has the wrappers of those transforms share the version counter of the tensor inside.
void register_versions();

// Wraps a tensor from outside the innermost layer for that layer, with a shared version counter.
at::Tensor versioned_wrapper(const at::Tensor& outer, bool is_immutable);

}  // namespace sconce::func
