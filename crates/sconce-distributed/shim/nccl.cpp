// The NCCL backend. It lives in `libtorch_cuda`, which a build may not have, and its header needs
// those of CUDA and NCCL. So its constructors are looked up by name, and nearly all else goes
// through the virtual functions of their base classes.
#include <dlfcn.h>

#include <cstdlib>

#include "environment.h"
#include "group.h"

namespace sconce::distributed {

namespace {

#if SCONCE_SINCE(2, 16)
constexpr const char* kMakeOptions = "_ZN4c10d11NCCLOptionsC1Eb";
constexpr const char* kMakeBackend =
    "_ZN4c10d5nccl216ProcessGroupNCCLC1EN3c1013intrusive_ptrINS_5StoreENS2_6detail34intrusive_target_default_null_typeIS4_EEEEiiNS3_INS_11NCCLOptionsENS6_IS9_EEEE";
#else
constexpr const char* kMakeOptions = "_ZN4c10d16ProcessGroupNCCL7OptionsC1Eb";
constexpr const char* kMakeBackend =
    "_ZN4c10d16ProcessGroupNCCLC1EN3c1013intrusive_ptrINS_5StoreENS1_6detail34intrusive_target_default_null_typeIS3_EEEEiiNS2_INS0_7OptionsENS5_IS8_EEEE";
constexpr const char* kCommunicator = "_ZN4c10d16ProcessGroupNCCL10getCommPtrEv";
#endif

using MakeOptions = void(void* buffer, bool high_priority_stream);
using MakeBackend = void(void* buffer, StorePointer store, int rank, int size,
                         c10::intrusive_ptr<c10d::Backend::Options> options);

// The loader has opened the library if there is a driver.
template <class Function>
Function* find(const char* name) noexcept {
  void* library = dlopen("libtorch_cuda.so", RTLD_LAZY | RTLD_NOLOAD);
  return library ? reinterpret_cast<Function*>(dlsym(library, name)) : nullptr;
}

// An object of a class whose only base is `Base`, and whose size is not known.
template <class Base>
class Opaque {
 public:
  template <class Construct>
  explicit Opaque(Construct construct) {
    construct(buffer_.get());
    pointer = c10::intrusive_ptr<Base>::unsafe_steal_from_new(reinterpret_cast<Base*>(buffer_.get()));
  }

  // The last reference would `delete` it as if it had its own size, so this one is never dropped.
  ~Opaque() {
    const bool is_shared = pointer.use_count() > 1 || pointer.weak_use_count() > 1;
    Base* object = pointer.release();
    if (is_shared) {
      std::ignore = buffer_.release();
    } else {
      object->~Base();
    }
  }

  c10::intrusive_ptr<Base> pointer;

 private:
  // Either class takes a few kilobytes at most.
  struct alignas(64) Buffer {
    std::byte bytes[1 << 16];
  };
  std::unique_ptr<Buffer> buffer_ = std::make_unique<Buffer>();
};

struct Nccl {
  Nccl(const StorePointer& store, int rank, int size, Milliseconds timeout)
      : options([](void* buffer) { find<MakeOptions>(kMakeOptions)(buffer, false); }),
        backend([&](void* buffer) {
          options.pointer->timeout = timeout;
          // What Python calls its default group.
          options.pointer->group_name = "0";
          find<MakeBackend>(kMakeBackend)(buffer, store, rank, size, options.pointer);
        }) {}

  Opaque<c10d::Backend::Options> options;
  Opaque<c10d::Backend> backend;
};

}  // namespace

SCONCE_EXPORT bool sconce_has_nccl() noexcept {
  return find<MakeOptions>(kMakeOptions) && find<MakeBackend>(kMakeBackend);
}

std::shared_ptr<c10d::Backend> make_nccl(const StorePointer& store, int rank, int size,
                                         Milliseconds timeout, at::Device device) {
  TORCH_INTERNAL_ASSERT(sconce_has_nccl());
  // Without these a lost rank ends the others' processes, or leaves them inside NCCL for ever.
  // libtorch offers no other way to set them.
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(timeout).count();
  default_variable("TORCH_NCCL_BLOCKING_WAIT", "1");
  default_variable("TORCH_NCCL_USE_COMM_NONBLOCKING", "1");
  default_variable("TORCH_NCCL_NONBLOCKING_TIMEOUT", std::to_string(seconds));

  const auto nccl = std::make_shared<Nccl>(store, rank, size, timeout);
  c10d::Backend& backend = *nccl->backend.pointer;
  try {
    backend.setBoundDeviceId(device);
    backend.eagerConnectSingleDevice(device);
#if SCONCE_UNTIL(2, 15)
    // That has only begun to connect. Asking for the communicator waits until every rank is there.
    const auto communicator = find<int64_t(c10d::Backend*)>(kCommunicator);
    TORCH_CHECK(communicator && communicator(&backend), "NCCL has made no communicator");
#endif
  } catch (...) {
    backend.abort();
    throw;
  }
  return {nccl, &backend};
}

}  // namespace sconce::distributed
