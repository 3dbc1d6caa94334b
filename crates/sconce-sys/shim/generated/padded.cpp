// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _padded_dense_to_jagged_forward(Tensor dense, Tensor[] offsets, SymInt? total_L=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__padded_dense_to_jagged_forward(
    TensorRef dense, Tensors offsets, Maybe<int64_t> total_l, Results<at::Tensor>* results) try {
  put(results, at::_ops::_padded_dense_to_jagged_forward::call(
      dense.get(), offsets.get(), total_l.get()));
  return ok;
}
SCONCE_CATCH(dense, offsets)

}  // namespace sconce
