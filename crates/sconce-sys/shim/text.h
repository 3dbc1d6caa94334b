// How text reaches Rust.
#pragma once

#include <string_view>

#include "boundary.h"

namespace sconce {

// A Rust string to append to.
struct Text {
  void* string;
  void (*push)(void* string, Slice<char> text);

  void append(std::string_view text) const { push(string, {text.data(), text.size()}); }
};

}  // namespace sconce
