// Stores, and the joining and leaving of a process group.
#include "group.h"

#include <torch/csrc/distributed/c10d/FileStore.hpp>
#include <torch/csrc/distributed/c10d/PrefixStore.hpp>
#include <torch/csrc/distributed/c10d/TCPStore.hpp>

#include <thread>

namespace sconce::distributed {

namespace {

StorePointer under(std::string prefix, StorePointer store) {
  return c10::make_intrusive<c10d::PrefixStore>(std::move(prefix), std::move(store));
}

}  // namespace

Group::Group(StorePointer store, int rank, int size, Milliseconds timeout, at::Device device)
    : store(std::move(store)), rank(rank), size(size), timeout(timeout), device(device) {
  // Where the ranks of Python's `init_process_group` look.
  const StorePointer keys =
      under(device.is_cpu() ? "cpu/" : "cuda/", under("0/", under("default_pg", this->store)));
  std::vector<std::string> marks;
  for (int member = 0; member < size; ++member) marks.push_back(c10::str("sconce/", member));

  keys->set(marks[rank], std::vector<uint8_t>{1});
  backend_ = device.is_cpu() ? make_gloo(keys, rank, size, timeout)
                             : make_nccl(keys, rank, size, timeout, device);
  only_sconce = keys->check(marks);
  if (!only_sconce) return;

  // `torchrun` keeps its store across restarts, and the next group would dial these addresses.
  wait(*start_barrier());
  if (rank == 0) {
    for (const std::string& key : keys->listKeys()) keys->deleteKey(key);
  }
  wait(*start_barrier());
}

Group::~Group() {
  if (device.is_cpu()) return;
  try {
    health.has_failed() ? backend_->abort() : backend_->shutdown();
  } catch (...) {
    // Every operation has been waited for, and has reported its own failure.
  }
}

void Group::wait(c10d::Work& work) {
  health.watch([&] {
    if (device.is_cuda()) {
      // NCCL's own wait sleeps a millisecond at a time, which is longer than most operations take.
      const auto until = std::chrono::steady_clock::now() + Milliseconds(20);
      while (!work.isCompleted() && std::chrono::steady_clock::now() < until) {
        std::this_thread::yield();
      }
    }
    work.wait();
  });
}

WorkPointer Group::start_barrier() {
  c10d::BarrierOptions options;
  options.device = device;
  return start([&](c10d::Backend& backend) { return backend.barrier(options); });
}

struct Meeting {
  // A host's name, or the path of a file if `port` is 0.
  Str place;
  uint16_t port;
  bool serves;
  // A socket for the server to take over, or -1.
  int listener;
  int rank, size;
  int64_t timeout;
  // For NCCL, or -1.
  int64_t gpu;
};

struct Joined {
  SharedGroup* group;
  bool only_sconce;
};

namespace {

StorePointer open_store(const Meeting& meeting) {
  const std::string place(meeting.place.get());
  const Milliseconds timeout(meeting.timeout);
  if (meeting.port == 0) {
    const auto store = c10::make_intrusive<c10d::FileStore>(place, meeting.size);
    store->setTimeout(timeout);
    return store;
  }
  c10d::TCPStoreOptions options;
  options.port = meeting.port;
  options.isServer = meeting.serves;
  options.numWorkers = meeting.size;
  options.timeout = timeout;
  options.multiTenant = true;
  if (meeting.listener >= 0) options.masterListenFd = meeting.listener;
  return c10::make_intrusive<c10d::TCPStore>(place, options);
}

Joined hand_over(SharedGroup group) { return {new SharedGroup(group), group->only_sconce}; }

}  // namespace

SCONCE_EXPORT Status sconce_group_join(Meeting meeting, Joined* joined) try {
  const at::Device device =
      meeting.gpu < 0 ? at::kCPU : at::Device(at::kCUDA, static_cast<at::DeviceIndex>(meeting.gpu));
  *joined = hand_over(communicating([&] {
    return std::make_shared<Group>(open_store(meeting), meeting.rank, meeting.size,
                                   Milliseconds(meeting.timeout), device);
  }));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_group_duplicate(SharedGroup* shared, Joined* joined) try {
  Group& group = **shared;
  *joined = hand_over(group.health.watch([&] {
    return std::make_shared<Group>(group.store, group.rank, group.size, group.timeout, group.device);
  }));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_group_release(SharedGroup* group) noexcept { delete group; }

}  // namespace sconce::distributed
