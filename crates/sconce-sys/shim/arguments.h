// The C form of each kind of argument. `get` gives what libtorch takes, and throws if the value is
// out of its range. The larger conversions are out of line, which keeps the ops quick to compile.
#pragma once

#include <ATen/core/Generator.h>
#include <ATen/core/List.h>

#include <array>
#include <new>
#include <optional>
#include <string_view>
#include <type_traits>

#include "boundary.h"

namespace sconce {

static_assert(sizeof(at::Tensor) == sizeof(c10::TensorImpl*), "Rust's Tensor is read as at::Tensor");

// A value that owns nothing, so it is never destroyed. It spares each op a clean-up path.
template <class T>
struct Borrowed {
  alignas(T) unsigned char bytes[sizeof(T)];

  const T& operator*() const { return *std::launder(reinterpret_cast<const T*>(bytes)); }
  const T* operator->() const { return &**this; }
  operator const T&() const { return **this; }
};

struct TensorRef {
  const at::Tensor* tensor;
  const at::Tensor& get() const { return *tensor; }
};

// A kernel may rebind this to another tensor, and Rust then sees the new one.
struct TensorMut {
  at::Tensor* tensor;
  at::Tensor& get() const { return *tensor; }
};

using Tensors = Slice<at::Tensor>;

// Null stands for `None`.
struct OptionalTensors {
  Slice<c10::TensorImpl*> handles;
  c10::List<std::optional<at::Tensor>> get() const;
};

struct Scalar {
  enum class Kind : int64_t { Bool, Int, UInt, Float, Complex } kind;
  uint64_t bits;
  double imaginary;

  Borrowed<at::Scalar> get() const;
};

using ScalarKind = Scalar::Kind;

struct Scalars {
  Slice<Scalar> scalars;
  c10::SmallVector<at::Scalar, 8> get() const;
};

using Ints = Slice<int64_t>;
using Floats = Slice<double>;

template <size_t N>
struct Flags {
  Slice<bool> flags;

  std::array<bool, N> get() const {
    std::array<bool, N> array{};
    std::copy_n(flags.data, std::min(N, flags.size), array.begin());
    return array;
  }
};

struct Str {
  Slice<char> text;
  std::string_view get() const { return {text.data, text.size}; }
};

struct DType {
  int64_t code;
  at::ScalarType get() const;
};

struct Layout {
  int64_t code;
  at::Layout get() const { return static_cast<at::Layout>(code); }
};

struct MemoryFormat {
  int64_t code;
  at::MemoryFormat get() const { return static_cast<at::MemoryFormat>(code); }
};

struct DeviceIndex {
  int64_t index;
  at::DeviceIndex get() const;
};

struct Device {
  int64_t kind;
  DeviceIndex index;
  at::Device get() const;
};

struct Generator {
  c10::GeneratorImpl* generator;
  at::Generator get() const;
};

// It crosses as a private alias of the tensor that it came from, whose version counter it shares.
struct Storage {
  const at::Tensor* alias;
  const at::Tensor& holder() const { return *alias; }
  const at::Storage& get() const { return alias->storage(); }
};

template <class T>
struct Maybe {
  T value;
  bool present;

  [[gnu::noinline]] auto get() const {
    if constexpr (std::is_arithmetic_v<T>) {
      return present ? std::optional(value) : std::nullopt;
    } else if constexpr (std::is_same_v<T, TensorRef>) {
      Borrowed<std::optional<at::Tensor>> borrowed;
      auto* optional = new (borrowed.bytes) std::optional<at::Tensor>();
      if (present) {
        optional->emplace(c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>::reclaim(
            value.get().unsafeGetTensorImpl()));
      }
      return borrowed;
    } else if constexpr (std::is_same_v<T, Scalar>) {
      Borrowed<std::optional<at::Scalar>> borrowed;
      auto* optional = new (borrowed.bytes) std::optional<at::Scalar>();
      if (present) optional->emplace(*value.get());
      return borrowed;
    } else {
      return present ? std::optional(value.get()) : std::nullopt;
    }
  }
};

// For a `SymInt[]`.
c10::SymIntArrayRef symbolic(Ints ints);
at::OptionalSymIntArrayRef symbolic(Maybe<Ints> ints);

// Empties a tensor that a failed op has left reaching outside its storage.
void empty_if_out_of_bounds(TensorMut tensor) noexcept;
void empty_if_out_of_bounds(Tensors tensors) noexcept;

template <class Each>
void describe_list(std::string& text, size_t count, Each each) {
  constexpr size_t shown = 8;
  text += '[';
  for (size_t i = 0; i < std::min(count, shown); ++i) {
    if (i > 0) text += ", ";
    each(i);
  }
  if (count > shown) text += c10::str(", and ", count - shown, " more");
  text += ']';
}

void describe(std::string& text, TensorRef tensor);
void describe(std::string& text, TensorMut tensor);
void describe(std::string& text, Maybe<TensorRef> tensor);
void describe(std::string& text, Tensors tensors);
void describe(std::string& text, OptionalTensors tensors);

}  // namespace sconce
