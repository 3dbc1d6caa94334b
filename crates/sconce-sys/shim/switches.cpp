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
  Cudnn,
  Onednn,
  MathAttention,
  FlashAttention,
  EfficientAttention,
  CudnnAttention,
};

SCONCE_EXPORT Status sconce_switch_get(Switch which, Results<bool>* results) try {
  const at::Context& context = at::globalContext();
  const auto get = [&] {
    switch (which) {
      case Switch::MatmulTf32: return context.allowTF32CuBLAS();
      case Switch::CudnnTf32: return context.allowTF32CuDNN();
      case Switch::CudnnBenchmark: return context.benchmarkCuDNN();
      case Switch::CudnnDeterministic: return context.deterministicCuDNN();
      case Switch::Cudnn: return context.userEnabledCuDNN();
      case Switch::Onednn: return context.userEnabledMkldnn();
      case Switch::MathAttention: return context.userEnabledMathSDP();
      case Switch::FlashAttention: return context.userEnabledFlashSDP();
      case Switch::EfficientAttention: return context.userEnabledMemEfficientSDP();
      case Switch::CudnnAttention: return context.userEnabledCuDNNSDP();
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
    case Switch::Cudnn: context.setUserEnabledCuDNN(on); break;
    case Switch::Onednn: context.setUserEnabledMkldnn(on); break;
    case Switch::MathAttention: context.setSDPUseMath(on); break;
    case Switch::FlashAttention: context.setSDPUseFlash(on); break;
    case Switch::EfficientAttention: context.setSDPUseMemEfficient(on); break;
    case Switch::CudnnAttention: context.setSDPUseCuDNN(on); break;
    case Switch::Deterministic: context.setDeterministicAlgorithms(on, /*warn_only=*/false); break;
  }
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_quantized_engine(int64_t* code) try {
  *code = static_cast<int64_t>(at::globalContext().qEngine());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_set_quantized_engine(int64_t code, Results<>*) try {
  at::globalContext().setQEngine(static_cast<at::QEngine>(code));
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
