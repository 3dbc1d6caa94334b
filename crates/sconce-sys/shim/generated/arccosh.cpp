// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// arccosh(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_arccosh(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::arccosh::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// arccosh_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_arccosh_(TensorMut self, Results<>*) try {
  Written written_self{"arccosh_", self};
  at::_ops::arccosh_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_arccosh_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"arccosh.out", out};
  Outputs outputs{"arccosh.out", {&out}, {self}};
  at::_ops::arccosh_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
