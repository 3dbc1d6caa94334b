// Notices what a script writes to the lists, dicts and objects that it was given. They are copies of
// Rust's values, so such a write would be lost.
#pragma once

#include <ATen/core/ivalue.h>

namespace sconce::boxed {

class ArgumentSnapshot {
 public:
  explicit ArgumentSnapshot(c10::ArrayRef<c10::IValue> arguments);

  // The positions of the arguments with a container that has changed, and that `kept` does not hold.
  std::vector<size_t> changed_outside(const c10::IValue& kept) const;

 private:
  struct Container {
    size_t argument;
    c10::IValue value;
    std::vector<c10::IValue> items;
  };

  void add(size_t argument, const c10::IValue& value);

  std::vector<Container> containers_;
};

}  // namespace sconce::boxed
