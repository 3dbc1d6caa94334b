// The gradient that a tensor keeps, which backward passes write without a turn of their own.
#pragma once

#include <torch/csrc/autograd/function.h>

namespace sconce {

// A gradient as Rust may have it. Autograd's own zeros, as from `sgn`, have no memory.
at::Tensor solid(const at::Tensor& grad);

// For a gradient whose members a pass replaces, or a tensor whose gradient it replaces with no lock.
// While one lives, a backward pass runs beside no other pass. The caller must keep passes out.
void note_fragile(const at::Tensor& tensor);

// Parts a tensor from the node that adds to its gradient, and has the graphs that lead there fail. libtorch
// would leave that node to crash, or to write under a mutex that nothing else takes.
void orphan_accumulator(const at::Tensor& tensor);

inline std::mutex& mutex_of(torch::autograd::Node& node) {
  struct Opened : torch::autograd::Node {
    static auto field() { return &Opened::mutex_; }
  };
  return node.*Opened::field();
}

}  // namespace sconce
