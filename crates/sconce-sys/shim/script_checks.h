// Makes a TorchScript module call its operators as `CheckedOp`s.
#pragma once

#include <torch/csrc/jit/api/function_impl.h>

namespace sconce::boxed {

// Gives each function of a compilation unit a graph whose nodes call operators of our own, which
// libtorch's passes and fusers do not know and so leave in place.
class CheckedFunctions {
 public:
  explicit CheckedFunctions(const torch::jit::CompilationUnit& unit);

  // Runs `work` while the functions have the graphs that were loaded. None of them may be running.
  void with_originals(c10::function_ref<void()> work) const;

 private:
  struct Graphs {
    torch::jit::GraphFunction* function;
    std::shared_ptr<torch::jit::Graph> original, checked;
  };

  std::vector<Graphs> all_;
};

// The schema of the operator that a node calls in the end. It is null if the node has none.
const c10::FunctionSchema* original_schema(const torch::jit::Node& node);

}  // namespace sconce::boxed
