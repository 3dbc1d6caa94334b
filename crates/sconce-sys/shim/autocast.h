// Mixed precision on one type of device, for the calling thread.
#pragma once

#include <c10/core/DeviceType.h>
#include <c10/core/ScalarType.h>

#include <forward_list>
#include <optional>

#include "casts.h"

// From `ATen/autocast_mode.h`, which includes all of ATen.
namespace at::autocast {
TORCH_API bool is_autocast_enabled(at::DeviceType device_type);
TORCH_API void set_autocast_enabled(at::DeviceType device_type, bool enabled);
TORCH_API at::ScalarType get_autocast_dtype(at::DeviceType device_type);
TORCH_API void set_autocast_dtype(at::DeviceType device_type, at::ScalarType dtype);
TORCH_API bool is_autocast_cache_enabled();
TORCH_API void set_autocast_cache_enabled(bool enabled);
}  // namespace at::autocast

namespace sconce {

// Casts to `dtype`, or not at all, until it is destroyed. The outermost one keeps the cast weights,
// and libtorch's cache of them stays off.
class Autocast {
 public:
  Autocast(at::DeviceType device, std::optional<at::ScalarType> dtype)
      : device_(device),
        was_enabled_(at::autocast::is_autocast_enabled(device)),
        was_cached_(at::autocast::is_autocast_cache_enabled()),
        earlier_dtype_(at::autocast::get_autocast_dtype(device)) {
    if (dtype && !Casts::exist()) casts_.emplace();
    set(dtype.has_value(), false, dtype.value_or(earlier_dtype_));
    Casts::devices[static_cast<size_t>(device)] = dtype.has_value();
  }
  Autocast(const Autocast&) = delete;
  ~Autocast() {
    set(was_enabled_, was_cached_, earlier_dtype_);
    Casts::devices = earlier_devices_;
  }

  static std::optional<at::ScalarType> current(at::DeviceType device) {
    if (std::ranges::find(devices, device) == std::end(devices) || !at::autocast::is_autocast_enabled(device)) return std::nullopt;
    return at::autocast::get_autocast_dtype(device);
  }

  // The types of device that have such a mode. libtorch throws if it is asked about another.
  static constexpr at::DeviceType devices[] = {at::kCPU, at::kCUDA, at::kMPS, at::kXPU,  at::kIPU,
                                               at::kHPU, at::kXLA,  at::kMTIA, at::kMAIA, at::kPrivateUse1};

 private:
  void set(bool enabled, bool cached, at::ScalarType dtype) const {
    at::autocast::set_autocast_enabled(device_, enabled);
    at::autocast::set_autocast_cache_enabled(cached);
    at::autocast::set_autocast_dtype(device_, dtype);
  }

  at::DeviceType device_;
  bool was_enabled_, was_cached_;
  at::ScalarType earlier_dtype_;
  decltype(Casts::devices) earlier_devices_ = Casts::devices;
  std::optional<Casts> casts_;
};

// A thread's autocast on every type of device.
class AutocastState {
 public:
  AutocastState() { std::ranges::transform(Autocast::devices, dtypes_, Autocast::current); }

  // Gives it to the calling thread for as long as the result lives. A list destroys its newest element first.
  std::forward_list<Autocast> enter() const {
    std::forward_list<Autocast> entered;
    for (size_t i = 0; i < std::size(dtypes_); ++i) {
      if (dtypes_[i] || Autocast::current(Autocast::devices[i])) entered.emplace_front(Autocast::devices[i], dtypes_[i]);
    }
    return entered;
  }

 private:
  std::optional<at::ScalarType> dtypes_[std::size(Autocast::devices)];
};

}  // namespace sconce
