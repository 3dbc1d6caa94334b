// The modes that change how operators run. Entering one makes an object that restores the earlier
// state when it is destroyed.
#include <c10/core/GradMode.h>
#include <c10/core/InferenceMode.h>
#include <torch/csrc/autograd/anomaly_mode.h>

#include "autocast.h"
#include "modes.h"
#include "results.h"

namespace sconce {

namespace {

template <class Guard>
struct GuardedMode final : EnteredMode {
  explicit GuardedMode(bool argument) : guard(argument) {}
  Guard guard;
};

struct AutocastMode final : EnteredMode, Autocast {
  using Autocast::Autocast;
};

struct HigherOrder {
  explicit HigherOrder(bool enabled) : earlier(std::exchange(is_higher_order, enabled)) {}
  ~HigherOrder() { is_higher_order = earlier; }
  bool earlier;
};

struct OwnCasts final : EnteredMode {
  std::optional<Casts> casts;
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

SCONCE_EXPORT EnteredMode* sconce_mode_higher_order(bool enabled) noexcept { return new GuardedMode<HigherOrder>(enabled); }

SCONCE_EXPORT bool sconce_mode_is_higher_order() noexcept { return is_higher_order; }

SCONCE_EXPORT Status sconce_mode_autocast(Device device, Maybe<DType> dtype,
                                          EnteredMode** mode) try {
  *mode = new AutocastMode(device.get().type(), dtype.get());
  return ok;
}
SCONCE_CATCH()

SCONCE_EXPORT Status sconce_mode_own_casts(EnteredMode** mode) try {
  auto own = std::make_unique<OwnCasts>();
  if (Casts::exist()) own->casts.emplace();
  *mode = own.release();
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
SCONCE_EXPORT int64_t sconce_mode_autocast_dtype(Device device) noexcept {
  const auto dtype = Autocast::current(static_cast<at::DeviceType>(device.kind));
  return dtype ? to_c(*dtype) : -1;
}

}  // namespace sconce
