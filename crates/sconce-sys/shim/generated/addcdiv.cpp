// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
SCONCE_EXPORT Status sconce_op_addcdiv(
    TensorRef self, TensorRef tensor1, TensorRef tensor2, Scalar value,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::addcdiv::call(self.get(), tensor1.get(), tensor2.get(), value.get()));
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2)

// addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_addcdiv_(
    TensorMut self, TensorRef tensor1, TensorRef tensor2, Scalar value, Results<>*) try {
  Written written_self{"addcdiv_", self};
  at::_ops::addcdiv_::call(self.get(), tensor1.get(), tensor2.get(), value.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2)

// addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_addcdiv_out(
    TensorRef self, TensorRef tensor1, TensorRef tensor2, Scalar value, TensorMut out,
    Results<>*) try {
  Written written_out{"addcdiv.out", out};
  Outputs outputs{"addcdiv.out", {&out}, {self, tensor1, tensor2}};
  at::_ops::addcdiv_out::call(self.get(), tensor1.get(), tensor2.get(), value.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, tensor1, tensor2, out)

}  // namespace sconce
