// Random numbers of a thread's own, in place of the global generators.
#pragma once

#include <ATen/core/Generator.h>

#include <unordered_map>

namespace sconce {

at::Generator seeded_generator(at::Device device, uint64_t seed);

// One generator for each device, all from one seed.
class ThreadGenerators {
 public:
  explicit ThreadGenerators(uint64_t seed) : seed_(seed) {}

  const at::Generator& of(at::Device device);
  void seed(uint64_t seed);

 private:
  uint64_t seed_;
  std::unordered_map<at::Device, at::Generator> made_;
};

// A thread that includes this key has its random ops use `thread_generators`, and follow draws.h.
c10::DispatchKey generators_key();

// Null on a thread that uses the global ones.
inline thread_local ThreadGenerators* thread_generators = nullptr;

}  // namespace sconce
