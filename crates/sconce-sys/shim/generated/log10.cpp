// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// log10(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_log10(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::log10::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// log10_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_log10_(TensorMut self, Results<>*) try {
  Written written_self{"log10_", self};
  at::_ops::log10_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_log10_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"log10.out", out};
  Outputs outputs{"log10.out", {&out}, {self}};
  at::_ops::log10_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
