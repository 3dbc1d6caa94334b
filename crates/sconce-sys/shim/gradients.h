// The gradient that a tensor keeps, which backward passes write without locking that tensor.
#pragma once

#include <torch/csrc/autograd/function.h>

namespace sconce {

// A gradient that Rust can use. Autograd's zero tensors, as from `sgn`, have no memory, so those are copied.
at::Tensor materialized(const at::Tensor& grad);

// Registers a tensor that backward passes change with no mutex: a sparse gradient, whose members they replace,
// or a tensor that retains its gradient. While it lives, a backward pass excludes all other passes. The
// caller's lock must exclude passes too.
void note_unsynchronized(const at::Tensor& tensor);

// Detaches a tensor from its `AccumulateGrad` node, and makes backward passes that reach the node fail. Left
// alone, the node would crash, or write the gradient under a mutex that nothing else takes.
void detach_accumulator(const at::Tensor& tensor);

inline std::mutex& mutex_of(torch::autograd::Node& node) {
  struct Accessor : torch::autograd::Node {
    static auto field() { return &Accessor::mutex_; }
  };
  return node.*Accessor::field();
}

}  // namespace sconce
