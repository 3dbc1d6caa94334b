// Operators for an exported program to call.
#include <ATen/core/Tensor.h>
#include <torch/library.h>

TORCH_LIBRARY(exported, m) {
  m.def("blend(Tensor a, Tensor b, float weight=0.25) -> Tensor");
  m.def("grow(Tensor(a!) x, Tensor(b!)[] more, Tensor step) -> Tensor");
}

TORCH_LIBRARY_IMPL(exported, CompositeExplicitAutograd, m) {
  m.impl("blend", [](const at::Tensor& a, const at::Tensor& b, double weight) { return a.lerp(b, weight); });
  m.impl("grow", [](at::Tensor& x, at::TensorList more, const at::Tensor& step) {
    for (const at::Tensor& other : more) other.sub_(step);
    return x.add_(step).sum();
  });
}
