// What the rest of the shim needs of streams.
#pragma once

#include <ATen/core/ivalue.h>
#include <c10/core/Stream.h>

namespace sconce {

c10::Stream current_stream(c10::Device device);

// Has what `then` gets from now on wait for all that `first` has so far.
void order(const c10::Stream& first, const c10::Stream& then);

// Has the thread's current stream of `device` wait for all work on other streams that nobody has joined yet.
// Call it before the host reads a tensor, which may be an alias of one that such work writes.
void await_unjoined(c10::Device device);

// Has the host wait for the thread's current stream of `device`.
void synchronize_stream(c10::Device device);

// Visits the memory that an op's argument or result has on a GPU.
void each_gpu_storage(const c10::IValue& value, c10::function_ref<void(const at::Storage&)> visit);

namespace hazards {

// A count of the ops that were observed.
using Tick = uint64_t;

// While one exists, an op waits for those on other streams that write what it uses, or use what it writes.
struct Watcher {
  Watcher();
  Watcher(const Watcher&) = delete;
  ~Watcher();
};

Tick now();

// Spares `then` another wait for the ops of `first` up to that count.
void note_wait(c10::Stream first, c10::Stream then, Tick until);

}  // namespace hazards

}  // namespace sconce
