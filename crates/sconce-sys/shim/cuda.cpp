// CUDA, through the hooks that `libtorch_cuda` registers when it is loaded. Rust checks that the
// device exists before it calls any of these but the count.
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

SCONCE_EXPORT Status sconce_cuda_device_count(int64_t* count) try {
  *count = at::detail::getCUDAHooks().deviceCount();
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

SCONCE_EXPORT Status sconce_cuda_memory(DeviceIndex index, MemoryStats* memory) try {
  constexpr auto all = static_cast<size_t>(c10::CachingAllocator::StatType::AGGREGATE);
  const auto stats = cuda_allocator().getDeviceStats(index.get());
  const auto [free, total] = cuda_allocator().getMemoryInfo(index.get());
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
