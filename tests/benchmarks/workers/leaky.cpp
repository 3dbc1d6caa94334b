// The operator `leaky` of tests/kernels, as one would write it in C++.
#include <ATen/Parallel.h>
#include <ATen/ops/empty.h>
#include <torch/library.h>

static at::Tensor leaky(const at::Tensor& x, double slope) {
  const at::Tensor source = x.contiguous(), result = at::empty(x.sizes(), x.options());
  const float* const values = source.const_data_ptr<float>();
  float* const results = result.mutable_data_ptr<float>();
  at::parallel_for(0, x.numel(), 1 << 15, [=, slope = static_cast<float>(slope)](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) results[i] = values[i] * (values[i] > 0 ? 1 : slope);
  });
  return result;
}

TORCH_LIBRARY(probe, library) {
  library.def("leaky(Tensor x, float slope) -> Tensor");
  library.impl("leaky", c10::kCPU, leaky);
}
