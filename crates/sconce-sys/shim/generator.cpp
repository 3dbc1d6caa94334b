// Random number generators.
#include <ATen/CPUGeneratorImpl.h>

#include "results.h"

namespace sconce {

SCONCE_EXPORT Status sconce_generator_seeded(uint64_t seed, Generator* generator) try {
  generator->generator = at::detail::createCPUGenerator(seed).unsafeReleaseGeneratorImpl();
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_generator_retain(Generator generator) noexcept {
  generator.get().unsafeReleaseGeneratorImpl();
}

SCONCE_EXPORT void sconce_generator_release(Generator generator) noexcept {
  c10::intrusive_ptr<c10::GeneratorImpl>::reclaim(generator.generator).reset();
}

}  // namespace sconce
