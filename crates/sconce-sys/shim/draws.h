// The random numbers of a piece of work, recorded op by op, so that the work can run again with them.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

namespace sconce {

bool has_draws();

// The work has run before, so it must change no generator.
bool is_replaying();

// Runs an op that would draw from `source`, with the generator that it must use in its place.
void draw(const c10::OperatorHandle& op, at::Generator source, c10::function_ref<void(const at::Generator&)> run);

// Runs an op that takes no generator, and whose kernel may fetch `global` by itself.
void draw_unseen(const c10::OperatorHandle& op, at::Generator global, c10::function_ref<void()> run);

}  // namespace sconce
