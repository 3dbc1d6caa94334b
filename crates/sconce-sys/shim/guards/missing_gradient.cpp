// Where a library's operator has no gradient, libtorch warns and goes on as if it were zero.
#include <torch/csrc/autograd/function.h>

#include <cstring>

#include "parts.h"

namespace sconce {

namespace {

struct MissingGradient : torch::autograd::FunctionPreHook {
  torch::autograd::variable_list operator()(const torch::autograd::variable_list&) override {
    C10_THROW_ERROR(NotImplementedError,
                    "the backward pass reached a library's operator that has no gradient; detach its "
                    "inputs, or give it a `gradient` in its ops file");
  }
};

}  // namespace

void mark_missing_gradient(const at::Tensor& tensor) {
  if (auto* step = tensor.grad_fn().get(); step && std::strstr(typeid(*step).name(), "WarnNotImplemented")) {
    step->add_pre_hook(std::make_unique<MissingGradient>());
  }
}

void mark_unrecorded_write(const at::Tensor& tensor) {
  const at::TensorBase& whole = tensor.is_view() ? tensor._base() : tensor;
  if (!c10::GradMode::is_enabled() || whole.is_leaf()) return;
  // This changes no value, and gives the tensor a node that its earlier uses do not pass through.
  tensor.mul_(1);
  whole.grad_fn()->add_pre_hook(std::make_unique<MissingGradient>());
}

}  // namespace sconce
