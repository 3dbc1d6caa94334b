// All that a generated file includes. `ATen/ATen.h` would triple the time to parse it.
#pragma once

#include <ATen/Operators.h>

#include "adapters.h"
#include "arguments.h"
#include "checks.h"
#include "guards.h"
#include "results.h"
