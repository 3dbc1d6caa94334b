// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _amp_foreach_non_finite_check_and_unscale(Tensor[] self, Tensor found_inf, Tensor inv_scale) -> (Tensor[] self_out, Tensor found_inf_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__amp_foreach_non_finite_check_and_unscale(
    Tensors input, TensorRef found_inf, TensorRef inv_scale,
    Results<std::vector<at::Tensor>, at::Tensor>* results) try {
  put(results, at::_ops::_amp_foreach_non_finite_check_and_unscale::call(
      input.get(), found_inf.get(), inv_scale.get()));
  return ok;
}
SCONCE_CATCH(input, found_inf, inv_scale)

// _amp_foreach_non_finite_check_and_unscale_(Tensor(a!)[] self, Tensor(b!) found_inf, Tensor inv_scale) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__amp_foreach_non_finite_check_and_unscale_(
    Tensors input, TensorMut found_inf, TensorRef inv_scale, Results<>*) try {
  at::_ops::_amp_foreach_non_finite_check_and_unscale_::call(
      input.get(), found_inf.get(), inv_scale.get());
  return ok;
}
SCONCE_CATCH(input, found_inf, inv_scale)

// _amp_foreach_non_finite_check_and_unscale.out(Tensor[] self, Tensor(b!) found_inf, Tensor inv_scale, *, Tensor(a!)[] out) -> ()
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__amp_foreach_non_finite_check_and_unscale_out(
    Tensors input, TensorMut found_inf, TensorRef inv_scale, Tensors out, Results<>*) try {
  at::_ops::_amp_foreach_non_finite_check_and_unscale_out::call(
      input.get(), found_inf.get(), inv_scale.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, found_inf, inv_scale, out)

// _amp_update_scale(Tensor self, Tensor growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> (Tensor, Tensor growth_tracker_out)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__amp_update_scale(
    TensorRef input, TensorRef growth_tracker, TensorRef found_inf, double scale_growth_factor,
    double scale_backoff_factor, int64_t growth_interval,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::_amp_update_scale::call(
      input.get(), growth_tracker.get(), found_inf.get(), scale_growth_factor, scale_backoff_factor,
      growth_interval));
  return ok;
}
SCONCE_CATCH(input, growth_tracker, found_inf)

// _amp_update_scale_(Tensor(a!) self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__amp_update_scale_(
    TensorMut input, TensorMut growth_tracker, TensorRef found_inf, double scale_growth_factor,
    double scale_backoff_factor, int64_t growth_interval, Results<>*) try {
  at::_ops::_amp_update_scale_::call(
      input.get(), growth_tracker.get(), found_inf.get(), scale_growth_factor, scale_backoff_factor,
      growth_interval);
  return ok;
}
SCONCE_CATCH(input, growth_tracker, found_inf)

// _amp_update_scale.out(Tensor self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__amp_update_scale_out(
    TensorRef input, TensorMut growth_tracker, TensorRef found_inf, double scale_growth_factor,
    double scale_backoff_factor, int64_t growth_interval, TensorMut out, Results<>*) try {
  at::_ops::_amp_update_scale_out::call(
      input.get(), growth_tracker.get(), found_inf.get(), scale_growth_factor, scale_backoff_factor,
      growth_interval, out.get());
  return ok;
}
SCONCE_CATCH(input, growth_tracker, found_inf, out)

}  // namespace sconce
