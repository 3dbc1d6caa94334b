// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// arcsin(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arcsin(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arcsin::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arcsin_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arcsin_(TensorMut self, Results<>*) try {
  Written written_self{"arcsin_", self};
  at::_ops::arcsin_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_arcsin_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arcsin.out", out};
  Outputs outputs{"arcsin.out", {&out}, {self}};
  at::_ops::arcsin_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
