// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// alias(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_alias(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::alias::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// alias_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_alias_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::alias_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// alias_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_alias_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"alias_copy.out", out};
  Outputs outputs{"alias_copy.out", {&out}, {self}};
  at::_ops::alias_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
