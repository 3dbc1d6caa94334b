// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _saturate_weight_to_fp16(Tensor weight) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__saturate_weight_to_fp16(
    TensorMut weight, Results<at::Tensor>* results) try {
  put(results, at::_ops::_saturate_weight_to_fp16::call(weight.get()));
  return ok;
}
SCONCE_CATCH(weight)

}  // namespace sconce
