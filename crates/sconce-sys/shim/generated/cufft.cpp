// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _cufft_clear_plan_cache(DeviceIndex device_index) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cufft_clear_plan_cache(
    DeviceIndex device_index, Results<>*) try {
  at::_ops::_cufft_clear_plan_cache::call(device_index.get());
  return ok;
}
SCONCE_CATCH()

// _cufft_get_plan_cache_max_size(DeviceIndex device_index) -> int
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cufft_get_plan_cache_max_size(
    DeviceIndex device_index, Results<int64_t>* results) try {
  put(results, at::_ops::_cufft_get_plan_cache_max_size::call(device_index.get()));
  return ok;
}
SCONCE_CATCH()

// _cufft_get_plan_cache_size(DeviceIndex device_index) -> int
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cufft_get_plan_cache_size(
    DeviceIndex device_index, Results<int64_t>* results) try {
  put(results, at::_ops::_cufft_get_plan_cache_size::call(device_index.get()));
  return ok;
}
SCONCE_CATCH()

// _cufft_set_plan_cache_max_size(DeviceIndex device_index, int max_size) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__cufft_set_plan_cache_max_size(
    DeviceIndex device_index, int64_t max_size, Results<>*) try {
  at::_ops::_cufft_set_plan_cache_max_size::call(device_index.get(), max_size);
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce
