// Chooses the generator of every random op, for a thread that has its own or records its draws. Ops
// such as `dropout` draw through other ops, so this happens in the dispatcher.
#include "thread_generators.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Context.h>
#include <ATen/DeviceAccelerator.h>
#include <ATen/core/dispatch/Dispatcher.h>

#include <span>

#include "draws.h"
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
  if (at::isAccelerator(device.type()) && !device.has_index()) device.set_index(at::accelerator::getDeviceIndex());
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
  const auto run = [&] { op.redispatchBoxed(keys & c10::DispatchKeySet(c10::DispatchKeySet::FULL_AFTER, own_key), stack); };
  if (device.is_meta()) return run();
  const auto global = [&] { return at::globalContext().defaultGenerator(device); };
  const auto argument = std::ranges::find_if(arguments, takes_generator);
  if (argument == arguments.end()) {
    // On the CPU, ATen's ops draw random numbers only through ops that take a generator.
    const bool is_seen = device.is_cpu() && op.operator_name().getNamespace() == "aten";
    return has_draws() && !is_seen ? draw_unseen(op, global(), run) : run();
  }
  c10::IValue& generator = values[argument - arguments.begin()];
  if (generator.isNone() && thread_generators && (device.is_cpu() || at::isAccelerator(device.type()))) {
    generator = thread_generators->of(device);
  }
  if (!has_draws()) return run();
  draw(op, generator.isNone() ? global() : generator.toGenerator(), [&](const at::Generator& copy) {
    generator = copy;
    run();
  });
}

bool may_draw(const c10::OperatorHandle& op) {
  const auto space = op.operator_name().getNamespace();
  // Nothing tells which ops of a library draw random numbers, so any may.
  if (space != "aten") return space != "c10d" && space != "profiler" && space != "quantized";
  // An op with a `device` argument makes its result there, and fills it through an op without that argument.
  if (op.schema().argumentIndexWithName("device")) return false;
  return std::ranges::any_of(op.schema().arguments(), takes_generator) ||
         (op.hasTag(at::Tag::nondeterministic_seeded) && !op.hasKernelForDispatchKey(c10::DispatchKey::CompositeImplicitAutograd));
}

// Gives the kernel to every op that may draw, also to those of a library that is loaded later.
class Registrar {
 public:
  Registrar() {
    kept_.push_back(dispatcher_.registerFallback(own_key, c10::KernelFunction::makeFallthrough(), "sconce"));
    kept_.push_back(dispatcher_.addRegistrationListener(std::make_unique<Listener>()));
  }

  void update() {
    const std::scoped_lock lock(mutex_);
    if (!Listener::has_new_ops.exchange(false)) return;
    for (const c10::OperatorName& name : dispatcher_.getAllOpNames()) {
      const auto op = dispatcher_.findSchema(name);
      if (!op || !may_draw(*op) || op->hasKernelForDispatchKey(own_key)) continue;
      const auto kernel = c10::KernelFunction::makeFromBoxedFunction<supply_generator>();
      kept_.push_back(dispatcher_.registerImpl(name, own_key, kernel, std::nullopt, nullptr, "sconce"));
    }
  }

 private:
  // The dispatcher calls it under its lock, so it can register nothing itself.
  struct Listener final : c10::OpRegistrationListener {
    static inline std::atomic<bool> has_new_ops;
    void onOperatorRegistered(const c10::OperatorHandle&) override { has_new_ops = true; }
    void onOperatorDeregistered(const c10::OperatorHandle&) override {}
  };

  c10::Dispatcher& dispatcher_ = c10::Dispatcher::singleton();
  std::mutex mutex_;
  std::vector<c10::RegistrationHandleRAII> kept_;
};

struct OwnGenerators final : EnteredMode {
  ThreadGenerators generators;
  c10::impl::IncludeDispatchKeyGuard key{generators_key()};
  ThreadGenerators* earlier = std::exchange(thread_generators, &generators);

  explicit OwnGenerators(uint64_t seed) : generators(seed) {}
  ~OwnGenerators() override { thread_generators = earlier; }
};

}  // namespace

c10::DispatchKey generators_key() {
  // Never destroyed, since threads may draw until the process ends.
  static auto* const registrar = new Registrar;
  registrar->update();
  return own_key;
}

SCONCE_EXPORT Status sconce_mode_own_generators(uint64_t seed, EnteredMode** mode) try {
  *mode = new OwnGenerators(seed);
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
