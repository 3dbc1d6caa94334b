// What the interpreter runs in the place of an operator.
#pragma once

#include <ATen/core/stack.h>

#include "checked_op.h"

namespace sconce::boxed {

// Calls `op` as a `CheckedOp`, with arguments of the types in `given`.
torch::jit::Operation checked_operation(const c10::OperatorHandle& op, const c10::FunctionSchema& given);

// Runs one of the interpreter's own operators after its `UnlistedChecks`.
torch::jit::Operation checked_builtin(torch::jit::Operation run, const c10::FunctionSchema& schema);

// As `SCONCE_CATCH`. If an operator of a script has failed, the failure is of that one's kind.
Status script_failure() noexcept;

}  // namespace sconce::boxed
