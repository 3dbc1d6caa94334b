// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// exp(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_exp(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::exp::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// exp_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_exp_(TensorMut self, Results<>*) try {
  Written written_self{"exp_", self};
  at::_ops::exp_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_exp_out(TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"exp.out", out};
  Outputs outputs{"exp.out", {&out}, {self}};
  at::_ops::exp_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
