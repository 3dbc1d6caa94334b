// The headers of functorch.
#pragma once

#include <string>

// functorch's headers name this class, whose header is not shipped. Nothing here calls it.
namespace nlohmann {
struct json {
  json();
  template <class T>
  explicit json(const T&);
  std::string dump() const;
  static json parse(const std::string&);
  template <class T>
  T get() const;
};
}  // namespace nlohmann

#include <ATen/functorch/BatchedTensorImpl.h>
#include <ATen/functorch/DynamicLayer.h>
#include <ATen/functorch/TensorWrapper.h>

namespace sconce::func {

namespace engine = at::functorch;

// How many transforms the calling thread is in, which is the level of the innermost.
inline int64_t depth() { return std::ssize(engine::getDynamicLayerStack()); }

}  // namespace sconce::func
