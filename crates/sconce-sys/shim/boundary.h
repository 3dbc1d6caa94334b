// What every function of the shim shares: how it is exported, how it fails, and the callbacks into
// Rust. `src/abi.rs` and `src/functions/` declare all that crosses; see declared.h.
#pragma once

#include <ATen/core/TensorBody.h>
#include <torch/version.h>

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

#define SCONCE_EXPORT extern "C" __attribute__((visibility("default")))

#define SCONCE_RELEASE (TORCH_VERSION_MAJOR * 1000 + TORCH_VERSION_MINOR)
#define SCONCE_SINCE(major, minor) (SCONCE_RELEASE >= (major) * 1000 + (minor))
#define SCONCE_UNTIL(major, minor) (SCONCE_RELEASE <= (major) * 1000 + (minor))

// Closes a function-try-block. Its arguments are the tensors that the error should describe.
#define SCONCE_CATCH(...) \
  catch (...) { return ::sconce::fail(#__VA_ARGS__ __VA_OPT__(, ) __VA_ARGS__); }

namespace sconce {

template <class T>
struct Slice {
  const T* data;
  size_t size;

  // Rust's empty slice has an address, and `set_` takes only a null one for "no strides".
  c10::ArrayRef<T> get() const { return {size == 0 ? nullptr : data, size}; }
};

// Owned by Rust. Null means success.
struct Failure;
using Status = Failure*;
inline constexpr Status ok = nullptr;

enum class ErrorKind : int32_t {
  Runtime,
  Index,
  Value,
  Type,
  NotImplemented,
  LinAlg,
  OutOfMemory,
  Accelerator,
  Distributed,
  Unsupported,
  Load,
  Io,
  Format,
  Cancelled,
};

// Room for the C forms of `T...`. Naming the types has the compiler compare the schema's results
// with libtorch's.
template <class... T>
struct Results;

template <class A, class B>
struct Tuple2 {
  A first;
  B second;
};
// An export returns it, and clang wants that to be complete.
static_assert(sizeof(Tuple2<int64_t, int64_t>) == 16);

enum class Role : int32_t;
struct Use;

// Rust's side of the boundary, set once by `sconce_connect`.
struct Host {
  Status (*failure)(ErrorKind kind, Slice<char> message, Slice<char> arguments);
  c10::TensorImpl** (*allocate_handles)(size_t count);
  void (*enter)(Role role, Slice<Use> uses);
  void (*leave)();
  bool (*is_used_elsewhere)(c10::StorageImpl* storage);
};
extern Host host;

// Thrown for what this release of libtorch cannot do.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Cause {
  ErrorKind kind;
  std::string_view message;
};

// That of the exception being handled. The message lives as long as the caller's handler.
Cause current_cause() noexcept;

// Appends a tensor's dtype, shape and device.
void describe(std::string& text, const at::Tensor& tensor);

// An argument of any type that has a `describe`.
struct Described {
  const void* argument;
  void (*write)(std::string& text, const void* argument);
};

// Turns the exception being handled into a failure. `names` is a list separated by commas.
Status current_failure(const char* names, c10::ArrayRef<Described> arguments) noexcept;

// After an op fails, each tensor that it may have resized is checked: see arguments.h. This overload
// takes all other arguments, and does nothing.
template <class Argument>
void empty_if_out_of_bounds(const Argument&) noexcept {}

template <class Argument>
void describe_as(std::string& text, const void* argument) {
  describe(text, *static_cast<const Argument*>(argument));
}

template <class... Arguments>
[[gnu::cold, gnu::noinline]] Status fail(const char* names, Arguments... arguments) noexcept {
  const Status failure = current_failure(names, {Described{&arguments, describe_as<Arguments>}...});
  (empty_if_out_of_bounds(arguments), ...);
  return failure;
}

}  // namespace sconce
