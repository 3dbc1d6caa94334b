// How results reach Rust: `put` writes them one after another, each a whole number of words.
// Rust owns what is written, and an undefined tensor is written as null.
#pragma once

#include <tuple>
#include <type_traits>
#include <vector>

#include "arguments.h"

namespace sconce {

// A vector from Rust's allocator.
struct HandleList {
  c10::TensorImpl** data;
  size_t size;
};

inline c10::TensorImpl* to_c(at::Tensor&& tensor) noexcept {
  c10::TensorImpl* handle = tensor.unsafeReleaseTensorImpl();
  return handle == c10::UndefinedTensorImpl::singleton() ? nullptr : handle;
}

HandleList to_c(std::vector<at::Tensor>&& tensors) noexcept;
Scalar to_c(const at::Scalar& scalar);
int64_t to_c(const c10::SymInt& value);
int64_t to_c(const c10::SymBool& value);

inline double to_c(double value) noexcept { return value; }

template <class T>
  requires std::is_integral_v<T> || std::is_enum_v<T>
int64_t to_c(T value) noexcept {
  return static_cast<int64_t>(value);
}

// Readies a new tensor for Rust: no part of its storage is unwritten, and no index of a sparse one
// is shared or out of bounds. It may throw, so every result is sealed before any is handed over.
void seal(const at::Tensor& result);
void seal(const std::vector<at::Tensor>& results);
template <class T>
void seal(const T&) {}

template <class T>
void put_next(void*& place, T&& value) {
  using C = decltype(to_c(std::move(value)));
  static_assert(alignof(C) == 8);
  place = new (place) C(to_c(std::move(value))) + 1;
}

template <class T>
void put(Results<T>* results, std::type_identity_t<T>&& value) {
  seal(value);
  void* place = results;
  put_next(place, value);
}

template <class... T>
  requires(sizeof...(T) > 1)
[[gnu::noinline]] void put(Results<T...>* results, std::tuple<T...>&& values) {
  std::apply([](const T&... value) { (seal(value), ...); }, values);
  void* place = results;
  std::apply([&](T&... value) { (put_next(place, value), ...); }, values);
}

}  // namespace sconce
