#include "fallbacks.h"

namespace sconce::func {

namespace {

// An explicit instantiation may name a private member.
auto& fallbacks(c10::Dispatcher& dispatcher);
template <auto member>
struct Accessor {
  friend auto& fallbacks(c10::Dispatcher& dispatcher) { return dispatcher.*member; }
};
template struct Accessor<&c10::Dispatcher::backendFallbackKernels_>;

}  // namespace

c10::KernelFunction replace_fallback(c10::DispatchKey key, c10::KernelFunction kernel) {
  // Never destroyed, since threads may transform until the process ends.
  static auto* const registrations = new std::vector<c10::RegistrationHandleRAII>;
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  c10::KernelFunction earlier = std::exchange(fallbacks(dispatcher)[c10::getDispatchTableIndexForDispatchKey(key)], {}).kernel;
  registrations->push_back(dispatcher.registerFallback(key, std::move(kernel), "sconce"));
  return earlier;
}

}  // namespace sconce::func
