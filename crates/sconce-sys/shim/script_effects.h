// Whether a TorchScript method may write to its own module.
#pragma once

#include <ATen/core/function.h>

namespace sconce::boxed {

// In rising order.
enum class Effect { Reads, WritesInTraining, Writes };

// For a method or a hook. Where it cannot tell, it answers `Writes`.
Effect effect_of(torch::jit::Function& function);

}  // namespace sconce::boxed
