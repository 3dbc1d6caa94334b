// The copies that autocast has made of weights. libtorch's own cache of them notices no change of a
// weight, of the dtype, or of whether gradients are recorded.
#pragma once

#include <c10/core/DeviceType.h>
#include <c10/core/impl/LocalDispatchKeySet.h>

#include <bitset>
#include <memory>

namespace sconce {

// While it is the newest on its thread, autocast casts a weight once, and again when that has changed.
class Casts {
 public:
  Casts();
  Casts(const Casts&) = delete;
  ~Casts();

  // Whether the thread has one. A backward pass does not have that of its caller.
  static bool exist();

  // The types of device for which the thread has turned autocast on.
  static inline thread_local std::bitset<c10::COMPILE_TIME_MAX_DEVICE_TYPES> devices;

  class Table;

 private:
  std::unique_ptr<Table> table_;
  Table* earlier_;
  c10::impl::IncludeDispatchKeyGuard key_;
};

}  // namespace sconce
