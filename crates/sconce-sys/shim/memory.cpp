// The CPU allocator, which counts bytes, may take them from a pool and clears them when a guard asks; and
// the weak handles that the tracker keeps.
// Speed matters here.
#include <c10/core/CPUAllocator.h>
#include <c10/core/alignment.h>
#include <c10/core/impl/alloc_cpu.h>
#include <unistd.h>

#include <atomic>
#include <cstring>
#include <limits>
#include <tuple>

#include "guards.h"

namespace sconce {

// Another allocator, or nulls. Any thread may free a block of any other.
struct Pool {
  void* (*allocate)(size_t size, size_t alignment);
  void (*free)(void* block);
  // Called when much has been freed, which the pool may be keeping.
  void (*ebbed)();
};

namespace {

Pool pool;
// The pool maps memory without reserving it, so it would grant what the machine lacks, and the
// process would be killed on writing to it. The system's allocator refuses such a block.
size_t most_pooled_bytes;

std::atomic<int64_t> live_cpu_bytes, peak_cpu_bytes;
// About the most that was live since the pool was last told of an ebb.
std::atomic<int64_t> tide_cpu_bytes;
constexpr int64_t least_ebb = 32 << 20;

void count_cpu_bytes(int64_t change) noexcept {
  const int64_t live = live_cpu_bytes.fetch_add(change, std::memory_order_relaxed) + change;
  if (live > tide_cpu_bytes.load(std::memory_order_relaxed)) {
    tide_cpu_bytes.store(live, std::memory_order_relaxed);
  }
  int64_t peak = peak_cpu_bytes.load(std::memory_order_relaxed);
  while (live > peak &&
         !peak_cpu_bytes.compare_exchange_weak(peak, live, std::memory_order_relaxed)) {
  }
}

// The number of threads with `is_clearing` set, which spares the others the thread-local.
std::atomic<int> clearing_threads;
thread_local bool is_clearing = false;

c10::DataPtr cleared_if_asked(c10::DataPtr data, size_t nbytes) {
  if (clearing_threads.load(std::memory_order_relaxed) > 0 && is_clearing && data.get()) {
    std::memset(data.get(), 0, nbytes);
  }
  return data;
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
    if (tide_cpu_bytes.load(std::memory_order_relaxed) - live >= least_ebb) {
      tide_cpu_bytes.store(live, std::memory_order_relaxed);
      pool.ebbed();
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
    return cleared_if_asked(std::move(data), nbytes);
  }

  c10::DeleterFnPtr raw_deleter() const override { return release; }

  void copy_data(void* to, const void* from, size_t nbytes) const override {
    default_copy_data(to, from, nbytes);
  }
};

// For a libtorch that has allocated before: its blocks and ours are then of one kind.
struct WrappingAllocator final : c10::Allocator {
  c10::Allocator& inner = *c10::GetCPUAllocator();

  c10::DataPtr allocate(size_t nbytes) override {
    return cleared_if_asked(inner.allocate(nbytes), nbytes);
  }

  c10::DeleterFnPtr raw_deleter() const override { return inner.raw_deleter(); }

  void copy_data(void* to, const void* from, size_t nbytes) const override {
    inner.copy_data(to, from, nbytes);
  }
};

using WeakTensor = c10::weak_intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>;

}  // namespace

void guard::cleared::begin() {
  was_on_ = std::exchange(is_clearing, true);
  ++clearing_threads;
}

void guard::cleared::end() {
  is_clearing = *was_on_;
  --clearing_threads;
}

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

SCONCE_EXPORT void sconce_weak_retain(TensorRef tensor) noexcept {
  std::ignore = WeakTensor(tensor.get().getIntrusivePtr()).release();
}

SCONCE_EXPORT void sconce_weak_clone(c10::TensorImpl* handle) noexcept {
  std::ignore = WeakTensor::reclaim_copy(handle).release();
}

SCONCE_EXPORT void sconce_weak_release(c10::TensorImpl* handle) noexcept {
  WeakTensor::reclaim(handle).reset();
}

SCONCE_EXPORT size_t sconce_weak_owners(c10::TensorImpl* handle) noexcept {
  WeakTensor weak = WeakTensor::reclaim(handle);
  const size_t owners = weak.use_count();
  std::ignore = weak.release();
  return owners;
}

SCONCE_EXPORT c10::TensorImpl* sconce_weak_upgrade(c10::TensorImpl* handle) noexcept {
  WeakTensor weak = WeakTensor::reclaim(handle);
  at::Tensor tensor(weak.lock());
  std::ignore = weak.release();
  return to_c(std::move(tensor));
}

}  // namespace sconce
