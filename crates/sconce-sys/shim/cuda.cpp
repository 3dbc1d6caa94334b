// CUDA, through the hooks that `libtorch_cuda` registers when it is loaded. Rust checks that the
// device exists before it calls any of these but the count and the switches.
#include <ATen/Context.h>
#include <c10/core/CachingDeviceAllocator.h>

#include "results.h"

namespace sconce {

namespace {

const at::CUDAHooksInterface& ready_cuda() {
  at::globalContext().lazyInitDevice(at::kCUDA);
  return at::detail::getCUDAHooks();
}

c10::DeviceAllocator& cuda_allocator() {
  ready_cuda();
  return *c10::getDeviceAllocator(at::kCUDA);
}

}  // namespace

struct MemoryStats {
  size_t allocated_bytes, peak_allocated_bytes, reserved_bytes, peak_reserved_bytes, free_bytes, total_bytes;
};

SCONCE_EXPORT Status sconce_mps_is_available(Results<bool>* results) try {
  put(results, at::hasMPS());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_cuda_device_count(int64_t* count) try {
  *count = at::detail::getCUDAHooks().deviceCount();
  return ok;
}
SCONCE_CATCH()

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

SCONCE_EXPORT Status sconce_cuda_current_device(int64_t* index) try {
  *index = ready_cuda().getCurrentDevice();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_cuda_set_device(DeviceIndex index, Results<>*) try {
  ready_cuda();
  c10::impl::getDeviceGuardImpl(at::kCUDA)->setDevice({at::kCUDA, index.get()});
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_cuda_synchronize(DeviceIndex index, Results<>*) try {
  ready_cuda().deviceSynchronize(index.get());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_cuda_memory(DeviceIndex index, MemoryStats* memory) try {
  constexpr auto all = static_cast<size_t>(c10::CachingAllocator::StatType::AGGREGATE);
  const auto stats = cuda_allocator().getDeviceStats(index.get());
#if SCONCE_SINCE(2, 10)
  const auto [free, total] = cuda_allocator().getMemoryInfo(index.get());
#else
  const size_t free = 0, total = 0;
  throw Unsupported("this release does not tell a device's free memory");
#endif
  const auto &allocated = stats.allocated_bytes[all], &reserved = stats.reserved_bytes[all];
  *memory = {size_t(allocated.current), size_t(allocated.peak), size_t(reserved.current),
             size_t(reserved.peak),     free,                   total};
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_cuda_reset_peak(DeviceIndex index, Results<>*) try {
  cuda_allocator().resetPeakStats(index.get());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_cuda_empty_cache(Results<>*) try {
  cuda_allocator().emptyCache();
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
