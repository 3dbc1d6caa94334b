// Starts and stops libtorch's profiler on the calling thread, and passes on what it recorded.
#include <dlfcn.h>
#include <torch/csrc/autograd/profiler_kineto.h>

#include "../boundary/arguments.h"

namespace sconce::profiler {

namespace kineto = torch::autograd::profiler;
namespace impl = torch::profiler::impl;

struct Event {
  Slice<char> name;
  Slice<char> shapes;
  int64_t start;
  int64_t end;
  int64_t bytes;
  int64_t thread;
  int64_t gpu;
};

namespace {

// Kineto reports each start and stop on standard error, above the level of errors.
void silence() {
  constexpr int above_all = 100;
  void* const library = dlopen("libtorch_cpu.so", RTLD_LAZY | RTLD_NOLOAD);
  void* const level = dlsym(library ? library : RTLD_DEFAULT, "_ZN9libkineto6Logger14severityLevel_E");
  if (level && !std::getenv("KINETO_LOG_LEVEL")) *static_cast<std::atomic_int*>(level) = above_all;
}

}  // namespace

SCONCE_EXPORT Status sconce_profiler_start(bool with_gpu, Results<>*) try {
  const impl::ProfilerConfig config(impl::ProfilerState::KINETO, /*report_input_shapes=*/true, /*profile_memory=*/true);
  std::set activities{impl::ActivityType::CPU};
  if (with_gpu) activities.insert(impl::ActivityType::CUDA);
  silence();
  kineto::prepareProfiler(config, activities);
  // Preparing sets the level again.
  silence();
  kineto::enableProfiler(config, activities);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_profiler_stop(void* events, void (*push)(void* events, Event event), Results<>*) try {
  const auto result = kineto::disableProfiler();
  for (const kineto::KinetoEvent& event : result->events()) {
    const std::string name = event.name();
    std::string shapes;
    for (const std::vector<int64_t>& shape : event.shapes()) {
      if (!shape.empty()) shapes += c10::str(shapes.empty() ? "" : ", ", c10::IntArrayRef(shape));
    }
    const bool is_memory = name == "[memory]", is_kernel = !is_memory && event.deviceType() != at::kCPU;
    const int64_t start = event.startNs() - result->trace_start_ns();
    push(events, {{name.data(), name.size()},
                  {shapes.data(), shapes.size()},
                  start,
                  start + static_cast<int64_t>(is_memory ? 0 : event.durationNs()),
                  is_memory ? event.nBytes() : 0,
                  is_kernel ? event.deviceResourceId() : static_cast<int64_t>(event.startThreadId()),
                  is_kernel ? event.deviceIndex() : -1});
  }
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce::profiler
