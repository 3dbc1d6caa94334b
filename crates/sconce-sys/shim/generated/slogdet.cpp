// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)
SCONCE_EXPORT Status sconce_op_slogdet(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::slogdet::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_slogdet_out(
    TensorRef self, TensorMut sign, TensorMut logabsdet, Results<>*) try {
  Written written_sign{"slogdet.out", sign};
  Written written_logabsdet{"slogdet.out", logabsdet};
  Outputs outputs{"slogdet.out", {&sign, &logabsdet}, {self}};
  at::_ops::slogdet_out::call(self.get(), sign.get(), logabsdet.get());
  outputs.finish();
  written_logabsdet.finish();
  written_sign.finish();
  return ok;
}
SCONCE_CATCH(self, sign, logabsdet)

}  // namespace sconce
