// Preconditions of ops that libtorch would crash on. An op names one in the `check` field of
// ops.yaml, and it runs before the op with the arguments listed there. It throws on bad input.
#pragma once

#include "arguments.h"

namespace sconce::check {}  // namespace sconce::check
