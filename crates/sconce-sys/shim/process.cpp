// Thread counts, warnings, and how libtorch was built.
#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/Version.h>
#include <ATen/record_function.h>
#include <torch/csrc/stable/c/shim.h>

#include <mutex>

#include "boxed.h"

namespace sconce {

using Warn = void (*)(Slice<char> message, Slice<char> file, uint32_t line);

namespace {

struct WarningsToRust final : c10::WarningHandler {
  Warn warn;

  explicit WarningsToRust(Warn warn) : warn(warn) {}

  void process(const c10::Warning& warning) override {
    const std::string_view file = warning.source_location().file ? warning.source_location().file : "";
    warn({warning.msg().data(), warning.msg().size()}, {file.data(), file.size()},
         warning.source_location().line);
  }
};

}  // namespace

// `at::parallel_for` is a template, and would need OpenMP in the shim's own build.
SCONCE_EXPORT Status sconce_parallel_for(int64_t count, ParallelFunc run, void* state, Results<>*) try {
  TORCH_CHECK(torch_parallel_for(0, count, 1, run, state) == AOTI_TORCH_SUCCESS, "libtorch's threads could not run the loop");
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void* sconce_range_start(Slice<char> name) noexcept try {
  auto observers = at::getStepCallbacksUnlessEmpty(at::RecordScope::USER_SCOPE);
  if (!observers) return nullptr;
  auto range = std::make_unique<at::RecordFunction>(std::move(*observers));
  range->before(std::string(name.data, name.size));
  return range.release();
} catch (...) {
  return nullptr;
}

SCONCE_EXPORT void sconce_range_end(void* range) noexcept { delete static_cast<at::RecordFunction*>(range); }

// `warn` is the same on every thread.
SCONCE_EXPORT Status sconce_init_thread(Warn warn, size_t most_threads) try {
  at::internal::lazy_init_num_threads();
  static std::once_flag limited;
  std::call_once(limited, [&] {
    if (static_cast<size_t>(at::get_num_threads()) > most_threads) at::set_num_threads(static_cast<int>(most_threads));
  });
  // Never destroyed, since threads point to it until the process ends.
  static auto* const handler = new WarningsToRust(warn);
  c10::WarningUtils::set_warning_handler(handler);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_num_threads(bool interop, int64_t* count) try {
  *count = interop ? at::get_num_interop_threads() : at::get_num_threads();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_set_num_threads(bool interop, int32_t count, Results<>*) try {
  interop ? at::set_num_interop_threads(count) : at::set_num_threads(count);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_build_config(bool of_cpu, boxed::Sink sink, Results<>*) try {
  sink.text(of_cpu ? at::get_cpu_capability() : at::show_config());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_mps_is_available(Results<bool>* results) try {
  put(results, at::hasMPS());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT int64_t sconce_default_dtype() noexcept { return to_c(c10::get_default_dtype_as_scalartype()); }

SCONCE_EXPORT Status sconce_set_default_dtype(DType dtype, Results<>*) try {
  c10::set_default_dtype(c10::scalarTypeToTypeMeta(dtype.get()));
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
