// Which run of a transform a tensor belongs to. functorch knows only its depth, which other runs have too.
#pragma once

#include <ATen/core/Tensor.h>

namespace sconce::func {

// Has every op check its arguments and note the origin of its results.
void register_origins();

// If the tensor is one of the innermost layer, notes that.
void note_origin(const at::Tensor& tensor);

// Fails for a tensor of a `vmap` that has ended, or of a transform on another thread.
void check_origin(const at::Tensor& tensor);

// Fails for a tensor that varied with the inputs of a derivative that has ended, if another runs in
// its place. That one would take it for a constant.
void check_not_stale(const at::Tensor& tensor);

// Without the wrappers of derivatives that have ended.
at::Tensor without_dead_wrappers(at::Tensor tensor);

}  // namespace sconce::func
