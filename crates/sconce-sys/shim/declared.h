// Compares a definition in C++ with its declaration in Rust. The build script writes one use of these
// macros for each function, struct, field, enum and variant of the boundary.
#pragma once

#include "arguments.h"

#pragma GCC diagnostic error "-Wswitch"

namespace sconce {

using i32 = int32_t;
using i64 = int64_t;
using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using usize = size_t;
using f64 = double;
using c_void = void;

struct Anything {
  template <class T>
  operator T() const;
};

template <class T, class... Given>
constexpr size_t count_fields() {
  if constexpr (!std::is_aggregate_v<T>) {
    return 0;
  } else if constexpr (requires { T{Given{}..., Anything{}}; }) {
    return count_fields<T, Given..., Anything>();
  } else {
    return sizeof...(Given);
  }
}

// Whether C++ has `C` where Rust has `R`. A struct of one field passes for that field.
template <class C, class R>
constexpr bool fits();

template <class C, class R>
constexpr bool matches = std::is_same_v<C, R>;
template <>
inline constexpr bool matches<char, u8> = true;
template <>
inline constexpr bool matches<at::Tensor, void*> = true;
template <class C, class R>
constexpr bool matches<C*, R*> = std::is_void_v<R> ? !std::is_function_v<C> : fits<std::conditional_t<std::is_void_v<R>, void, C>, R>();
template <class C, class R>
constexpr bool matches<Slice<C>, Slice<R>> = fits<C, R>();
template <class C, class R>
constexpr bool matches<Maybe<C>, Maybe<R>> = fits<C, R>();
template <class C, class R>
constexpr bool matches<Results<C>, R> = fits<decltype(to_c(std::declval<C>())), R>();
template <class C, class... Cs, class R, class... Rs, bool never_throws>
  requires(sizeof...(Cs) == sizeof...(Rs))
constexpr bool matches<C(Cs...) noexcept(never_throws), R(Rs...)> = fits<C, R>() && (fits<Cs, Rs>() && ...);

template <class C, class R>
constexpr bool fits() {
  if constexpr (matches<std::remove_const_t<C>, R>) {
    return true;
  } else if constexpr (requires { requires std::is_class_v<C> && sizeof(C) > 0 && count_fields<C>() == 1; }) {
    const auto field = [](C wrapper) {
      const auto [only] = wrapper;
      return only;
    };
    return fits<decltype(field(std::declval<C>())), R>();
  } else {
    return false;
  }
}

}  // namespace sconce

#define SCONCE_AGREES(holds, name) static_assert(holds, name " differs from its declaration in Rust");

#define SCONCE_FUNCTION(name, ...) SCONCE_AGREES((fits<decltype(sconce_##name), __VA_ARGS__>()), "sconce_" #name)

// It leaves a namespace open for the fields.
#define SCONCE_STRUCT(name, type, count, ...) \
  namespace declared_##name {                 \
  using T = u16;                              \
  using Defined = type;                       \
  struct Declared {                           \
    __VA_ARGS__                               \
  };                                          \
  SCONCE_AGREES(count_fields<Defined>() == count && sizeof(Defined) == sizeof(Declared) && alignof(Defined) == alignof(Declared), #name)

#define SCONCE_FIELD(name, field, ...) \
  SCONCE_AGREES((offsetof(Defined, field) == offsetof(Declared, field) && fits<decltype(Defined::field), __VA_ARGS__>()), #name "::" #field)

// The switch fails on a variant that Rust lacks.
#define SCONCE_ENUM(name, integer, cases)                                       \
  SCONCE_AGREES((std::is_same_v<std::underlying_type_t<name>, integer>), #name) \
  inline void declared_in_rust(name value) {                                    \
    switch (value) { cases break; }                                             \
  }

#define SCONCE_VARIANT(name, variant, value) SCONCE_AGREES(static_cast<i64>(name::variant) == value, #name "::" #variant)
