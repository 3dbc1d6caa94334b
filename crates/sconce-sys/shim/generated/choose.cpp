// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width) -> (Tensor, Tensor)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_choose_qparams_optimized(
    TensorRef input, int64_t numel, int64_t n_bins, double ratio, int64_t bit_width,
    Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::choose_qparams_optimized::call(
      input.get(), numel, n_bins, ratio, bit_width));
  return ok;
}
SCONCE_CATCH(input)

// _choose_qparams_per_tensor(Tensor self, bool reduce_range=False) -> (float, int)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__choose_qparams_per_tensor(
    TensorRef input, bool reduce_range, Results<double, int64_t>* results) try {
  put(results, at::_ops::_choose_qparams_per_tensor::call(input.get(), reduce_range));
  return ok;
}
SCONCE_CATCH(input)

}  // namespace sconce
