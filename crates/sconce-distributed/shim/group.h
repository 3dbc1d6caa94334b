// A process group: one of libtorch's backends, and the store through which its ranks met.
#pragma once

#include <torch/csrc/distributed/c10d/Backend.hpp>
#include <torch/csrc/distributed/c10d/Store.hpp>

#include <atomic>
#include <memory>
#include <mutex>

#include "../boundary/arguments.h"

namespace sconce::distributed {

using StorePointer = c10::intrusive_ptr<c10d::Store>;
using WorkPointer = c10::intrusive_ptr<c10d::Work>;
using Milliseconds = std::chrono::milliseconds;

// `own` is the address to listen on, or empty for that of the machine's name.
std::shared_ptr<c10d::Backend> make_gloo(const StorePointer& store, int rank, int size,
                                         Milliseconds timeout, const std::string& own);
std::shared_ptr<c10d::Backend> make_nccl(const StorePointer& store, int rank, int size,
                                         Milliseconds timeout, at::Device device);

// Gloo and the stores throw exceptions of many classes, which all mean the same to a caller.
template <class Action>
auto communicating(Action action) try {
  return action();
} catch (const c10::Error& error) {
  if (dynamic_cast<const c10::OutOfMemoryError*>(&error)) throw;
  C10_THROW_ERROR(DistError, error.what_without_backtrace());
} catch (const std::exception& error) {
  C10_THROW_ERROR(DistError, error.what());
}

// Remembers that communication has failed, after which the ranks are out of step. Copies share it.
class Health {
 public:
  template <class Action>
  auto track(Action action) const try {
    return communicating(action);
  } catch (...) {
    *failed_ = true;
    throw;
  }

  bool has_failed() const { return *failed_; }

  void check() const {
    TORCH_CHECK_WITH(DistError, !has_failed(),
                     "the process group has failed before, and its ranks are out of step");
  }

 private:
  std::shared_ptr<std::atomic<bool>> failed_ = std::make_shared<std::atomic<bool>>(false);
};

class Group {
 public:
  // `device` is the CPU for Gloo, and this rank's GPU for NCCL.
  Group(StorePointer store, int rank, int size, Milliseconds timeout, at::Device device,
        std::string own);
  ~Group();

  // Starts an operation, given as a function of the backend.
  template <class Start>
  WorkPointer start(Start start) {
    // In libtorch 2.11 all of Gloo's groups note their operations in one map, with no lock.
    const std::lock_guard lock(SCONCE_UNTIL(2, 11) && device.is_cpu() ? starting_any_ : starting_);
    health.check();
    return health.track([&] { return start(*backend_); });
  }

  void wait(c10d::Work& work);
  WorkPointer start_barrier();

  const StorePointer store;
  const int rank, size;
  const Milliseconds timeout;
  const at::Device device;
  const std::string own;
  const Health health;
  // Whether every rank is sconce's, so that they may exchange more than PyTorch's ranks do.
  bool only_sconce = false;

 private:
  std::shared_ptr<c10d::Backend> backend_;
  std::mutex starting_;
  static inline std::mutex starting_any_;
};

using SharedGroup = std::shared_ptr<Group>;

}  // namespace sconce::distributed
