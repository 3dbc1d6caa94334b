// Gives a thread's own generator to every random op that is called without one. Ops such as
// `dropout` draw through other ops, so this happens in the dispatcher.
#include "thread_generators.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Context.h>
#include <ATen/DeviceAccelerator.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/library.h>

#include <span>

#include "modes.h"
#include "results.h"

namespace sconce {

at::Generator seeded_generator(at::Device device, uint64_t seed) {
  at::Generator made = device.is_cpu() ? at::detail::createCPUGenerator(seed)
                                       : at::globalContext()
                                             .getAcceleratorHooksInterface(device.type())
                                             .getNewGenerator(device.index());
  made.set_current_seed(seed);
  return made;
}

const at::Generator& ThreadGenerators::of(at::Device device) {
  if (device.is_cpu()) device = at::kCPU;
  if (device.is_cuda() && !device.has_index()) device.set_index(at::accelerator::getDeviceIndex());
  const auto found = made_.find(device);
  if (found != made_.end()) return found->second;
  return made_.emplace(device, seeded_generator(device, seed_)).first->second;
}

void ThreadGenerators::seed(uint64_t seed) {
  seed_ = seed;
  for (auto& [device, generator] : made_) {
    const std::scoped_lock lock(generator.mutex());
    generator.set_current_seed(seed);
  }
}

namespace {

// libtorch keeps this key free for a mode that a process defines, and gives it no kernels.
constexpr c10::DispatchKey own_key = c10::DispatchKey::TESTING_ONLY_GenericMode;

bool takes_generator(const c10::Argument& argument) {
  const auto optional = argument.type()->cast<c10::OptionalType>();
  return optional && optional->getElementType()->kind() == c10::TypeKind::GeneratorType;
}

void supply_generator(const c10::OperatorHandle& op, c10::DispatchKeySet keys, c10::Stack* stack) {
  const std::vector<c10::Argument>& arguments = op.schema().arguments();
  const auto values = std::span(*stack).last(arguments.size());
  at::Device device = at::kCPU;
  for (const c10::IValue& value : values) {
    if (!value.isTensor() || !value.toTensor().defined()) continue;
    if (device.is_cpu()) device = value.toTensor().device();
  }
  c10::IValue& generator = values[std::ranges::find_if(arguments, takes_generator) - arguments.begin()];
  if (generator.isNone() && thread_generators && (device.is_cpu() || device.is_cuda())) {
    generator = thread_generators->of(device);
  }
  op.redispatchBoxed(keys & c10::DispatchKeySet(c10::DispatchKeySet::FULL_AFTER, own_key), stack);
}

// An op that is told a device makes its result there, and draws through an op that is not.
bool register_kernels() {
  // Never destroyed, since threads may draw until the process ends.
  auto* all = new torch::Library(torch::Library::IMPL, "_", own_key, __FILE__, __LINE__);
  all->fallback(torch::CppFunction::makeFallthrough());
  auto* aten = new torch::Library(torch::Library::IMPL, "aten", own_key, __FILE__, __LINE__);
  static const std::array kept [[gnu::used]] = {all, aten};
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    const auto op = dispatcher.findSchema(name);
    if (!op || name.getNamespace() != "aten" || op->schema().argumentIndexWithName("device") ||
        std::ranges::none_of(op->schema().arguments(), takes_generator)) {
      continue;
    }
    aten->impl(c10::toString(name).c_str(),
               torch::CppFunction::makeFromBoxedFunction<supply_generator>());
  }
  return true;
}

struct OwnGenerators final : EnteredMode {
  ThreadGenerators generators;
  ThreadGenerators* earlier = std::exchange(thread_generators, &generators);
  c10::impl::IncludeDispatchKeyGuard key{own_key};

  explicit OwnGenerators(uint64_t seed) : generators(seed) {}
  ~OwnGenerators() override { thread_generators = earlier; }
};

}  // namespace

SCONCE_EXPORT Status sconce_mode_own_generators(uint64_t seed, EnteredMode** mode) try {
  [[maybe_unused]] static const bool is_registered = register_kernels();
  *mode = new OwnGenerators(seed);
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
