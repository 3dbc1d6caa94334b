// Which run of a transform a tensor belongs to. functorch knows only its depth, which other runs have too.
#pragma once

#include <ATen/core/Tensor.h>

namespace sconce::func {

// Has every op check its arguments and note the origin of its results.
void register_origins();

// If the tensor is a wrapper of the innermost layer, marks it as belonging to this run.
void note_origin(const at::Tensor& tensor);

// Fails for a tensor of a `vmap` that has ended, or of a transform on another thread.
void check_origin(const at::Tensor& tensor);

// Fails for a tensor that depends on the inputs of a `grad`, `vjp` or `jvp` that has ended, if a new one runs at
// that level. The new transform would take the tensor for a constant.
void check_not_stale(const at::Tensor& tensor);

// Without the wrappers of derivatives that have ended.
at::Tensor without_dead_wrappers(at::Tensor tensor);

}  // namespace sconce::func
