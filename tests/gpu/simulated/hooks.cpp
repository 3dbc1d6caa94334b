// What libtorch asks of CUDA beside kernels and streams, and the generators.
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/detail/CUDAHooksInterface.h>

#include "device.h"

namespace simulated {

namespace {

struct Generator final : c10::GeneratorImpl {
  at::Generator host;

  explicit Generator(c10::DeviceIndex index, at::Generator host = at::detail::createCPUGenerator())
      : GeneratorImpl({at::kCUDA, existing(index)}, c10::DispatchKeySet(c10::DispatchKey::CUDA)), host(std::move(host)) {}

  uint64_t seed() override { return host.seed(); }
  uint64_t current_seed() const override { return host.current_seed(); }
  void set_current_seed(uint64_t seed) override { host.set_current_seed(seed); }
  uint64_t get_offset() const override { return host.get_offset(); }
  void set_offset(uint64_t offset) override { host.set_offset(offset); }
  c10::intrusive_ptr<c10::TensorImpl> get_state() const override { return host.get_state().getIntrusivePtr(); }
  void set_state(const c10::TensorImpl& state) override { host.unsafeGetGeneratorImpl()->set_state(state); }
  Generator* clone_impl() const override { return new Generator(device().index(), host.clone()); }
};

const at::Generator& default_generator(c10::DeviceIndex index) {
  static auto* const all = new std::array<at::Generator, gpu_count>{at::make_generator<Generator>(0),
                                                                   at::make_generator<Generator>(1)};
  return (*all)[existing(index)];
}

struct Hooks final : at::CUDAHooksInterface {
  void init() const override {}
  bool isBuilt() const override { return true; }
  bool isAvailable() const override { return true; }
  bool hasCUDA() const override { return true; }
  std::string showConfig() const override { return "  - Two simulated GPUs\n"; }

  int getNumGPUs() const override { return gpu_count; }
  c10::DeviceIndex deviceCount() const override { return gpu_count; }
  c10::DeviceIndex current_device() const override { return existing(-1); }
  c10::DeviceIndex getCurrentDevice() const override { return existing(-1); }
  bool hasPrimaryContext(c10::DeviceIndex) const override { return true; }
  void deviceSynchronize(c10::DeviceIndex index) const override { wait_for(index); }

  const at::Generator& getDefaultGenerator(c10::DeviceIndex index) const override { return default_generator(index); }
  at::Generator getNewGenerator(c10::DeviceIndex index) const override { return at::make_generator<Generator>(index); }

  c10::Allocator* getCUDADeviceAllocator() const override { return &device_allocator(); }
  c10::Allocator* getPinnedMemoryAllocator() const override { return &pinned_allocator(); }
  bool isPinnedPtr(const void* address) const override { return is_pinned(address); }
  at::Device getDeviceFromPtr(void* address) const override { return {at::kCUDA, owner_of(address)}; }
};

[[gnu::constructor]] void register_hooks() {
  at::CUDAHooksRegistry()->Register("CUDAHooks", [](at::CUDAHooksArgs) { return std::make_unique<Hooks>(); });
  c10::SetAllocator(at::kCUDA, &device_allocator());
}

}  // namespace

at::Generator host_generator(const std::optional<at::Generator>& generator, c10::DeviceIndex index) {
  const at::Generator& chosen = generator && generator->defined() ? *generator : default_generator(index);
  TORCH_CHECK(chosen.device().is_cuda(), "Expected a 'cuda' device type for generator but found '",
              chosen.device().type(), "'");
  return chosen.get<Generator>()->host;
}

}  // namespace simulated

extern "C" int64_t simulated_count(int32_t which) { return simulated::counts[which]; }
