// Listens to the CPU allocator as libtorch's profiler does.
#include <c10/core/CPUAllocator.h>
#include <c10/util/ThreadLocalDebugInfo.h>

struct Listener : c10::MemoryReportingInfoBase {
  int64_t* next;

  bool memoryProfilingEnabled() const override { return true; }
  void reportMemoryUsage(void*, int64_t change, size_t, size_t, c10::Device) override {
    *next++ = change;
  }
  void reportOutOfMemory(int64_t wanted, size_t, size_t, c10::Device) override { *next++ = wanted; }
};

// Writes down each size that is reported while `work` runs.
extern "C" void listen_to(void (*work)(), int64_t* sizes) {
  const auto listener = std::make_shared<Listener>();
  listener->next = sizes;
  const c10::DebugInfoGuard guard(c10::DebugInfoKind::PROFILER_STATE, listener);
  work();
}
