// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// log1p(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_log1p(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::log1p::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// log1p_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log1p_(TensorMut self, Results<>*) try {
  Written written_self{"log1p_", self};
  at::_ops::log1p_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log1p_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"log1p.out", out};
  Outputs outputs{"log1p.out", {&out}, {self}};
  at::_ops::log1p_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
