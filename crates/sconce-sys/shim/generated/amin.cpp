// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
SCONCE_EXPORT Status sconce_op_amin(
    TensorRef self, Ints dim, bool keepdim, Results<at::Tensor>* results) try {
  put(results, at::_ops::amin::call(self.get(), dim.get(), keepdim));
  return ok;
}
SCONCE_CATCH(self)

// amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_amin_out(
    TensorRef self, Ints dim, bool keepdim, TensorMut out, Results<>*) try {
  Written written_out{"amin.out", out};
  Outputs outputs{"amin.out", {&out}, {self}};
  at::_ops::amin_out::call(self.get(), dim.get(), keepdim, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
