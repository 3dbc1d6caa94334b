// The Gloo backend. libtorch holds Gloo but does not ship its headers: the build gives empty ones,
// and these declarations stand in for them. `ProcessGroupGloo` holds Gloo's types only by pointer,
// and its inline code that uses them is never called from here.
#include "group.h"

namespace gloo {

struct Context {
  void setTimeout(std::chrono::milliseconds);
};

namespace transport {
class Device;
class UnboundBuffer {};
}  // namespace transport

namespace rendezvous {
struct Store {
  virtual ~Store() = default;
  virtual void set(const std::string&, const std::vector<char>&) = 0;
  virtual std::vector<char> get(const std::string&) = 0;
  virtual void wait(const std::vector<std::string>&) = 0;
  virtual void wait(const std::vector<std::string>&, const std::chrono::milliseconds&) = 0;
};
}  // namespace rendezvous

}  // namespace gloo

#define USE_C10D_GLOO
#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>

#include <sstream>

namespace sconce::distributed {

std::shared_ptr<c10d::Backend> make_gloo(const StorePointer& store, int rank, int size,
                                         Milliseconds timeout, const std::string& own) {
  using Gloo = c10d::ProcessGroupGloo;
  // PyTorch's defaults, except that it never connects lazily: `Group` counts on all having met.
  const auto options = Gloo::Options::create(timeout);
  const char* names = std::getenv("GLOO_SOCKET_IFNAME");
  std::istringstream interfaces(names ? names : "");
  for (std::string name; std::getline(interfaces, name, ',');) {
    options->devices.push_back(Gloo::createDeviceForInterface(name));
  }
  if (options->devices.empty()) {
    options->devices.push_back(own.empty() ? Gloo::createDefaultDevice()
                                           : Gloo::createDeviceForHostname(own));
  }
  options->threads = 2 * static_cast<int>(options->devices.size());
  for (int member = 0; member < size; ++member) options->global_ranks_in_group.push_back(member);
  auto backend = c10::make_intrusive<Gloo>(store, rank, size, options);
  return {backend.get(), [backend](c10d::Backend*) mutable { backend.reset(); }};
}

}  // namespace sconce::distributed
