// The settings of the whole process that choose among kernels.
#include <ATen/Context.h>

#include "results.h"

namespace sconce {

enum class Switch : int64_t {
  MatmulTf32,
  CudnnTf32,
  CudnnBenchmark,
  CudnnDeterministic,
  Deterministic,
};

SCONCE_EXPORT Status sconce_switch_get(Switch which, Results<bool>* results) try {
  const at::Context& context = at::globalContext();
  const auto get = [&] {
    switch (which) {
      case Switch::MatmulTf32: return context.allowTF32CuBLAS();
      case Switch::CudnnTf32: return context.allowTF32CuDNN();
      case Switch::CudnnBenchmark: return context.benchmarkCuDNN();
      case Switch::CudnnDeterministic: return context.deterministicCuDNN();
      case Switch::Deterministic: break;
    }
    return context.deterministicAlgorithms();
  };
  put(results, get());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_switch_set(Switch which, bool on, Results<>*) try {
  at::Context& context = at::globalContext();
  switch (which) {
    case Switch::MatmulTf32: context.setAllowTF32CuBLAS(on); break;
    case Switch::CudnnTf32: context.setAllowTF32CuDNN(on); break;
    case Switch::CudnnBenchmark: context.setBenchmarkCuDNN(on); break;
    case Switch::CudnnDeterministic: context.setDeterministicCuDNN(on); break;
    case Switch::Deterministic: context.setDeterministicAlgorithms(on, /*warn_only=*/false); break;
  }
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
