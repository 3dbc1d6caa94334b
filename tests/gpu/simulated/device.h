// Two simulated GPUs for the tests, built as a stand-in for `libtorch_cuda.so`. Their kernels are the CPU's.
// They show whether sconce's logic is right for a GPU, and nothing about CUDA itself.
#pragma once

#include <ATen/core/Generator.h>
#include <ATen/core/Tensor.h>
#include <ATen/record_function.h>
#include <c10/core/CachingDeviceAllocator.h>

#include <functional>
#include <mutex>

namespace simulated {

constexpr c10::DeviceIndex gpu_count = 2;

// What the tests can ask for, with `simulated_count`.
enum Count { launches, waits, copies, count_kinds };
inline std::atomic<int64_t> counts[count_kinds];

// All the state of the devices is under one lock. Like that state it is never destroyed, since
// threads may free tensors until the process ends.
struct Held {
  std::unique_lock<std::recursive_mutex> lock;
  // No observer of ops sees what a real GPU does inside, and one may take locks of its own.
  at::DisableRecordFunctionGuard unobserved = {};
};

inline Held lock() {
  static auto* const mutex = new std::recursive_mutex;
  return {std::unique_lock(*mutex)};
}

// streams.cpp

// The thread's current GPU for -1. It throws if there is no such GPU.
c10::DeviceIndex existing(c10::DeviceIndex index);
c10::Stream current_stream(c10::DeviceIndex index);
// The work runs as late as it may: when something waits for it, or when the stream's queue is full.
void enqueue(c10::Stream stream, std::function<void()> work);
// Runs a stream's work, as a fast GPU might have done. It does not count as a wait.
void finish(c10::Stream stream);
// Has the host wait for a stream, and throws what a kernel has thrown since the last wait.
void wait_for(c10::Stream stream);
void wait_for(c10::DeviceIndex index);

// memory.cpp

c10::DeviceAllocator& device_allocator();
c10::Allocator& pinned_allocator();
bool is_pinned(const void* address);
c10::DeviceIndex owner_of(const void* device_address);
// The same memory at an address that the host can use. It stays readable after the GPU's storage is freed.
c10::DataPtr host_alias(const void* device_address);
// Gives a storage on a GPU new memory, with these bytes.
void replace_memory(const at::Storage& storage, const at::Storage& bytes);

// hooks.cpp

// The CPU's generator that a GPU's draws with, so that a seed gives the numbers of PyTorch on the CPU.
at::Generator host_generator(const std::optional<at::Generator>& generator, c10::DeviceIndex index);

}  // namespace simulated
