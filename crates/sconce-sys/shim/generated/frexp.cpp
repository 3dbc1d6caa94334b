// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)
SCONCE_EXPORT Status sconce_op_frexp_Tensor(
    TensorRef self, Results<at::Tensor, at::Tensor>* results) try {
  put(results, at::_ops::frexp_Tensor::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!) mantissa, Tensor(b!) exponent)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_frexp_Tensor_out(
    TensorRef self, TensorMut mantissa, TensorMut exponent, Results<>*) try {
  Written written_mantissa{"frexp.Tensor_out", mantissa};
  Written written_exponent{"frexp.Tensor_out", exponent};
  Outputs outputs{"frexp.Tensor_out", {&mantissa, &exponent}, {self}};
  at::_ops::frexp_Tensor_out::call(self.get(), mantissa.get(), exponent.get());
  outputs.finish();
  written_exponent.finish();
  written_mantissa.finish();
  return ok;
}
SCONCE_CATCH(self, mantissa, exponent)

}  // namespace sconce
