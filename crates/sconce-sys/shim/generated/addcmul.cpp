// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
SCONCE_EXPORT Status sconce_op_addcmul(
    TensorRef self, TensorRef tensor1, TensorRef tensor2, Scalar value,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::addcmul::call(self.get(), tensor1.get(), tensor2.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2)

// addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addcmul_(
    TensorMut self, TensorRef tensor1, TensorRef tensor2, Scalar value, Results<>*) try {
  Written written_self{"addcmul_", self};
  at::_ops::addcmul_::call(self.get(), tensor1.get(), tensor2.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2)

// addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addcmul_out(
    TensorRef self, TensorRef tensor1, TensorRef tensor2, Scalar value, TensorMut out,
    Results<>*) try {
  Written written_out{"addcmul.out", out};
  Outputs outputs{"addcmul.out", {&out}, {self, tensor1, tensor2}};
  at::_ops::addcmul_out::call(self.get(), tensor1.get(), tensor2.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2, out)

}  // namespace sconce
