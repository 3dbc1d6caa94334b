// Walks the graph that one block of a model has recorded, for activation checkpointing.
#include <ATen/SequenceNumber.h>
#include <ATen/record_function.h>
#include <torch/csrc/autograd/function.h>
#include <torch/csrc/autograd/variable.h>

#include <unordered_map>
#include <unordered_set>

#include "results.h"

namespace sconce {

SCONCE_EXPORT Status sconce_checkpoint_next_node(Results<int64_t>* results) try {
  put(results, at::sequence_number::peek());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_checkpoint_reroute(TensorRef output, int64_t first_node, Tensors from, Tensors to,
                                               Results<>*) try {
  using torch::autograd::Edge;
  using torch::autograd::impl::gradient_edge;
  std::unordered_map<Edge, Edge> routes;
  for (size_t i = 0; i < from.size; ++i) routes.emplace(gradient_edge(from.get()[i]), gradient_edge(to.get()[i]));
  std::vector<torch::autograd::Node*> open{output.get().grad_fn().get()};
  std::unordered_set<torch::autograd::Node*> seen;
  while (!open.empty()) {
    torch::autograd::Node* const node = open.back();
    open.pop_back();
    if (!node || !seen.insert(node).second) continue;
    // The node of a leaf has the last number of all.
    const uint64_t number = node->sequence_nr();
    TORCH_CHECK_VALUE(number >= static_cast<uint64_t>(first_node) && number != UINT64_MAX &&
                          node->thread_id() == at::RecordFunction::currentThreadId(),
                      "the block uses a tensor that requires a gradient, but is not among its inputs or parameters");
    for (Edge& edge : node->next_edges()) {
      const auto route = routes.find(edge);
      if (route == routes.end()) {
        open.push_back(edge.function.get());
      } else {
        edge = route->second;
      }
    }
  }
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
