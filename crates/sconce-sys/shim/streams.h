// What the rest of the shim needs of streams.
#pragma once

#include <c10/core/Device.h>

namespace sconce {

// Has the thread's current stream of `device` wait for all work on other streams that nobody has joined yet.
// Call it before the host reads a tensor, which may be an alias of one that such work writes.
void await_unjoined(c10::Device device);

// Has the host wait for the thread's current stream of `device`.
void synchronize_stream(c10::Device device);

}  // namespace sconce
