// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// chain_matmul(Tensor[] matrices) -> Tensor
SCONCE_EXPORT Status sconce_op_chain_matmul(Tensors matrices, Results<at::Tensor>* results) try {
  put(results, at::_ops::chain_matmul::call(matrices.get()));
  return ok;
}
SCONCE_CATCH(matrices)

// chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_chain_matmul_out(
    Tensors matrices, TensorMut out, Results<>*) try {
  Written written_out{"chain_matmul.out", out};
  Outputs outputs{"chain_matmul.out", {&out}, {matrices}};
  at::_ops::chain_matmul_out::call(matrices.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(matrices, out)

}  // namespace sconce
