// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// log2(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_log2(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::log2::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// log2_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log2_(TensorMut self, Results<>*) try {
  Written written_self{"log2_", self};
  at::_ops::log2_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log2_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"log2.out", out};
  Outputs outputs{"log2.out", {&out}, {self}};
  at::_ops::log2_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
