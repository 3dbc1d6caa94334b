// All that a generated file includes. `ATen/ATen.h` would triple the time to parse it.
#pragma once

#include <ATen/Operators.h>

#include "adapters.h"
#include "arguments.h"
#include "checks.h"
#include "guards.h"
#include "results.h"

// For an op whose kernel takes far longer than passing its arguments. It halves the time to compile.
#ifdef __clang__
#define SCONCE_EXPORT_UNOPTIMIZED SCONCE_EXPORT __attribute__((optnone))
#else
#define SCONCE_EXPORT_UNOPTIMIZED SCONCE_EXPORT __attribute__((optimize("O0")))
#endif
