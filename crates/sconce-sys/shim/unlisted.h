// The checks that no entry of ops.yaml can name: that of a dtype which a boxed call gives as a number,
// and those of libtorch's operators that have no entry, the interpreter's own and the quantized layers.
#pragma once

#include <ATen/core/function_schema.h>
#include <ATen/core/ivalue.h>

namespace sconce::boxed {

class UnlistedChecks {
 public:
  // The arguments of a call, by their names.
  struct Arguments;

  explicit UnlistedChecks(const c10::FunctionSchema& schema);

  bool empty() const { return dtypes_.empty() && !check_; }

  // The arguments are the last of `stack`.
  void run(const c10::FunctionSchema& schema, std::vector<c10::IValue>& stack) const {
    c10::IValue* const first = stack.data() + stack.size() - schema.arguments().size();
    for (size_t position : dtypes_) {
      const int64_t code = first[position].isInt() ? first[position].toInt() : 0;
      TORCH_CHECK_VALUE(code >= 0 && code < static_cast<int64_t>(at::ScalarType::Undefined), code, " is not a dtype");
    }
    if (check_) run_check(schema, first);
  }

 private:
  void run_check(const c10::FunctionSchema& schema, c10::IValue* first) const;

  c10::SmallVector<size_t, 1> dtypes_;
  void (*check_)(const Arguments&) = nullptr;
};

}  // namespace sconce::boxed
