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

std::shared_ptr<c10d::Backend> make_gloo(const StorePointer& store, int rank, int size,
                                         Milliseconds timeout);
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

class Group {
 public:
  // `device` is the CPU for Gloo, and this rank's GPU for NCCL.
  Group(StorePointer store, int rank, int size, Milliseconds timeout, at::Device device);
  ~Group();

  // Starts an operation, given as a function of the backend.
  template <class Start>
  WorkPointer start(Start start) {
    const std::lock_guard lock(starting_);
    TORCH_CHECK_WITH(DistError, !failed_,
                     "the process group has failed before, and its ranks are out of step");
    return guarded([&] { return start(*backend_); });
  }

  void wait(c10d::Work& work);
  WorkPointer start_barrier();

  template <class Action>
  auto guarded(Action action) try {
    return communicating(action);
  } catch (...) {
    failed_ = true;
    throw;
  }

  const StorePointer store;
  const int rank, size;
  const Milliseconds timeout;
  const at::Device device;
  // Whether every rank is sconce's, so that they may exchange more than PyTorch's ranks do.
  bool only_sconce = false;

 private:
  std::shared_ptr<c10d::Backend> backend_;
  std::mutex starting_;
  std::atomic<bool> failed_ = false;
};

using SharedGroup = std::shared_ptr<Group>;

}  // namespace sconce::distributed
