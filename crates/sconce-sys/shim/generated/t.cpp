// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// t(Tensor(a) self) -> Tensor(a)
SCONCE_EXPORT Status sconce_op_t(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::t::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// t_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_t_(TensorMut self, Results<>*) try {
  Written written_self{"t_", self};
  at::_ops::t_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// t_copy(Tensor self) -> Tensor
SCONCE_EXPORT Status sconce_op_t_copy(TensorRef self, Results<at::Tensor>* results) try {
  put(results, at::_ops::t_copy::call(self.get()));
  return ok;
}
SCONCE_CATCH(self)

// t_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_t_copy_out(
    TensorRef self, TensorMut out, Results<>*) try {
  Written written_out{"t_copy.out", out};
  Outputs outputs{"t_copy.out", {&out}, {self}};
  at::_ops::t_copy_out::call(self.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
