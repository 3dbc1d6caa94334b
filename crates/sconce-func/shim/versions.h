// Lets `grad` and `vjp` notice every write to a tensor that they have saved. functorch gives each
// wrapper a count of writes of its own, which misses those through any other alias.
#pragma once

#include <ATen/core/Tensor.h>

namespace sconce::func {

// Has the wrappers of those transforms share the count of the tensor inside.
void register_versions();

// Such a wrapper of the innermost layer, for a tensor from outside it.
at::Tensor watched(const at::Tensor& outer, bool is_immutable);

}  // namespace sconce::func
