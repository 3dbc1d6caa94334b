// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor
SCONCE_EXPORT Status sconce_op_hash_tensor(
    TensorRef self, Ints dim, bool keepdim, int64_t mode, Results<at::Tensor>* results) try {
  put(results, at::_ops::hash_tensor::call(self.get(), dim.get(), keepdim, mode));
  return ok;
}
SCONCE_CATCH(self)

// hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_hash_tensor_out(
    TensorRef self, Ints dim, bool keepdim, int64_t mode, TensorMut out, Results<>*) try {
  Written written_out{"hash_tensor.out", out};
  Outputs outputs{"hash_tensor.out", {&out}, {self}};
  at::_ops::hash_tensor_out::call(self.get(), dim.get(), keepdim, mode, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
