// Calls an op on a release whose schema differs from the one that its Rust functions follow.
#pragma once

#include <algorithm>
#include <bit>

#include "results.h"

namespace sconce {

// For an argument that this release lacks, or takes as a narrower type.
inline void assume(bool holds, const char* name, const char* what) {
  if (!holds) throw Unsupported(c10::str("`", name, "` must be ", what, " in this release"));
}

template <class T>
inline constexpr bool is_maybe = false;
template <class T>
inline constexpr bool is_maybe<Maybe<T>> = true;

// The C form that this release takes. One integer stands for a list of `N`, which is kept in `buffer`
// until the end of the calling statement.
template <class To, size_t N = 1, class From>
To adapt(const From& from, const char* name, std::array<int64_t, N>&& buffer = {}) {
  using Kind = Scalar::Kind;
  if constexpr (std::is_same_v<To, From>) {
    return from;
  } else if constexpr (is_maybe<From>) {
    if constexpr (is_maybe<To>) {
      if (!from.present) return {};
    }
    assume(from.present, name, "other than None");
    return adapt<To, N>(from.value, name, std::move(buffer));
  } else if constexpr (is_maybe<To>) {
    return {adapt<decltype(To::value), N>(from, name, std::move(buffer)), true};
  } else if constexpr (std::is_same_v<To, Ints>) {
    buffer.fill(from);
    return {buffer.data(), N};
  } else if constexpr (std::is_same_v<From, Ints>) {
    const at::IntArrayRef ints = from.get();
    const auto is_first = [&](int64_t each) { return each == ints[0]; };
    assume((ints.size() == 1 || ints.size() == N) && std::ranges::all_of(ints, is_first), name, "one integer");
    return ints[0];
  } else if constexpr (std::is_same_v<To, Scalar> && std::is_same_v<From, double>) {
    return {Kind::Float, std::bit_cast<uint64_t>(from), 0};
  } else if constexpr (std::is_same_v<To, Scalar>) {
    return {std::is_same_v<From, bool> ? Kind::Bool : Kind::Int, static_cast<uint64_t>(from), 0};
  } else if constexpr (std::is_same_v<From, Scalar> && std::is_same_v<To, double>) {
    assume(from.kind != Kind::Complex, name, "a real number");
    return from.get()->toDouble();
  } else if constexpr (std::is_same_v<From, Scalar> && std::is_same_v<To, bool>) {
    assume(from.kind == Kind::Bool, name, "a flag");
    return from.bits != 0;
  } else if constexpr (std::is_same_v<From, Scalar>) {
    assume(from.kind != Kind::Float && from.kind != Kind::Complex, name, "an integer");
    return from.get()->toLong();
  } else {
    static_assert(std::is_same_v<From, int64_t> && std::is_same_v<To, double>);
    return static_cast<double>(from);
  }
}

// The results `T...`, which are at the positions `I...` among those that this release returns.
template <size_t... I, class... T, class Returned>
auto picked(Results<T...>*, Returned&& returned) {
  auto all = [&] {
    if constexpr (requires { std::tuple_size<Returned>::value; }) {
      return std::move(returned);
    } else {
      return std::tuple<Returned>(std::move(returned));
    }
  }();
  const auto concrete = []<class V>(V& value) {
    if constexpr (std::is_same_v<V, c10::SymInt> || std::is_same_v<V, c10::SymBool>) {
      return to_c(value);
    } else {
      return std::move(value);
    }
  };
  if constexpr (sizeof...(T) == 1) {
    return (T(concrete(std::get<I>(all))), ...);
  } else {
    return std::tuple<T...>(T(concrete(std::get<I>(all)))...);
  }
}

}  // namespace sconce
