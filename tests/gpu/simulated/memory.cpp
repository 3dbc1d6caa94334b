// A GPU's memory is the host's, under addresses at which the host faults. New and freed memory reads as NaN.
#include <cstring>
#include <map>
#include <unordered_set>

#include "device.h"

namespace simulated {

namespace {

constexpr size_t capacity = size_t{1} << 30, alignment = 512;

// Turns a host's address into a GPU's, and back. No user's address has this bit.
char* toggled(const void* address) {
  return address ? reinterpret_cast<char*>(reinterpret_cast<uintptr_t>(address) ^ (uintptr_t{1} << 55)) : nullptr;
}

size_t rounded(size_t size) { return (size + alignment - 1) / alignment * alignment; }

void poison(char* bytes, size_t size) { std::memset(bytes, 0xff, size); }

std::shared_ptr<char> poisoned(size_t size) {
  std::shared_ptr<char> bytes(static_cast<char*>(std::aligned_alloc(alignment, size)), std::free);
  poison(bytes.get(), size);
  return bytes;
}

struct Block {
  std::shared_ptr<char> bytes;
  size_t size;
  // The stream that gets it again once it is freed, unless another was recorded as a user.
  std::optional<c10::Stream> stream;
  std::unordered_set<c10::Stream> users = {};
};

struct Blocks : std::map<const char*, Block> {
  Block* around(const void* address) {
    auto next = upper_bound(static_cast<const char*>(address));
    if (next == begin()) return nullptr;
    auto& [start, block] = *--next;
    return address < start + block.size ? &block : nullptr;
  }
};

Blocks &on_gpus = *new Blocks, &pinned = *new Blocks;
std::array<c10::CachingDeviceAllocator::DeviceStats, gpu_count> statistics;

size_t used(c10::DeviceIndex index) { return statistics[index].allocated_bytes[0].current; }

void release(void* address) {
  const auto held = lock();
  const auto node = on_gpus.extract(toggled(address));
  if (!node) return;
  const Block& block = node.mapped();
  statistics[block.stream->device_index()].allocated_bytes[0].decrease(block.size);
  // As if the stream's next kernel had got it. Another stream that still needs it then reads NaN.
  if (block.bytes.use_count() > 1 && block.users.empty()) {
    enqueue(*block.stream, [block] { poison(block.bytes.get(), block.size); });
  }
}

c10::DataPtr allocate_on(c10::DeviceIndex index, size_t size) {
  const auto held = lock();
  TORCH_CHECK_WITH(OutOfMemoryError, size <= capacity - used(index), "CUDA out of memory. Tried to allocate ", size,
                   " bytes on GPU ", int{index});
  char* address = nullptr;
  if (size > 0) {
    const Block block{poisoned(rounded(size)), rounded(size), current_stream(index)};
    on_gpus.emplace(block.bytes.get(), block);
    address = toggled(block.bytes.get());
    auto &allocated = statistics[index].allocated_bytes[0], &reserved = statistics[index].reserved_bytes[0];
    allocated.increase(block.size);
    reserved.increase(std::max<int64_t>(allocated.current - reserved.current, 0));
  }
  return {address, address, release, {at::kCUDA, index}};
}

struct DeviceAllocator final : c10::DeviceAllocator {
  c10::DataPtr allocate(size_t size) override { return allocate_on(existing(-1), size); }
  c10::DeleterFnPtr raw_deleter() const override { return release; }
  void copy_data(void* to, const void* from, size_t size) const override {
    finish(current_stream(owner_of(from)));
    std::memcpy(toggled(to), toggled(from), size);
  }
  bool initialized() override { return true; }
  void recordStream(const c10::DataPtr& data, c10::Stream stream) override {
    const auto held = lock();
    Block* const block = data.get_deleter() == release ? on_gpus.around(toggled(data.get())) : nullptr;
    if (block && block->stream != stream) block->users.insert(stream);
  }
  void emptyCache(c10::MempoolId_t) override {
    const auto held = lock();
    for (auto& it : statistics) it.reserved_bytes[0].decrease(it.reserved_bytes[0].current - it.allocated_bytes[0].current);
  }
  c10::CachingDeviceAllocator::DeviceStats getDeviceStats(c10::DeviceIndex index) override {
    const auto held = lock();
    return statistics[existing(index)];
  }
  void resetAccumulatedStats(c10::DeviceIndex) override {}
  void resetPeakStats(c10::DeviceIndex index) override {
    const auto held = lock();
    statistics[existing(index)].allocated_bytes[0].reset_peak();
    statistics[existing(index)].reserved_bytes[0].reset_peak();
  }
  std::pair<size_t, size_t> getMemoryInfo(c10::DeviceIndex index) override {
    const auto held = lock();
    // A real GPU's context takes some too.
    return {capacity - used(existing(index)), capacity + alignment};
  }
};

struct PinnedAllocator final : c10::Allocator {
  c10::DataPtr allocate(size_t size) override {
    const auto held = lock();
    const Block block{poisoned(rounded(size + 1)), rounded(size + 1), {}};
    pinned.emplace(block.bytes.get(), block);
    const auto release = [](void* address) {
      const auto held = lock();
      pinned.erase(static_cast<char*>(address));
    };
    return {block.bytes.get(), block.bytes.get(), release, at::kCPU};
  }
  void copy_data(void* to, const void* from, size_t size) const override { default_copy_data(to, from, size); }
};

const Block& block_of(const void* device_address) {
  const Block* const block = on_gpus.around(toggled(device_address));
  TORCH_CHECK(block, "CUDA error: an illegal memory access was encountered");
  return *block;
}

}  // namespace

c10::DeviceAllocator& device_allocator() {
  static auto* const allocator = new DeviceAllocator;
  return *allocator;
}

c10::Allocator& pinned_allocator() {
  static auto* const allocator = new PinnedAllocator;
  return *allocator;
}

bool is_pinned(const void* address) {
  const auto held = lock();
  return pinned.around(address);
}

c10::DeviceIndex owner_of(const void* device_address) {
  const auto held = lock();
  return block_of(device_address).stream->device_index();
}

c10::DataPtr host_alias(const void* device_address) {
  if (!device_address) return {nullptr, at::kCPU};
  const auto held = lock();
  const auto release = [](void* bytes) { delete static_cast<std::shared_ptr<char>*>(bytes); };
  return {toggled(device_address), new std::shared_ptr<char>(block_of(device_address).bytes), release, at::kCPU};
}

void replace_memory(const at::Storage& storage, const at::Storage& bytes) {
  storage.set_data_ptr_noswap(allocate_on(storage.device().index(), bytes.nbytes()));
  storage.set_nbytes(bytes.nbytes());
  if (bytes.data()) std::memcpy(toggled(storage.data()), bytes.data(), bytes.nbytes());
}

}  // namespace simulated
