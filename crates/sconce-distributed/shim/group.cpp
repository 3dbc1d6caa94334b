// Stores, and the joining and leaving of a process group.
#include "group.h"

#include <torch/csrc/distributed/c10d/FileStore.hpp>
#include <torch/csrc/distributed/c10d/PrefixStore.hpp>
#include <torch/csrc/distributed/c10d/TCPStore.hpp>

#include <map>
#include <numeric>
#include <random>
#include <thread>

namespace sconce::distributed {

namespace {

StorePointer under(std::string prefix, StorePointer store) {
  return c10::make_intrusive<c10d::PrefixStore>(std::move(prefix), std::move(store));
}

}  // namespace

Group::Group(StorePointer store, int rank, int size, Milliseconds timeout, at::Device device,
             std::string own)
    : store(std::move(store)),
      rank(rank),
      size(size),
      timeout(timeout),
      device(device),
      own(std::move(own)) {
  // Where the ranks of Python's `init_process_group` look.
  const StorePointer keys =
      under(device.is_cpu() ? "cpu/" : "cuda/", under("0/", under("default_pg", this->store)));
  std::vector<std::string> marks;
  for (int member = 0; member < size; ++member) marks.push_back(c10::str("sconce/", member));

  keys->set(marks[rank], std::vector<uint8_t>{1});
  backend_ = device.is_cpu() ? make_gloo(keys, rank, size, timeout, this->own)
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
  health.track([&] {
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

struct Rendezvous {
  // A host's name, or the path of a file if `port` is 0.
  Str place;
  // Where Gloo listens, or empty.
  Str own;
  uint16_t port;
  bool serves;
  // Whether the store may hold what an earlier attempt has left.
  bool is_reused;
  // A socket for the server to take over, or -1 if its port is taken.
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

StorePointer open_store(const Rendezvous& rendezvous) {
  const std::string place(rendezvous.place.get());
  const Milliseconds timeout(rendezvous.timeout);
  if (rendezvous.port == 0) {
    const auto store = c10::make_intrusive<c10d::FileStore>(place, rendezvous.size);
    store->setTimeout(timeout);
    return store;
  }
  c10d::TCPStoreOptions options;
  options.port = rendezvous.port;
  options.isServer = rendezvous.serves;
  options.numWorkers = rendezvous.size;
  options.timeout = timeout;
  options.multiTenant = true;
  if (!rendezvous.serves) return c10::make_intrusive<c10d::TCPStore>(place, options);

  // Without a socket libtorch would listen on every interface, unless it has a server for the port.
  static std::mutex mutex;
  static std::multimap<uint16_t, c10::weak_intrusive_ptr<c10d::Store>> served;
  StorePointer earlier;
  if (rendezvous.listener >= 0) {
    options.masterListenFd = rendezvous.listener;
  } else {
    const std::lock_guard lock(mutex);
    for (auto [each, end] = served.equal_range(rendezvous.port); each != end && !earlier; ++each) {
      earlier = each->second.lock();
    }
    TORCH_CHECK(earlier, "cannot listen on ", place, ':', rendezvous.port, ": it is already in use");
  }
  StorePointer store = c10::make_intrusive<c10d::TCPStore>(place, options);
  const std::lock_guard lock(mutex);
  std::erase_if(served, [](const auto& entry) { return entry.second.expired(); });
  served.emplace(rendezvous.port, store);
  return store;
}

// A part of the store that no earlier attempt has used. Any key may be stale, so each rank takes
// the part's name only from an answer to the random greeting that it has just sent.
StorePointer fresh_part(const StorePointer& whole, const Rendezvous& rendezvous) {
  const StorePointer store = under("sconce/attempt", whole);
  const auto read = [&](const std::string& key) { return store->get_to_str(key); };
  std::random_device random;
  const std::string token = c10::str(random(), '-', random());
  if (rendezvous.rank != 0) {
    store->set(c10::str("greeting/", rendezvous.rank), token);
    const std::string name = read("answer/" + token);
    store->set(c10::str(name, "/heard/", rendezvous.rank), "");
    return under(name, whole);
  }
  const auto deadline = std::chrono::steady_clock::now() + Milliseconds(rendezvous.timeout);
  std::vector<int> missing(rendezvous.size - 1);
  std::iota(missing.begin(), missing.end(), 1);
  while (true) {
    std::erase_if(missing, [&](int rank) { return store->check({c10::str(token, "/heard/", rank)}); });
    if (missing.empty()) return under(token, whole);
    TORCH_CHECK(std::chrono::steady_clock::now() < deadline, "rank ", missing[0], " did not come");
    for (int rank : missing) {
      const std::string greeting = c10::str("greeting/", rank);
      if (store->check({greeting})) store->set("answer/" + read(greeting), token);
    }
    std::this_thread::sleep_for(Milliseconds(10));
  }
}

Joined hand_over(SharedGroup group) { return {new SharedGroup(group), group->only_sconce}; }

}  // namespace

SCONCE_EXPORT Status sconce_group_join(Rendezvous rendezvous, Joined* joined) try {
  const at::Device device =
      rendezvous.gpu < 0 ? at::kCPU : at::Device(at::kCUDA, static_cast<at::DeviceIndex>(rendezvous.gpu));
  *joined = hand_over(communicating([&] {
    const StorePointer store = open_store(rendezvous);
    return std::make_shared<Group>(rendezvous.is_reused ? fresh_part(store, rendezvous) : store,
                                   rendezvous.rank, rendezvous.size, Milliseconds(rendezvous.timeout), device,
                                   std::string(rendezvous.own.get()));
  }));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_group_duplicate(SharedGroup* shared, Joined* joined) try {
  Group& group = **shared;
  *joined = hand_over(group.health.track([&] {
    return std::make_shared<Group>(group.store, group.rank, group.size, group.timeout, group.device,
                                   group.own);
  }));
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_group_release(SharedGroup* group) noexcept { delete group; }

}  // namespace sconce::distributed
