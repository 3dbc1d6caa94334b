// The CPU allocator, which counts the bytes that it takes from a pool or from the system.
#include <c10/core/CPUAllocator.h>
#include <c10/core/alignment.h>
#include <c10/core/impl/alloc_cpu.h>
#include <unistd.h>

#include <atomic>
#include <limits>

#include "guards.h"

namespace sconce {

// Another allocator, or nulls. Any thread may free a block of any other.
struct Pool {
  void* (*allocate)(size_t size, size_t alignment);
  void (*free)(void* block);
  // Called when much has been freed, which the pool may be keeping.
  void (*schedule_purge)();
};

namespace {

Pool pool;
// The pool maps memory without reserving it, so it would grant what the machine lacks, and the
// process would be killed on writing to it. The system's allocator refuses such a block.
size_t most_pooled_bytes;

std::atomic<int64_t> live_cpu_bytes, peak_cpu_bytes;
// About the most that was live since the last call of `schedule_purge`.
std::atomic<int64_t> recent_peak_cpu_bytes;
constexpr int64_t freed_bytes_for_purge = 32 << 20;

void count_cpu_bytes(int64_t change) noexcept {
  const int64_t live = live_cpu_bytes.fetch_add(change, std::memory_order_relaxed) + change;
  if (live > recent_peak_cpu_bytes.load(std::memory_order_relaxed)) {
    recent_peak_cpu_bytes.store(live, std::memory_order_relaxed);
  }
  int64_t peak = peak_cpu_bytes.load(std::memory_order_relaxed);
  while (live > peak &&
         !peak_cpu_bytes.compare_exchange_weak(peak, live, std::memory_order_relaxed)) {
  }
}

// Each block starts with its size, because oneDNN frees by the address alone.
struct CountingAllocator final : c10::Allocator {
  static constexpr size_t header = c10::gAlignment;

  static char* allocate_block(size_t nbytes) noexcept try {
    if (nbytes <= most_pooled_bytes) {
      return static_cast<char*>(pool.allocate(header + nbytes, c10::gAlignment));
    }
    if (nbytes > std::numeric_limits<ptrdiff_t>::max() - header) return nullptr;
    return static_cast<char*>(c10::alloc_cpu(header + nbytes));
  } catch (...) {
    return nullptr;
  }

  static void release(void* data) {
    if (!data) return;
    c10::profiledCPUMemoryReporter().Delete(data);
    void* block = static_cast<char*>(data) - header;
    const int64_t nbytes = *static_cast<int64_t*>(block);
    const int64_t live = live_cpu_bytes.fetch_sub(nbytes, std::memory_order_relaxed) - nbytes;
    if (static_cast<size_t>(nbytes) > most_pooled_bytes) return c10::free_cpu(block);
    pool.free(block);
    if (recent_peak_cpu_bytes.load(std::memory_order_relaxed) - live >= freed_bytes_for_purge) {
      recent_peak_cpu_bytes.store(live, std::memory_order_relaxed);
      pool.schedule_purge();
    }
  }

  c10::DataPtr allocate(size_t nbytes) override {
    if (nbytes == 0) return {nullptr, nullptr, release, at::kCPU};
    char* block = allocate_block(nbytes);
    if (!block) c10::profiledCPUMemoryReporter().OutOfMemory(nbytes);
    TORCH_CHECK_WITH(OutOfMemoryError, block, "cannot allocate ", nbytes, " bytes of CPU memory");
    count_cpu_bytes(*new (block) int64_t(static_cast<int64_t>(nbytes)));
    c10::DataPtr data{block + header, block + header, release, at::kCPU};
    c10::profiledCPUMemoryReporter().New(data.get(), nbytes);
    guard::cleared::apply(data.get(), nbytes);
    return data;
  }

  c10::DeleterFnPtr raw_deleter() const override { return release; }

  void copy_data(void* to, const void* from, size_t nbytes) const override {
    default_copy_data(to, from, nbytes);
  }
};

// For a libtorch that has already allocated. It keeps the old allocator, so that old and new blocks are freed alike.
struct WrappingAllocator final : c10::Allocator {
  c10::Allocator& inner = *c10::GetCPUAllocator();

  c10::DataPtr allocate(size_t nbytes) override {
    c10::DataPtr data = inner.allocate(nbytes);
    guard::cleared::apply(data.get(), nbytes);
    return data;
  }

  c10::DeleterFnPtr raw_deleter() const override { return inner.raw_deleter(); }

  void copy_data(void* to, const void* from, size_t nbytes) const override {
    inner.copy_data(to, from, nbytes);
  }
};

}  // namespace

// Sound only before libtorch's first allocation: what one allocator gave, another cannot free.
SCONCE_EXPORT void sconce_memory_install(Pool chosen) noexcept {
  pool = chosen;
  const long pages = sysconf(_SC_PHYS_PAGES);
  if (pool.allocate && pages > 0) most_pooled_bytes = pages / 2 * sysconf(_SC_PAGESIZE);
  // Never destroyed, since storages point to it until the process ends.
  c10::SetCPUAllocator(new CountingAllocator);
}

SCONCE_EXPORT void sconce_memory_wrap() noexcept { c10::SetCPUAllocator(new WrappingAllocator); }

SCONCE_EXPORT void sconce_memory_count(int64_t change) noexcept { count_cpu_bytes(change); }

SCONCE_EXPORT Tuple2<int64_t, int64_t> sconce_memory_stats() noexcept {
  const int64_t live = live_cpu_bytes;
  return {live, std::max<int64_t>(live, peak_cpu_bytes)};
}

SCONCE_EXPORT void sconce_memory_reset_peak() noexcept { peak_cpu_bytes = live_cpu_bytes.load(); }

}  // namespace sconce
