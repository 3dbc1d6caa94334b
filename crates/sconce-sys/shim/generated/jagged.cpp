// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _jagged_to_padded_dense_forward(Tensor values, Tensor[] offsets, SymInt[] max_lengths, float padding_value=0.0) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__jagged_to_padded_dense_forward(
    TensorRef values, Tensors offsets, Ints max_lengths, double padding_value,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::_jagged_to_padded_dense_forward::call(
      values.get(), offsets.get(), symbolic(max_lengths), padding_value));
  return ok;
}
SCONCE_CATCH(values, offsets)

}  // namespace sconce
