// Random number generators.
#include <ATen/Context.h>

#include <mutex>

#include "draws.h"
#include "results.h"
#include "thread_generators.h"

namespace sconce {

SCONCE_EXPORT Status sconce_manual_seed(uint64_t seed, Results<>*) try {
  if (is_replaying()) return ok;
  thread_generators ? thread_generators->seed(seed) : at::manual_seed(seed);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_generator_seeded(Device device, uint64_t seed,
                                             Generator* generator) try {
  at::Generator made = seeded_generator(device.get(), seed);
  generator->generator = made.unsafeReleaseGeneratorImpl();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_generator_global(Device device, Generator* generator) try {
  at::Generator global = thread_generators ? thread_generators->of(device.get())
                                           : at::globalContext().defaultGenerator(device.get());
  generator->generator = global.unsafeReleaseGeneratorImpl();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_generator_set_seed(Generator generator, uint64_t seed, Results<>*) try {
  if (is_replaying()) return ok;
  at::Generator held = generator.get();
  const std::scoped_lock lock(held.mutex());
  held.set_current_seed(seed);
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_generator_seed(Generator generator, uint64_t* seed) try {
  at::Generator held = generator.get();
  const std::scoped_lock lock(held.mutex());
  *seed = held.current_seed();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_generator_state(Generator generator, Results<at::Tensor>* results) try {
  at::Generator held = generator.get();
  const std::scoped_lock lock(held.mutex());
  put(results, held.get_state());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_generator_set_state(Generator generator, TensorRef state,
                                                Results<>*) try {
  if (is_replaying()) return ok;
  at::Generator held = generator.get();
  const std::scoped_lock lock(held.mutex());
  held.set_state(state.get());
  return ok;
}
SCONCE_CATCH(state)

SCONCE_EXPORT Device sconce_generator_device(Generator generator) noexcept {
  const at::Device device = generator.generator->device();
  return {to_c(device.type()), {device.index()}};
}

SCONCE_EXPORT void sconce_generator_retain(Generator generator) noexcept {
  generator.get().unsafeReleaseGeneratorImpl();
}

SCONCE_EXPORT void sconce_generator_release(Generator generator) noexcept {
  c10::intrusive_ptr<c10::GeneratorImpl>::reclaim(generator.generator).reset();
}

}  // namespace sconce
