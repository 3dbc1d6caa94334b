// The modes that change how operators run. Entering one makes an object that restores the earlier
// state when it is destroyed.
#include <c10/core/GradMode.h>
#include <c10/core/InferenceMode.h>
#include <torch/csrc/autograd/anomaly_mode.h>

#include "results.h"

// From `ATen/autocast_mode.h`, which includes all of ATen.
namespace at::autocast {
TORCH_API bool is_autocast_enabled(at::DeviceType device_type);
TORCH_API void set_autocast_enabled(at::DeviceType device_type, bool enabled);
TORCH_API at::ScalarType get_autocast_dtype(at::DeviceType device_type);
TORCH_API void set_autocast_dtype(at::DeviceType device_type, at::ScalarType dtype);
TORCH_API void clear_cache();
TORCH_API int increment_nesting();
TORCH_API int decrement_nesting();
}  // namespace at::autocast

namespace sconce {

struct EnteredMode {
  virtual ~EnteredMode() = default;
};

namespace {

template <class Guard>
struct GuardedMode final : EnteredMode {
  explicit GuardedMode(bool argument) : guard(argument) {}
  Guard guard;
};

class AutocastMode final : public EnteredMode {
 public:
  AutocastMode(at::DeviceType device, std::optional<at::ScalarType> dtype)
      : device_(device),
        was_enabled_(at::autocast::is_autocast_enabled(device)),
        earlier_dtype_(at::autocast::get_autocast_dtype(device)) {
    at::autocast::set_autocast_enabled(device, dtype.has_value());
    switch_dtype(dtype.value_or(earlier_dtype_));
    at::autocast::increment_nesting();
  }

  ~AutocastMode() override {
    if (at::autocast::decrement_nesting() == 0) at::autocast::clear_cache();
    at::autocast::set_autocast_enabled(device_, was_enabled_);
    switch_dtype(earlier_dtype_);
  }

 private:
  // The cache of cast weights does not record which dtype they were cast to.
  void switch_dtype(at::ScalarType dtype) const {
    if (dtype != at::autocast::get_autocast_dtype(device_)) at::autocast::clear_cache();
    at::autocast::set_autocast_dtype(device_, dtype);
  }

  at::DeviceType device_;
  bool was_enabled_;
  at::ScalarType earlier_dtype_;
};

}  // namespace

SCONCE_EXPORT EnteredMode* sconce_mode_grad(bool enabled) noexcept {
  return new GuardedMode<c10::AutoGradMode>(enabled);
}

SCONCE_EXPORT EnteredMode* sconce_mode_inference(bool enabled) noexcept {
  return new GuardedMode<c10::InferenceMode>(enabled);
}

SCONCE_EXPORT EnteredMode* sconce_mode_anomaly(bool check_nan) noexcept {
  return new GuardedMode<torch::autograd::DetectAnomalyGuard>(check_nan);
}

SCONCE_EXPORT Status sconce_mode_autocast(Device device, Maybe<DType> dtype,
                                          EnteredMode** mode) try {
  *mode = new AutocastMode(device.get().type(), dtype.get());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT void sconce_mode_leave(EnteredMode* mode) noexcept { delete mode; }

SCONCE_EXPORT bool sconce_mode_is_grad() noexcept { return c10::GradMode::is_enabled(); }

SCONCE_EXPORT bool sconce_mode_is_inference() noexcept { return c10::InferenceMode::is_enabled(); }

SCONCE_EXPORT bool sconce_mode_is_anomaly() noexcept {
  return torch::autograd::AnomalyMode::is_enabled();
}

// -1 where autocast is off, or the device has none.
SCONCE_EXPORT int64_t sconce_mode_autocast_dtype(Device device) noexcept try {
  const auto type = static_cast<at::DeviceType>(device.type);
  return at::autocast::is_autocast_enabled(type) ? to_c(at::autocast::get_autocast_dtype(type)) : -1;
} catch (...) {
  return -1;
}

}  // namespace sconce
